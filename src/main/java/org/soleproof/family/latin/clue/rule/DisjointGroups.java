package org.soleproof.family.latin.clue.rule;

import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.model.Ints;

/**
 * The cells at one position in their regions, in reading order, hold no symbol more often than a
 * row does.
 */
public final class DisjointGroups extends GlobalRule {

  public DisjointGroups() {
    super(
        spec(
                "disjoint-groups",
                Form.GLOBAL,
                Reads.EQUALITY,
                "The cells at the same position in their regions hold no symbol more often than a row does")
            .moves(Invariance.UNORDERED)
            .needsRegions()
            .inFpuzzles("disjointgroups")
            .knownAs("disjoint( groups?| sets?)?"));
  }

  @Override
  public boolean holds(LatinClue clue, FilledSquare square) {
    LatinGrid grid = square.grid();
    int[][] uses = new int[grid.order()][grid.symbols().count()];
    for (int cell = 0; cell < grid.area(); cell++) {
      int region = grid.regionOf(cell);
      if (region != LatinGrid.NO_REGION) {
        int position =
            (int)
                IntStream.range(0, cell)
                    .filter(earlier -> grid.regionOf(earlier) == region)
                    .count();
        if (++uses[position][square.symbol(cell)] > grid.symbols().copies(square.symbol(cell))) {
          return false;
        }
      }
    }
    return true;
  }

  @Override
  public void encode(LatinClue clue, ClueTerms terms) {
    houses(clue, terms.grid()).forEach(terms::house);
  }

  @Override
  public Collection<Ints> houses(LatinClue clue, LatinGrid grid) {
    Ints regions = grid.regions();
    int[] passed = new int[regions.size()];
    Map<Integer, Ints> groups = new TreeMap<>();
    for (int cell = 0; cell < regions.size(); cell++) {
      if (regions.get(cell) >= 0) {
        int position = passed[regions.get(cell)]++;
        groups.put(position, groups.getOrDefault(position, Ints.EMPTY).plus(cell));
      }
    }
    return groups.values();
  }

  /** It says no more than its houses, and a symmetry must map all houses onto each other. */
  @Override
  public boolean dependsOnRegions(LatinClue clue) {
    return false;
  }
}
