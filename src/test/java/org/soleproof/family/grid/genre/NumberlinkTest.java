package org.soleproof.family.grid.genre;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.soleproof.Design;
import org.soleproof.Options;
import org.soleproof.Soleproof;

class NumberlinkTest {
  /** Boards with many ends, so that some have a solution through every cell. */
  @Test
  void theSearchAmongTautPathsAgreesWithTheModel() {
    var random = new Random(1);
    Options alone = Options.defaults().withThreads(1).withMax(50);
    Set<BigInteger> counts = new HashSet<>();
    for (int round = 0; round < 30; round++) {
      String text =
          Soleproof.generator("numberlink")
              .with("size", "5x5")
              .run(alone.withSeed(round))
              .get(0)
              .export("design");
      String grid = text.substring(text.indexOf("grid"));
      for (String changed :
          List.of(
              grid,
              grid.replace(String.valueOf(1 + random.nextInt(3)), "."),
              grid.replaceFirst("1", "x").replaceFirst("2", "1").replace('x', '2'))) {
        Design design = Soleproof.parse("family: numberlink\n" + changed);
        BigInteger count = design.count(alone.withBackend("lcg")).count();
        assertThat(design.count(alone).count()).as(changed).isEqualTo(count);
        counts.add(count.min(BigInteger.TWO));
      }
    }
    assertThat(counts).hasSize(3);
  }
}
