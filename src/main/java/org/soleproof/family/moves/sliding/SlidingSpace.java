package org.soleproof.family.moves.sliding;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.soleproof.backend.Stopped;
import org.soleproof.family.moves.search.StatePacker;
import org.soleproof.family.moves.search.StateSpace;
import org.soleproof.geometry.Point;
import org.soleproof.proof.Witness;

/**
 * Where each piece's first cell lies. Pieces that are interchangeable form a kind, whose places are
 * kept in ascending order, so that swapping them gives the same state.
 */
final class SlidingSpace implements StateSpace {
  /** The pieces from index {@code first} up to {@code end}, and the places that they must fill. */
  private record Kind(int first, int end, List<Integer> goals) {}

  private final Sliding puzzle;
  private final SlidingTray tray;
  private final List<String> letters = new ArrayList<>();
  private final List<Kind> kinds = new ArrayList<>();
  private final int[][] shapes;
  private final int[] slants;
  private final int[] start;
  private final StatePacker packer;
  private final int[] places;
  private final int[] moved;
  private final long[] next;

  SlidingSpace(Sliding puzzle) {
    this.puzzle = puzzle;
    tray = new SlidingTray(puzzle);
    Map<Object, List<String>> byKind = new LinkedHashMap<>();
    for (String letter : puzzle.start().keySet()) {
      byKind.computeIfAbsent(identity(letter), unused -> new ArrayList<>()).add(letter);
    }
    for (List<String> kind : byKind.values()) {
      kind.sort(Comparator.comparing(letter -> cellsOf(letter).get(0)));
      List<Integer> goals =
          kind.stream()
              .flatMap(letter -> puzzle.goal().getOrDefault(letter, List.of()).stream().limit(1))
              .map(tray::numberOf)
              .toList();
      kinds.add(new Kind(letters.size(), letters.size() + kind.size(), goals));
      letters.addAll(kind);
    }
    start = letters.stream().mapToInt(letter -> tray.numberOf(cellsOf(letter).get(0))).toArray();
    shapes = new int[start.length][];
    Arrays.setAll(
        shapes,
        piece ->
            cellsOf(letters.get(piece)).stream()
                .mapToInt(cell -> tray.numberOf(cell) - start[piece])
                .toArray());
    slants =
        letters.stream()
            .map(this::cellsOf)
            .mapToInt(cells -> extent(cells, 0) - extent(cells, 1))
            .toArray();
    packer = new StatePacker(start.length, tray.size() - 1);
    places = new int[start.length];
    moved = new int[start.length];
    next = packer.newState();
  }

  /** What a piece has in common with those that can replace it. */
  private Object identity(String letter) {
    for (Set<String> set : puzzle.alike()) {
      if (set.contains(letter) && set.stream().anyMatch(puzzle.goal()::containsKey)) {
        return set;
      }
    }
    return puzzle.goal().containsKey(letter) ? letter : Sliding.shapeOf(cellsOf(letter));
  }

  private List<Point> cellsOf(String letter) {
    return requireNonNull(puzzle.start().get(letter));
  }

  @Override
  public long[] start() {
    return packer.pack(start, packer.newState());
  }

  @Override
  public boolean isGoal(long[] state) {
    packer.unpack(state, places);
    for (Kind kind : kinds) {
      for (int goal : kind.goals) {
        if (Arrays.binarySearch(places, kind.first, kind.end, goal) < 0) {
          return false;
        }
      }
    }
    return true;
  }

  @Override
  public void forEachMove(long[] state, Receiver receiver) throws Stopped {
    setAll(packer.unpack(state, places), true);
    try {
      for (Kind kind : kinds) {
        for (int piece = kind.first; piece < kind.end; piece++) {
          for (int i = roam(piece, places[piece]) - 1; i >= 0; i--) {
            System.arraycopy(places, 0, moved, 0, moved.length);
            moved[piece] = tray.place(i);
            Arrays.sort(moved, kind.first, kind.end);
            receiver.accept(packer.pack(moved, next));
          }
        }
      }
    } finally {
      setAll(places, false);
    }
  }

  private int roam(int piece, int from) {
    tray.set(shapes[piece], from, false);
    int found =
        puzzle.lengthwise()
            ? tray.slide(shapes[piece], from, puzzle.byStep(), slants[piece])
            : tray.roam(shapes[piece], from, puzzle.byStep());
    tray.set(shapes[piece], from, true);
    return found;
  }

  private void setAll(int[] at, boolean laid) {
    for (int piece = 0; piece < at.length; piece++) {
      tray.set(shapes[piece], at[piece], laid);
    }
  }

  Witness tell(Iterator<long[]> way) {
    int[] named = packer.unpack(way.next(), new int[start.length]);
    List<SlidingMove> moves = new ArrayList<>();
    while (way.hasNext()) {
      packer.unpack(way.next(), places);
      int piece = missing(named, places);
      int to = places[missing(places, named)];
      setAll(named, true);
      roam(piece, named[piece]);
      setAll(named, false);
      moves.add(new SlidingMove(letters.get(piece), tray.routeTo(to)));
      named[piece] = to;
    }
    return new SlidingSolution(puzzle, moves, cellsAt(named));
  }

  /** By letter, each piece's cells in a state. */
  NavigableMap<String, List<Point>> piecesIn(long[] state) {
    return cellsAt(packer.unpack(state, places));
  }

  private NavigableMap<String, List<Point>> cellsAt(int[] named) {
    NavigableMap<String, List<Point>> cells = new TreeMap<>();
    for (int piece = 0; piece < named.length; piece++) {
      int place = named[piece];
      cells.put(
          letters.get(piece),
          Arrays.stream(shapes[piece]).mapToObj(offset -> tray.pointOf(place + offset)).toList());
    }
    return cells;
  }

  private static int extent(List<Point> cells, int axis) {
    IntSummaryStatistics range = cells.stream().mapToInt(cell -> cell.on(axis)).summaryStatistics();
    return range.getMax() - range.getMin();
  }

  @Override
  public Optional<long[]> onlyGoal() {
    int[] goal =
        kinds.stream()
            .flatMapToInt(kind -> kind.goals.stream().mapToInt(Integer::intValue).sorted())
            .toArray();
    return goal.length == start.length
        ? Optional.of(packer.pack(goal, packer.newState()))
        : Optional.empty();
  }

  /** With one gap, a tile can go only one step however moves are counted. */
  @Override
  public Optional<Bound> bound() {
    if (!puzzle.isOfNumberedTiles() || !(puzzle.byStep() || puzzle.hasOneGap())) {
      return Optional.empty();
    }
    var bound =
        new TileDistance(
            puzzle.width(),
            puzzle.height(),
            letters.stream()
                .map(letter -> requireNonNull(puzzle.goal().get(letter)).get(0))
                .toList(),
            tray);
    int[] at = new int[start.length];
    return Optional.of(state -> bound.of(packer.unpack(state, at)));
  }

  /** The piece whose place in the one state is not its kind's in the other. */
  private int missing(int[] one, int[] other) {
    for (Kind kind : kinds) {
      for (int piece = kind.first; piece < kind.end; piece++) {
        int place = one[piece];
        if (Arrays.stream(other, kind.first, kind.end).noneMatch(at -> at == place)) {
          return piece;
        }
      }
    }
    throw new IllegalStateException("a move changed nothing");
  }
}
