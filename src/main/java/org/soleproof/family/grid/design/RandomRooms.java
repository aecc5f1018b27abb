package org.soleproof.family.grid.design;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Predicate;
import org.soleproof.backend.Stopped;
import org.soleproof.family.grid.encoding.Terms;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.rules.MarkedGrid;
import org.soleproof.geometry.Site;
import org.soleproof.stop.Deadline;

/** Random ways to cut up a board. */
public final class RandomRooms {
  /** Finds a piece for {@link #packed}. */
  @FunctionalInterface
  public interface Packer {
    /**
     * A piece that has the cell, or none. It is given each cell's piece so far, and may take in
     * whole pieces.
     */
    List<Site> piece(Site cell, Map<Site, List<Site>> taken);
  }

  private static final int TRIES_PER_CELL = 2000;
  private static final int TRIES_BEFORE_UNDOING = 30;

  private static final double SLOWEST = 0.03;

  private RandomRooms() {}

  /**
   * Cuts rectangles in two until they are about this large, as far as the rules leave a solution.
   */
  public static Sheet rectangles(SheetSketch sketch, int area, BiConsumer<Sheet, Terms> rules)
      throws Stopped {
    Sheet sheet = sketch.blank();
    var turn = new HalfTurn(sheet);
    Filling none = Filling.of(sheet.board(), Map.of());
    for (Site cell : sketch.shuffled(sketch.grid().cells())) {
      Deadline.checkpoint();
      var grid = new MarkedGrid(sheet, none);
      List<Site> room = grid.roomOf(cell);
      if (room.size() > area / 2 + sketch.random().nextInt(area + area / 2)) {
        Sheet cut =
            turn.mirrored(
                sheet,
                sketch.pick(Tweaks.SPLIT_ROOM.at(cell, grid)).sheet(),
                sketch.isSymmetric() ? List.of(Layer.BORDERS) : List.of());
        sheet = sketch.isSolvable(cut, rules) ? cut : sheet;
      }
    }
    return sheet;
  }

  /** Rooms of about this size, which grow from random cells. */
  public static Sheet grown(SheetSketch sketch, double area) {
    List<Site> cells = sketch.grid().cells();
    List<List<Site>> seeds = new ArrayList<>();
    cells.stream()
        .filter(cell -> sketch.isSymmetric() && sketch.twin(cell).equals(cell))
        .forEach(middle -> seeds.add(List.of(middle)));
    sketch.scatterApart(1 / area).stream()
        .filter(cell -> !seeds.contains(List.of(cell)))
        .forEach(cell -> seeds.add(List.of(cell)));
    return sketch.blank().withRooms(grown(sketch, seeds, sketch.isSymmetric(), () -> 1));
  }

  /** A room round each seed, all of about one size. */
  public static List<List<Site>> round(SheetSketch sketch, List<List<Site>> seeds) {
    return grown(sketch, seeds, false, () -> 1);
  }

  /** Likewise, but some stay small, since those give a solver somewhere to start. */
  public static List<List<Site>> unevenlyRound(SheetSketch sketch, List<List<Site>> seeds) {
    return grown(sketch, seeds, false, () -> SLOWEST + Math.pow(sketch.random().nextDouble(), 3));
  }

  /**
   * Lets each seed in turn take a free neighbour, as likely as its eagerness says, until none is
   * left.
   */
  private static List<List<Site>> grown(
      SheetSketch sketch, List<List<Site>> seeds, boolean symmetric, DoubleSupplier eagerness) {
    List<List<Site>> rooms = seeds.stream().<List<Site>>map(ArrayList::new).toList();
    Map<Site, List<Site>> roomOf = CellGrid.byCell(rooms);
    Map<Site, Double> chances = new HashMap<>();
    while (!rooms.isEmpty() && roomOf.size() < sketch.grid().cells().size()) {
      for (List<Site> room : sketch.shuffled(rooms)) {
        Deadline.checkpoint();
        List<Site> free =
            room.stream()
                .flatMap(cell -> sketch.grid().neighbours(cell).stream())
                .filter(cell -> !roomOf.containsKey(cell))
                .toList();
        if (!free.isEmpty()
            && sketch.random().nextDouble()
                < chances.computeIfAbsent(room.get(0), unused -> eagerness.getAsDouble())) {
          Site cell = sketch.pick(free);
          room.add(cell);
          roomOf.put(cell, room);
          if (symmetric) {
            List<Site> twin = roomOf.getOrDefault(sketch.twin(room.get(0)), room);
            twin.add(sketch.twin(cell));
            roomOf.put(sketch.twin(cell), twin);
          }
        }
      }
    }
    return rooms;
  }

  /** Covers the board with pieces. Where none fits, one beside the gap is taken up again. */
  public static List<List<Site>> packed(SheetSketch sketch, Packer packer) throws Stopped {
    CellGrid grid = sketch.grid();
    Map<Site, List<Site>> taken = new TreeMap<>();
    var free = new TreeSet<>(grid.cells());
    for (int tries = TRIES_PER_CELL * free.size(); !free.isEmpty(); tries--) {
      Deadline.checkpoint();
      Site cell = free.first();
      List<Site> piece = packer.piece(cell, taken);
      piece.forEach(part -> taken.put(part, piece));
      piece.forEach(free::remove);
      if (tries == 0) {
        throw new Stopped("no way to cut up the board was found");
      }
      if (piece.isEmpty() && sketch.random().nextInt(TRIES_BEFORE_UNDOING) == 0) {
        List<Site> undone = taken.getOrDefault(sketch.pick(cell.ring()), List.of());
        undone.forEach(taken::remove);
        free.addAll(undone);
      }
    }
    return taken.values().stream().distinct().toList();
  }

  /** A random connected set of up to so many open cells that has the first. */
  public static List<Site> blob(SheetSketch sketch, Site first, int size, Predicate<Site> open) {
    List<Site> blob = new ArrayList<>(List.of(first));
    while (blob.size() < size) {
      List<Site> free =
          blob.stream()
              .flatMap(cell -> sketch.grid().neighbours(cell).stream())
              .filter(cell -> open.test(cell) && !blob.contains(cell))
              .toList();
      if (free.isEmpty()) {
        break;
      }
      blob.add(sketch.pick(free));
    }
    return blob;
  }
}
