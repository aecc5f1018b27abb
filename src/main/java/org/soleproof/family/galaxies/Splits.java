package org.soleproof.family.galaxies;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.family.Advisable;
import org.soleproof.family.galaxies.search.Dot;
import org.soleproof.family.galaxies.search.Galaxies;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.geometry.Board;

/** Ways to cut one galaxy of a solution into several of its colour, which keeps the picture. */
final class Splits {
  private static final int MOST_GALAXIES = 12;
  private static final int MOST_FOR_A_GALAXY = 6;

  /** New dots are tried on this many cells of a region at most, since the work is quadratic. */
  private static final int MOST_CELLS_TRIED = 48;

  private record Part(Dot dot, BitSet cells) {}

  private final Galaxies puzzle;
  private final Board board;
  private final List<BitSet> regions;
  private final BiFunction<Galaxies, Filling, Advisable.Edited> wrap;

  private Splits(
      Galaxies puzzle, Filling keep, BiFunction<Galaxies, Filling, Advisable.Edited> wrap) {
    this.puzzle = puzzle;
    this.board = puzzle.board();
    this.regions = puzzle.regions(keep);
    this.wrap = wrap;
  }

  static List<Advisable.Edit> of(
      Galaxies puzzle,
      Filling keep,
      Filling rival,
      BiFunction<Galaxies, Filling, Advisable.Edited> wrap) {
    var splits = new Splits(puzzle, keep, wrap);
    List<BitSet> others = puzzle.regions(rival);
    return IntStream.range(0, others.size())
        .filter(galaxy -> !others.get(galaxy).equals(splits.regions.get(galaxy)))
        .limit(MOST_GALAXIES)
        .boxed()
        .flatMap(
            galaxy ->
                splits.cutsOf(galaxy, others.get(galaxy)).map(parts -> splits.edit(galaxy, parts)))
        .toList();
  }

  /** Either the dot stays and loses a disputed pair of cells, or a new dot takes what it can. */
  private Stream<List<Part>> cutsOf(int galaxy, BitSet inRival) {
    Dot dot = puzzle.dots().get(galaxy);
    BitSet region = regions.get(galaxy);
    Stream<Part> trimmed =
        region.stream()
            .filter(cell -> !inRival.get(cell))
            .limit(MOST_FOR_A_GALAXY)
            .mapToObj(
                cell -> {
                  var room = (BitSet) region.clone();
                  room.clear(cell);
                  return grown(dot, room);
                });
    Stream<Part> moved =
        region.cardinality() > MOST_CELLS_TRIED
            ? Stream.empty()
            : partsWithin(region, dot.black()).filter(part -> !part.dot().equals(dot));
    return Stream.concat(trimmed, moved)
        .map(first -> completed(first, region))
        .distinct()
        .sorted(Comparator.comparingInt(List::size))
        .limit(MOST_FOR_A_GALAXY);
  }

  private List<Part> completed(Part first, BitSet region) {
    List<Part> parts = new ArrayList<>(List.of(first));
    var rest = (BitSet) region.clone();
    rest.andNot(first.cells());
    while (!rest.isEmpty()) {
      Part largest =
          partsWithin(rest, first.dot().black())
              .max(Comparator.comparingInt(part -> part.cells().cardinality()))
              .orElseThrow();
      parts.add(largest);
      rest.andNot(largest.cells());
    }
    parts.sort(Comparator.comparing(Part::dot, Dot.READING_ORDER));
    return parts;
  }

  private Stream<Part> partsWithin(BitSet room, boolean black) {
    return room.stream()
        .limit(MOST_CELLS_TRIED)
        .boxed()
        .flatMap(
            cell ->
                IntStream.range(0, 4)
                    .mapToObj(
                        corner ->
                            new Dot(
                                cell % board.width() * 2 + corner % 2,
                                cell / board.width() * 2 + corner / 2,
                                black)))
        .filter(
            dot -> Arrays.stream(board.cellsUnder(dot.site())).allMatch(cell -> has(room, cell)))
        .map(dot -> grown(dot, room));
  }

  /** The largest galaxy round a dot that lies in the room. */
  private Part grown(Dot dot, BitSet room) {
    var cells = new BitSet();
    Deque<Integer> edge = new ArrayDeque<>(List.of(board.cellsUnder(dot.site())[0]));
    while (!edge.isEmpty()) {
      int cell = edge.pop();
      if (has(room, cell) && !cells.get(cell) && has(room, board.opposite(cell, dot.site()))) {
        cells.set(cell);
        IntStream.range(0, Board.SIDES).forEach(side -> edge.push(board.neighbour(cell, side)));
      }
    }
    return new Part(dot, cells);
  }

  private static boolean has(BitSet cells, int cell) {
    return cell != Board.NO_CELL && cells.get(cell);
  }

  private Advisable.Edit edit(int galaxy, List<Part> parts) {
    return new Advisable.Edit(
        "split the galaxy at "
            + puzzle.dots().get(galaxy).name()
            + " into "
            + parts.size()
            + ", with dots at "
            + parts.stream().map(part -> part.dot().name()).collect(joining(", ")),
        regions.get(galaxy).stream()
            .mapToObj(board::nameOf)
            .collect(Collectors.toCollection(LinkedHashSet::new)),
        parts.size(),
        () -> result(galaxy, parts));
  }

  private Advisable.Edited result(int galaxy, List<Part> parts) {
    List<Part> all = new ArrayList<>(parts);
    IntStream.range(0, regions.size())
        .filter(other -> other != galaxy)
        .forEach(other -> all.add(new Part(puzzle.dots().get(other), regions.get(other))));
    all.sort(Comparator.comparing(Part::dot, Dot.READING_ORDER));
    var changed = new Galaxies(board, all.stream().map(Part::dot).toList());
    int[] owners = changed.cellsUnderDots();
    IntStream.range(0, all.size())
        .forEach(owner -> all.get(owner).cells().stream().forEach(cell -> owners[cell] = owner));
    return wrap.apply(changed, changed.filling(owners));
  }
}
