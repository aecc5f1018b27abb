package org.soleproof.family.packing.encoding;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.document.Place;
import org.soleproof.family.packing.rules.PackingLimits;
import org.soleproof.geometry.Point;
import org.soleproof.model.Constraint.Conflicts;
import org.soleproof.model.Ints;
import org.soleproof.stop.Deadline;

/**
 * The pairs of placements that overlap or come too near, found from the cells and not from duals.
 */
final class PairwiseConflicts {
  private PairwiseConflicts() {}

  /**
   * Each pair once, under its lesser atom.
   *
   * @param tooNear the cells that a piece on a given cell closes to others, besides that cell
   * @param place what to blame if there are too many pairs
   */
  static List<Conflicts> of(
      Placements placements, Function<Point, List<Point>> tooNear, Place place) {
    int count = placements.all().size();
    List<Ints.Builder> builders =
        Stream.generate(Ints.Builder::new).limit(placements.cells().size()).toList();
    for (int atom = 1; atom <= count; atom++) {
      for (int cell : placements.ofAtom(atom).cells().toArray()) {
        builders.get(cell).add(atom);
      }
    }
    List<int[]> coverers = builders.stream().map(Ints.Builder::toArray).toList();
    List<Conflicts> conflicts = new ArrayList<>();
    long pairs = 0;
    for (int atom = 1; atom <= count; atom++) {
      Deadline.checkpoint();
      var rivals = new BitSet();
      for (int cell : closedBy(placements, atom, tooNear)) {
        for (int rival : coverers.get(cell)) {
          rivals.set(rival);
        }
      }
      rivals.clear(0, atom + 1);
      pairs += rivals.cardinality();
      if (pairs > PackingLimits.CONFLICTING_PAIRS) {
        throw place.error(
            "the pairwise encoding would be past its limit of "
                + PackingLimits.CONFLICTING_PAIRS
                + " pairs; use the dual one");
      }
      conflicts.add(new Conflicts(atom, Ints.of(rivals.stream().toArray())));
    }
    return conflicts;
  }

  private static int[] closedBy(
      Placements placements, int atom, Function<Point, List<Point>> tooNear) {
    Ints own = placements.ofAtom(atom).cells();
    IntStream near =
        own.stream()
            .flatMap(
                cell ->
                    tooNear.apply(placements.cells().get(cell)).stream()
                        .mapToInt(placements::numberOf));
    return IntStream.concat(own.stream(), near).filter(cell -> cell >= 0).distinct().toArray();
  }
}
