package org.soleproof.family.latin.symmetry;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.network.Houses;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.model.Ints;
import org.soleproof.result.Symmetry;

/** The rotations and reflections of a square, each as the image of every cell. */
public final class Motions {
  private Motions() {}

  /**
   * Mirrors left and right if asked to, and then turns clockwise by so many quarters, which for an
   * oblong grid must be even.
   */
  public static Ints of(Cells cells, boolean mirrored, int quarters) {
    int width = cells.width();
    int[] images = new int[cells.area()];
    for (int cell = 0; cell < images.length; cell++) {
      int image = mirrored ? cell / width * width + width - 1 - cell % width : cell;
      image = quarters >= 2 ? images.length - 1 - image : image;
      images[cell] = quarters % 2 == 0 ? image : image % width * width + width - 1 - image / width;
    }
    return Ints.of(images);
  }

  /**
   * Those but the identity that the convention allows and that map the grid, its givens and its
   * clues onto themselves. Nothing says how unknowns would move, so a puzzle with any has none.
   */
  public static List<Ints> keeping(Latin latin, Symmetry symmetry) {
    Cells cells = latin.grid().cells();
    if (symmetry == Symmetry.NONE || !cells.unknowns().isEmpty()) {
      return List.of();
    }
    Ints identity = of(cells, false, 0);
    Set<Object> still = features(latin, identity);
    return IntStream.range(1, symmetry == Symmetry.FULL ? 8 : 4)
        .filter(i -> i % 2 == 0 || cells.width() == cells.height())
        .mapToObj(i -> of(cells, i >= 4, i % 4))
        .distinct()
        .filter(motion -> !motion.equals(identity) && features(latin, motion).equals(still))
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
              clue.detail(),
              clue.kind().moved(clue, motion)));
    }
    return features;
  }

  private static Ints moved(Ints house, int start, Ints motion) {
    return house.map(cell -> start + motion.get(cell)).sorted();
  }
}
