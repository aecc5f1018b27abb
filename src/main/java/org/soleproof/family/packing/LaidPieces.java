package org.soleproof.family.packing;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.soleproof.document.Place;
import org.soleproof.family.packing.drawing.PackingDrawing;
import org.soleproof.family.packing.encoding.DualSites;
import org.soleproof.family.packing.encoding.PackingDecoder;
import org.soleproof.family.packing.encoding.Placements;
import org.soleproof.family.packing.rules.Layout;
import org.soleproof.family.packing.rules.Packing;
import org.soleproof.family.packing.rules.PackingRules;
import org.soleproof.game.laying.Layable;
import org.soleproof.geometry.Lattice;
import org.soleproof.geometry.Point;
import org.soleproof.model.Answer;
import org.soleproof.model.Ints;
import org.soleproof.picture.Numbers;
import org.soleproof.picture.TerminalPainter;

/** A packing's pieces, for a game in which they are laid in turn. No cell need be covered. */
final class LaidPieces implements Layable {
  private final Placements placements;
  private final Packing packing;
  private final PackingRules rules;
  private final List<Way> ways = new ArrayList<>();
  private final Map<Point, Integer> sites = new HashMap<>();

  LaidPieces(Placements placements, Place place) {
    this.placements = placements;
    packing = placements.packing();
    if (packing.choose().isPresent()
        || !packing.fixed().isEmpty()
        || packing.cornerTouches() > 0
        || packing.board().maxHoles().isPresent()) {
      throw place.error("a game takes no choose, fixed, corner-touches or max-holes");
    }
    if (placements.all().size() > MOST_WAYS) {
      throw place.error(
          "the pieces can be laid in more ways than a game's limit of "
              + Numbers.grouped(MOST_WAYS));
    }
    SortedMap<Point, Packing.Cell> optional = new TreeMap<>(packing.board().cells());
    optional.replaceAll((at, cell) -> new Packing.Cell(cell.colour(), false));
    rules =
        new PackingRules(
            packing
                .withBoard(packing.board().withCells(optional))
                .withPieces(
                    packing.pieces().stream()
                        .map(piece -> piece.withCount(0, piece.max()))
                        .toList()));
    listWays();
  }

  /** The corners of a board are its cells with the fewest neighbours. */
  private void listWays() {
    Lattice lattice = packing.board().lattice();
    ToLongFunction<Point> neighbours =
        cell ->
            lattice.neighboursOf(cell).stream()
                .filter(beside -> packing.board().cells().containsKey(beside))
                .count();
    long fewest = placements.cells().stream().mapToLong(neighbours).min().orElseThrow();
    Map<Point, Integer> points = new HashMap<>();
    Map<String, Integer> namesakes = new HashMap<>();
    for (Placements.Placement placement : placements.all()) {
      List<Point> cells = placement.cells().stream().mapToObj(placements.cells()::get).toList();
      String name =
          nameOf(placement).replaceAll("[^\\p{L}\\p{N}]", "")
              + ":"
              + cells.stream().map(packing.board()::nameOf).collect(Collectors.joining("+"));
      int namesake = namesakes.merge(name.toLowerCase(Locale.ROOT), 1, Integer::sum);
      ways.add(
          new Way(
              namesake == 1 ? name : name + "/" + namesake,
              placement.kind(),
              numbered(cells, DualSites.sitesOfCell(lattice, packing.touch()), sites),
              numbered(cells, lattice::cornersOf, points),
              cells.stream().anyMatch(cell -> neighbours.applyAsLong(cell) == fewest)));
    }
  }

  private static Ints numbered(
      List<Point> cells, Function<Point, List<Point>> parts, Map<Point, Integer> numbers) {
    return Ints.of(
        cells.stream()
            .map(parts)
            .flatMap(List::stream)
            .distinct()
            .mapToInt(part -> numbers.computeIfAbsent(part, unused -> numbers.size()))
            .toArray());
  }

  private String nameOf(Placements.Placement placement) {
    return placements.kinds().get(placement.kind()).first().name();
  }

  @Override
  public String noun() {
    return "piece";
  }

  @Override
  public List<Pile> piles() {
    return placements.kinds().stream()
        .map(
            kind ->
                new Pile(
                    kind.pieces().stream().map(Packing.Piece::name).toList(), (int) kind.max()))
        .toList();
  }

  @Override
  public List<Way> ways() {
    return ways;
  }

  @Override
  public Ints capacities() {
    return Ints.copyOf(Collections.nCopies(sites.size(), 1));
  }

  private Layout layout(List<Integer> laid) {
    return new PackingDecoder(placements).decode(new Answer(Ints.copyOf(laid).map(way -> way + 1)));
  }

  @Override
  public boolean mayLie(List<Integer> laid) {
    var covered = new BitSet();
    for (int way : laid) {
      for (int cell : placements.all().get(way).cells().toArray()) {
        if (covered.get(cell)) {
          return false;
        }
        covered.set(cell);
      }
    }
    return rules.violation(layout(laid)).isEmpty();
  }

  @Override
  public boolean meet(int one, int other) {
    return !Collections.disjoint(pointsOf(one), pointsOf(other));
  }

  private Set<Point> pointsOf(int way) {
    return placements.all().get(way).cells().stream()
        .mapToObj(placements.cells()::get)
        .flatMap(cell -> packing.board().tiling().corners(cell).stream())
        .collect(Collectors.toSet());
  }

  @Override
  public List<String> show(List<Integer> laid) {
    return TerminalPainter.paint(PackingDrawing.solution(packing, layout(laid)), false)
        .lines()
        .toList();
  }
}
