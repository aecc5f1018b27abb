package org.soleproof.family.packing.encoding;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.soleproof.document.Place;
import org.soleproof.family.packing.encoding.Placements.Kind;
import org.soleproof.family.packing.rules.Packing;
import org.soleproof.family.packing.rules.Packing.Touch;
import org.soleproof.geometry.Lattice;
import org.soleproof.geometry.Point;
import org.soleproof.model.Constraint;
import org.soleproof.model.Constraint.Cardinality;
import org.soleproof.model.Constraint.Overlaps;
import org.soleproof.model.Ints;
import org.soleproof.model.Model;
import org.soleproof.model.ModelBuilder;
import org.soleproof.model.Permutation;
import org.soleproof.model.Variable;
import org.soleproof.stop.Deadline;

/**
 * Encodes a packing with one Boolean answer variable for each placement. Equal pieces share their
 * placements, so an answer is a way to cut up the board and no two answers are the same solution.
 *
 * <p>The <em>dual</em> encoding packs what pieces may not share. Two pieces touch exactly when they
 * have a grid point in common, so under {@code touch: none} each point takes at most one placement
 * (Hoff's vertex duals), and under {@code touch: corners} each side of a cell does. Placements are
 * mapped, not shapes: two of them can have the same dual and still be different solutions.
 *
 * <p>The <em>pairwise</em> encoding forbids each clashing pair of placements outright. It is far
 * larger, and is there to check the dual one.
 */
public final class PackingEncoder {
  public static final String DUAL = "dual";
  public static final String PAIRWISE = "pairwise";

  private final Placements placements;
  private final Packing packing;
  private final Lattice lattice;
  private final ModelBuilder model = new ModelBuilder();
  private final List<Variable> laid = new ArrayList<>();

  private PackingEncoder(Placements placements) {
    this.placements = placements;
    this.packing = placements.packing();
    this.lattice = packing.board().lattice();
  }

  public static Model encode(
      Placements placements, String variant, List<Permutation> symmetries, Place place) {
    var encoder = new PackingEncoder(placements);
    placements.all().forEach(unused -> encoder.laid.add(encoder.model.answerVariable(0, 1)));
    if (variant.equals(PAIRWISE)) {
      encoder.keepApartPairwise(place);
    } else {
      encoder.keepApartByDuals();
    }
    encoder.countPieces();
    encoder.packing.board().maxHoles().ifPresent(encoder::limitHoles);
    symmetries.forEach(encoder.model::addSymmetry);
    return encoder.model.build();
  }

  private void keepApartByDuals() {
    if (packing.touch() == Touch.ANY) {
      coverCells();
    } else if (packing.cornerTouches() == 0) {
      usersOf(packing.touch() == Touch.NONE ? lattice::cornersOf : lattice::sidesOf)
          .values()
          .forEach(users -> model.addInFillOrder(Cardinality.atMostOne(users)));
    } else {
      shareCorners();
      // A shared side means two shared points at least.
      if (packing.cornerTouches() > 1) {
        usersOf(lattice::sidesOf)
            .values()
            .forEach(users -> model.add(Cardinality.atMostOne(users)));
      }
    }
  }

  private void keepApartPairwise(Place place) {
    coverCells();
    Function<Point, List<Point>> tooNear =
        packing.touch() == Touch.ANY
            ? List::of
            : packing.touch() == Touch.NONE && packing.cornerTouches() == 0
                ? lattice::surroundingsOf
                : lattice::neighboursOf;
    PairwiseConflicts.of(placements, tooNear, place).forEach(model::add);
    if (packing.cornerTouches() > 0) {
      shareCorners();
    }
  }

  private void coverCells() {
    usersOf(List::of)
        .forEach(
            (cell, users) -> {
              boolean required = requireNonNull(packing.board().cells().get(cell)).required();
              model.addInFillOrder(new Cardinality(users, required ? 1 : 0, 1));
            });
  }

  private void shareCorners() {
    model.addInFillOrder(
        new Overlaps(List.copyOf(usersOf(lattice::cornersOf).values()), packing.cornerTouches()));
  }

  private void countPieces() {
    List<Kind> kinds = placements.kinds();
    for (int index = 0; index < kinds.size(); index++) {
      int kind = index;
      Ints users = placements.atomsWhere(placement -> placement.kind() == kind);
      model.addClue(
          kinds.get(kind).first().name(),
          new Cardinality(
              users,
              Math.toIntExact(kinds.get(kind).min()),
              Math.toIntExact(kinds.get(kind).max())));
    }
    packing
        .choose()
        .ifPresent(
            count ->
                model.addClue(
                    "choose " + count,
                    new Cardinality(placements.atomsWhere(placement -> true), count, count)));
    packing
        .fixed()
        .forEach(
            (letter, cells) -> {
              Ints footprint = placements.numbersOf(cells);
              model.addClue(
                  "fixed piece " + letter,
                  Cardinality.exactlyOne(
                      placements.atomsWhere(placement -> placement.cells().equals(footprint))));
            });
  }

  private void limitHoles(int most) {
    int cells = placements.cells().size();
    Ints areas =
        Ints.of(
            placements.all().stream().mapToInt(placement -> placement.cells().size()).toArray());
    model.addClue(
        "max-holes " + most, new Constraint.Linear(laid, areas, Math.max(0, cells - most), cells));
  }

  /**
   * For each part of the board's cells (a corner, a side, the cell itself), the placements that
   * have it, in fill order.
   */
  private SortedMap<Point, Ints> usersOf(Function<Point, List<Point>> partsOf) {
    Map<Point, Ints.Builder> users = new HashMap<>();
    List<List<Ints.Builder>> usersByCell = new ArrayList<>();
    for (Point cell : placements.cells()) {
      usersByCell.add(
          partsOf.apply(cell).stream()
              .map(part -> users.computeIfAbsent(part, unused -> new Ints.Builder()))
              .toList());
    }
    for (int atom = 1; atom <= placements.all().size(); atom++) {
      Deadline.checkpoint();
      for (int cell : placements.ofAtom(atom).cells().toArray()) {
        for (Ints.Builder part : usersByCell.get(cell)) {
          part.addUnlessLast(atom);
        }
      }
    }
    SortedMap<Point, Ints> ordered = new TreeMap<>(fillOrder());
    users.forEach((part, atoms) -> ordered.put(part, atoms.build()));
    return ordered;
  }

  /** Along the board's longest extent, so that the frontier across it is short. */
  private Comparator<Point> fillOrder() {
    int[] extent = new int[Point.AXES];
    Arrays.setAll(
        extent,
        axis ->
            (int) placements.cells().stream().mapToInt(cell -> cell.on(axis)).distinct().count());
    List<Integer> axes = new ArrayList<>(List.of(2, 1, 0));
    axes.sort((a, b) -> extent[b] - extent[a]);
    return (p, q) -> {
      for (int axis : axes) {
        if (p.on(axis) != q.on(axis)) {
          return Integer.compare(p.on(axis), q.on(axis));
        }
      }
      return 0;
    };
  }
}
