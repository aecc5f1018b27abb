package org.soleproof.family.galaxies;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.soleproof.Design;
import org.soleproof.Soleproof;
import org.soleproof.document.Place;
import org.soleproof.family.galaxies.generator.Partition;
import org.soleproof.family.galaxies.search.Dot;
import org.soleproof.family.galaxies.search.Galaxies;
import org.soleproof.family.grid.bitmap.Bitmap;
import org.soleproof.family.grid.format.FillingText;
import org.soleproof.family.grid.format.SheetFile;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.Sites;
import org.soleproof.geometry.Board;
import org.soleproof.geometry.Site;

/** Random small puzzles, and their solutions by trying every galaxy on every cell. */
final class GalaxiesOracle {
  private GalaxiesOracle() {}

  /**
   * Dots thrown at random mostly give no solution, so most puzzles come from a real cut, some with
   * a dot taken out.
   */
  static Galaxies puzzle(long seed, int longestSide) {
    var random = new SplittableRandom(seed);
    int width = 1 + random.nextInt(longestSide);
    int height = longestSide - random.nextInt(2);
    var holes = new BitSet();
    List<Dot> dots = new ArrayList<>();
    if (random.nextInt(4) == 0) {
      var plain = new Board(width, height, holes);
      var used = new BitSet();
      for (int i = 0; i <= width * height / 3; i++) {
        Dot dot = dotAt(randomSite(plain, random), random.nextBoolean());
        if (Arrays.stream(plain.cellsUnder(dot.site())).noneMatch(used::get)) {
          Arrays.stream(plain.cellsUnder(dot.site())).forEach(used::set);
          dots.add(dot);
        }
      }
      random
          .ints(random.nextInt(3), 0, plain.area())
          .filter(cell -> !used.get(cell))
          .forEach(holes::set);
    } else {
      boolean coloured = random.nextBoolean();
      var picture = new Bitmap(width, height, cell -> coloured && random.nextInt(6) == 0);
      dots.addAll(
          new Partition(picture, 3 + random.nextInt(3 * longestSide), random).puzzle().dots());
      for (int i = random.nextInt(3); i > 0 && dots.size() > 1; i--) {
        Dot dropped = dots.remove(random.nextInt(dots.size()));
        if (random.nextBoolean()) {
          holes.set(dropped.y() / 2 * width + dropped.x() / 2);
        }
      }
    }
    return new Galaxies(new Board(width, height, holes), dots);
  }

  static Site randomSite(Board board, RandomGenerator random) {
    List<Site> sites = Sites.INSIDE.on(board);
    return sites.get(random.nextInt(sites.size()));
  }

  static Dot dotAt(Site site, boolean black) {
    return new Dot(site.x(), site.y(), black);
  }

  static Sheet sheet(Galaxies puzzle) {
    return puzzle.sheet(new Place("a sample", 1));
  }

  static String text(Galaxies puzzle) {
    return "family: galaxies\n" + SheetFile.write(sheet(puzzle));
  }

  static Design design(Galaxies puzzle) {
    return Soleproof.parse(text(puzzle));
  }

  /** Each as its grid. Only the half turn prunes; the rule checker decides the rest. */
  static Set<List<String>> solutions(Galaxies puzzle) {
    Set<List<String>> found = new HashSet<>();
    extend(puzzle, puzzle.cellsUnderDots(), 0, found);
    return found;
  }

  private static void extend(Galaxies puzzle, int[] owners, int cell, Set<List<String>> found) {
    int width = puzzle.board().width();
    if (cell == owners.length) {
      Filling marks = puzzle.filling(owners);
      if (GalaxiesRules.violation(sheet(puzzle), marks).isEmpty()) {
        found.add(FillingText.write(sheet(puzzle), marks));
      }
    } else if (owners[cell] >= 0 || puzzle.board().isHole(cell)) {
      extend(puzzle, owners, cell + 1, found);
    } else {
      for (int galaxy = 0; galaxy < puzzle.dots().size(); galaxy++) {
        Dot dot = puzzle.dots().get(galaxy);
        int other = puzzle.board().cellAt(dot.x() - cell % width, dot.y() - cell / width);
        if (other >= 0 && owners[other] < 0) {
          int[] next = owners.clone();
          next[cell] = galaxy;
          next[other] = galaxy;
          extend(puzzle, next, cell + 1, found);
        }
      }
    }
  }
}
