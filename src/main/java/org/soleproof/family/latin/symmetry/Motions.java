package org.soleproof.family.latin.symmetry;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.network.Houses;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.model.Ints;
import org.soleproof.result.Symmetry;

/** The rotations and reflections of a square, each as the image of every cell. */
public final class Motions {
  private Motions() {}

  /** Mirrors left and right if asked to, and then turns clockwise by so many quarters. */
  public static Ints of(int size, boolean mirrored, int quarters) {
    int[] images = new int[size * size];
    for (int cell = 0; cell < images.length; cell++) {
      int image = mirrored ? cell / size * size + size - 1 - cell % size : cell;
      for (int turn = 0; turn < quarters; turn++) {
        image = image % size * size + size - 1 - image / size;
      }
      images[cell] = image;
    }
    return Ints.of(images);
  }

  /**
   * Those but the identity that the convention allows and that map the grid, its givens and its
   * clues onto themselves.
   */
  public static List<Ints> keeping(Latin latin, Symmetry symmetry) {
    int size = latin.grid().size();
    if (symmetry == Symmetry.NONE || size == 1) {
      return List.of();
    }
    Set<Object> still = features(latin, of(size, false, 0));
    return IntStream.range(1, symmetry == Symmetry.FULL ? 8 : 4)
        .mapToObj(i -> of(size, i >= 4, i % 4))
        .filter(motion -> features(latin, motion).equals(still))
        .toList();
  }

  /** All that the puzzle states, after a motion, in forms that are equal where the meaning is. */
  private static Set<Object> features(Latin latin, Ints motion) {
    LatinGrid grid = latin.grid();
    Set<Object> features = new HashSet<>();
    for (Ints house : Houses.of(grid)) {
      for (int square = 0; square < grid.squares(); square++) {
        features.add(moved(house, square * grid.area(), motion));
      }
    }
    for (LatinClue clue : latin.clues()) {
      for (Ints house : clue.kind().houses(clue, grid)) {
        features.add(moved(house, clue.square() * grid.area(), motion));
      }
    }
    for (int cell = 0; cell < grid.cellCount(); cell++) {
      features.add(
          List.of(cell / grid.area(), motion.get(cell % grid.area()), latin.givens().get(cell)));
    }
    boolean regionsMatter =
        latin.clues().stream().anyMatch(clue -> clue.kind().dependsOnRegions(clue));
    for (int cell = 0; cell < grid.area() && regionsMatter; cell++) {
      int region = grid.regionOf(cell);
      features.add(
          List.of(
              Ints.of(
                  IntStream.range(0, grid.area())
                      .filter(
                          other -> region != LatinGrid.NO_REGION && grid.regionOf(other) == region)
                      .map(motion::get)
                      .sorted()
                      .toArray())));
    }
    for (LatinClue clue : latin.clues()) {
      features.add(
          List.of(
              clue.square(),
              clue.values().sorted(),
              clue.condition(),
              clue.kind().moved(clue, motion)));
    }
    return features;
  }

  private static Ints moved(Ints house, int start, Ints motion) {
    return house.map(cell -> start + motion.get(cell)).sorted();
  }
}
