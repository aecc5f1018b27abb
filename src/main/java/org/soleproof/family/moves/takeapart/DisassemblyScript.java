package org.soleproof.family.moves.takeapart;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.soleproof.family.moves.MoveList;
import org.soleproof.geometry.Point;

/** Words the moves that take an assembly apart. Of the two sides, the lighter is said to move. */
public final class DisassemblyScript {
  /** In place of a distance: away from the others, for good. */
  static final String OUT = "out";

  private final List<Slides.Axis> axes;
  private final List<Body> bodies;
  private final List<String> labels;
  private final List<String> moves = new ArrayList<>();

  DisassemblyScript(Slides slides, List<Body> bodies, List<String> labels) {
    this.axes = slides.axes();
    this.bodies = bodies;
    this.labels = labels;
  }

  List<String> moves() {
    return List.copyOf(moves);
  }

  /** Lines for a picture's key; none if there are no moves. */
  static List<String> describe(List<String> moves) {
    if (moves.isEmpty()) {
      return List.of();
    }
    List<String> lines = new ArrayList<>();
    lines.add(" Level " + level(moves) + ". To take it apart (layer 1 is the front):");
    lines.addAll(MoveList.lines(moves, Optional.empty()));
    return lines;
  }

  /** The number of moves for each separation, such as 4.9.3, without the ones at the end. */
  public static String level(List<String> moves) {
    var level = new StringJoiner(".");
    int done = 0;
    for (int i = 0; i < moves.size(); i++) {
      if (moves.get(i).endsWith(" " + OUT)) {
        level.add(String.valueOf(i + 1 - done));
        done = i + 1;
      }
    }
    return level.toString().replaceFirst("(\\.1)+$", "");
  }

  /** Notes the move between two positions. */
  void slide(Subassembly before, Subassembly after) {
    long moved = 0;
    int offset = 0;
    for (int piece : indexes(before.pieces()).toArray()) {
      if (after.places().get(piece) != before.places().get(piece)) {
        moved |= 1L << piece;
        offset = after.places().get(piece) - before.places().get(piece);
      }
    }
    Point way = Offsets.toPoint(offset);
    for (int axis = 0; axis < axes.size(); axis++) {
      Slides.Axis along = axes.get(axis);
      Point lane = along.inLane().apply(way);
      if (lane.y() == 0 && lane.z() == 0) {
        int steps = lane.x() / along.stride();
        add(before, moved, 2 * axis + (steps < 0 ? 1 : 0), String.valueOf(Math.abs(steps)));
      }
    }
  }

  /** Notes a separation, and returns the pieces that are said to leave. */
  long leave(Subassembly part, AssemblySpace.Exit exit) {
    return add(part, exit.pieces(), exit.direction(), OUT);
  }

  private long add(Subassembly part, long pieces, int direction, String distance) {
    long others = part.pieces() & ~pieces;
    if (weight(others) < weight(pieces)) {
      return add(part, others, direction ^ 1, distance);
    }
    Slides.Axis axis = axes.get(direction / 2);
    moves.add(
        indexes(pieces).mapToObj(labels::get).collect(joining("+"))
            + " "
            + (direction % 2 == 0 ? axis.forwards() : axis.backwards())
            + " "
            + distance);
    return pieces;
  }

  private int weight(long pieces) {
    return indexes(pieces).map(piece -> bodies.get(piece).size).sum();
  }

  private static IntStream indexes(long pieces) {
    return BitSet.valueOf(new long[] {pieces}).stream();
  }
}
