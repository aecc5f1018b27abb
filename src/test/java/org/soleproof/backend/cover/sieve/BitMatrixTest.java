package org.soleproof.backend.cover.sieve;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class BitMatrixTest {
  @Property(tries = 20, seed = "1")
  void rowsBecomeColumns(@ForAll long seed) {
    long[] original = new Random(seed).longs(64).toArray();
    long[] transposed = original.clone();
    BitMatrix.transpose(transposed);
    for (int row = 0; row < 64; row++) {
      for (int column = 0; column < 64; column++) {
        assertThat(transposed[column] >>> row & 1).isEqualTo(original[row] >>> column & 1);
      }
    }
  }
}
