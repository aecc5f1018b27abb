package org.soleproof.family.packing.burrtools;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.soleproof.document.Place;
import org.soleproof.family.packing.encoding.PlacementSymmetries;
import org.soleproof.family.packing.encoding.Placements;
import org.soleproof.family.packing.encoding.Placements.Placement;
import org.soleproof.family.packing.rules.Packing;
import org.soleproof.family.packing.rules.Packing.Cell;
import org.soleproof.family.packing.rules.Packing.Container;
import org.soleproof.family.packing.rules.Packing.Piece;
import org.soleproof.family.packing.rules.Packing.Touch;
import org.soleproof.geometry.Lattice;
import org.soleproof.geometry.Lattices;
import org.soleproof.geometry.Point;
import org.soleproof.geometry.Shape;
import org.soleproof.geometry.Tiling;
import org.soleproof.model.Ints;
import org.soleproof.result.Symmetry;

/** Turns pieces that must keep apart into pieces that must not overlap, with the same solutions. */
final class Duals {
  /**
   * Colours that no design has, which keep the centres of cells on centres, and all else between
   * them.
   */
  private static final char CENTRE = '*';

  private static final char BETWEEN = '-';

  private static final Place NOWHERE = new Place("its dual", Place.NO_LINE);

  private final Packing packing;
  private final Lattice lattice;
  private final boolean boxes;

  private Duals(Packing packing) {
    this.packing = packing;
    lattice = packing.board().lattice();
    boxes = lattice.solid().equals(Lattice.CUBE);
  }

  static boolean existOn(Lattice lattice) {
    return lattice.tiling().isFlat() || lattice.equals(Lattice.CUBE);
  }

  /**
   * The vertex dual of a packing with no rules, where that is faithful; else one that keeps the
   * cells too.
   */
  static Packing of(Packing packing, Touch touch) {
    var duals = new Duals(packing);
    // Hexagons that share a point share a side.
    boolean corners = touch == Touch.NONE || duals.lattice.equals(Lattices.HEX);
    if (corners && packing.colours().isEmpty()) {
      Packing dual = duals.vertexDual();
      if (duals.isFaithful(dual)) {
        return dual;
      }
    }
    return duals.withCentres(corners);
  }

  private Packing vertexDual() {
    Lattice other =
        boxes ? lattice : lattice.equals(Lattices.HEX) ? Lattices.TRIANGLE : Lattices.HEX;
    List<Piece> pieces = new ArrayList<>();
    for (Piece piece : packing.pieces()) {
      pieces.add(piece.withShape(new Shape(other, vertices(piece.shape().cells(), Packing.PLAIN))));
    }
    SortedMap<Point, Cell> cells =
        vertices(packing.board().cells().keySet(), new Cell(Packing.PLAIN, false));
    return packing.withPieces(pieces).withBoard(Container.round(other, cells));
  }

  /** The cells of the dual lattice that are centred on the corners of these. */
  private <T> SortedMap<Point, T> vertices(Collection<Point> cells, T value) {
    SortedMap<Point, T> vertices = new TreeMap<>();
    for (Point cell : cells) {
      for (Point corner : lattice.cornersOf(cell)) {
        vertices.put(
            boxes
                ? corner.map(at -> Math.floorDiv(at + 1, 2))
                : new Point(corner.x() / 3, Math.floorDiv(corner.y(), 3), 0),
            value);
      }
    }
    return vertices;
  }

  /**
   * Whether the dual has the same placements and symmetries. Two placements can have one dual, and
   * a dual can fit round a gap in the board.
   */
  private boolean isFaithful(Packing dual) {
    var ours = new Placements(packing, NOWHERE);
    var theirs = new Placements(dual, NOWHERE);
    Map<Map.Entry<Integer, Ints>, Integer> unmatched = new HashMap<>();
    for (Placement placement : theirs.all()) {
      unmatched.put(Map.entry(placement.kind(), placement.cells()), unmatched.size() + 1);
    }
    Point shift = theirs.cells().get(0).minus(vertices(ours.cells(), 0).firstKey());
    int[] dualAtom = new int[ours.all().size() + 1];
    for (int atom = 1; atom < dualAtom.length; atom++) {
      Placement placement = ours.ofAtom(atom);
      Set<Point> points =
          vertices(placement.cells().stream().mapToObj(ours.cells()::get).toList(), 0).keySet();
      Integer match =
          unmatched.remove(
              Map.entry(
                  placement.kind(),
                  theirs.numbersOf(points.stream().map(shift::plus).collect(toSet()))));
      if (match == null) {
        return false;
      }
      dualAtom[atom] = match;
    }
    return unmatched.isEmpty()
        && PlacementSymmetries.of(ours, Symmetry.FULL).stream()
            .map(symmetry -> symmetry.images().map(atom -> dualAtom[atom]))
            .collect(toSet())
            .equals(
                PlacementSymmetries.of(theirs, Symmetry.FULL).stream()
                    .map(symmetry -> Ints.of(dualAtom).map(symmetry::imageOf))
                    .collect(toSet()));
  }

  /**
   * On a finer lattice, each cell becomes its centre with its corners or the middles of its sides.
   */
  private Packing withCentres(boolean corners) {
    Lattice finer = boxes ? lattice : Lattices.HEX;
    List<Piece> pieces = new ArrayList<>();
    for (Piece piece : packing.pieces()) {
      pieces.add(piece.withShape(new Shape(finer, refined(piece.shape().inCorner(), corners))));
    }
    Map<Point, Character> colours = new HashMap<>();
    packing.board().cells().forEach((point, cell) -> colours.put(point, cell.colour()));
    SortedMap<Point, Cell> cells = new TreeMap<>();
    refined(colours, corners).forEach((point, colour) -> cells.put(point, new Cell(colour, false)));
    Set<Character> centres = new TreeSet<>(packing.colours());
    centres.add(CENTRE);
    Set<String> pairs = new TreeSet<>(Set.of("" + BETWEEN + BETWEEN));
    for (char shown : centres) {
      for (char under : centres) {
        if (shown == CENTRE || under == CENTRE || packing.board().allows(shown, under)) {
          pairs.add("" + shown + under);
        }
      }
    }
    return packing
        .withPieces(pieces)
        .withBoard(
            Container.round(finer, cells).withRules(Optional.of(pairs), OptionalInt.empty()));
  }

  private Map<Point, Character> refined(Map<Point, Character> cells, boolean corners) {
    Tiling tiling = lattice.tiling();
    // The middles of a triangle's sides lie halfway between points of the fine grid.
    int scale = boxes || corners ? 1 : 2;
    UnaryOperator<Point> onFiner = fine -> boxes ? fine : new Point(fine.y(), fine.x() / 3, 0);
    Map<Point, Character> refined = new HashMap<>();
    cells.forEach(
        (cell, colour) -> {
          refined.put(
              onFiner.apply(tiling.centre(cell).times(scale)),
              colour == Packing.PLAIN ? CENTRE : colour);
          for (Point part : corners ? lattice.cornersOf(cell) : lattice.sidesOf(cell)) {
            refined.put(
                onFiner.apply(corners ? part : part.map(at -> at * scale / Lattice.SIDE_SCALE)),
                BETWEEN);
          }
        });
    return refined;
  }
}
