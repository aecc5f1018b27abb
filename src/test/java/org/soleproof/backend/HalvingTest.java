package org.soleproof.backend;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HalvingTest {
  private static final int MOST_PLACES = 8;

  /** Over every set of holes, for random permutations and random candidates. */
  @Test
  void someImageHasAtMostHalfOfItsHolesInTheFirstHalf() {
    var random = new Random(1);
    int pruned = 0;
    for (int trial = 0; trial < 500; trial++) {
      int[] images = shuffled(1 + random.nextInt(MOST_PLACES), random);
      IntStream candidates = IntStream.of(shuffled(images.length, random));
      Halving halving = Halving.of(images, candidates.limit(1 + random.nextInt(MOST_PLACES)));
      int firstHalf = IntStream.of(halving.firstHalf()).map(place -> 1 << place).sum();
      for (int holes = 0; holes < 1 << images.length; holes++) {
        int kept = holes;
        while (weight(halving, kept) > Integer.bitCount(holes)) {
          kept = moved(kept, images);
          assertThat(kept).as("the whole orbit is too heavy").isNotEqualTo(holes);
          pruned++;
        }
        assertThat(2 * Integer.bitCount(kept & firstHalf))
            .isLessThanOrEqualTo(Integer.bitCount(holes));
      }
    }
    assertThat(pruned).isPositive();
  }

  @Test
  void underASwapEachLightSetOfHolesStandsForOneHeavySet() {
    var random = new Random(2);
    int swaps = 0;
    for (int trial = 0; trial < 2000; trial++) {
      int[] images = shuffled(2 + random.nextInt(MOST_PLACES - 1), random);
      Halving halving = Halving.of(images, IntStream.range(0, images.length));
      if (halving.isSwap()) {
        swaps++;
        for (int holes = 0; holes < 1 << images.length; holes++) {
          assertThat(moved(moved(holes, images), images)).isEqualTo(holes);
          assertThat(weight(halving, holes) + weight(halving, moved(holes, images)))
              .isEqualTo(2 * Integer.bitCount(holes));
        }
      }
    }
    assertThat(swaps).isGreaterThan(100);
  }

  @Test
  void theEarliestHalvingOfAStripIsTheOneAcrossIt() {
    Halving along = Halving.of(new int[] {1, 0, 3, 2, 5, 4}, IntStream.range(0, 6));
    Halving across = Halving.of(new int[] {4, 5, 2, 3, 0, 1}, IntStream.range(0, 6));
    assertThat(Halving.earliest(Stream.of(along, across))).contains(across);
    assertThat(across.weights().toArray()).containsExactly(2, 2, 1, 1, 0, 0);
    assertThat(across.end()).isEqualTo(4);
  }

  private static int[] shuffled(int places, Random random) {
    return random.ints(0, places).distinct().limit(places).toArray();
  }

  private static IntStream places(int holes) {
    return IntStream.range(0, MOST_PLACES).filter(place -> (holes >> place & 1) != 0);
  }

  private static int moved(int holes, int[] images) {
    return places(holes).map(place -> 1 << images[place]).sum();
  }

  private static int weight(Halving halving, int holes) {
    return places(holes).map(halving.weights()::get).sum();
  }
}
