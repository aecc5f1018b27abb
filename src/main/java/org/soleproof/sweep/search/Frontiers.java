package org.soleproof.sweep.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.model.Ints;

/**
 * A board's {@link Rooms} without their dead ends. Each solution of each set is one path through
 * them. Their number grows only slowly with a board's length, but steeply with its width.
 */
final class Frontiers {
  /** Null if the board cannot be filled even with repeated pieces. */
  final @Nullable Frontier start;

  private final Moves moves;

  /** By the number of pieces left, in the order of their indexes. */
  private final List<List<Frontier>> levels = new ArrayList<>();

  /** Empty if the board has more than so many rooms with some one number of pieces left. */
  static Optional<Frontiers> of(Tray tray, Moves moves, int mostRooms, Run run) throws Stopped {
    var rooms = new Rooms(tray, moves);
    return rooms.explore(mostRooms, run)
        ? Optional.of(new Frontiers(rooms, moves, tray.subsets.size()))
        : Optional.empty();
  }

  private Frontiers(Rooms rooms, Moves moves, int pieces) {
    this.moves = moves;
    var end = new Frontier(0, new int[0], new Frontier[0], null);
    levels.add(List.of(end));
    @Nullable Frontier[] ofRoom = {end};
    for (int left = 1; left <= pieces; left++) {
      ofRoom = addLevel(rooms.withLeft(left), ofRoom);
    }
    start = ofRoom.length == 0 ? null : ofRoom[0];
  }

  /** For each room its frontier, or null if it is a dead end; and the same of the level below. */
  private @Nullable Frontier[] addLevel(Rooms.Level rooms, @Nullable Frontier[] below) {
    List<Frontier> level = new ArrayList<>();
    @Nullable Frontier[] ofRoom = new Frontier[rooms.count()];
    // A hole makes the room smaller, so the frontier after it is known by then.
    for (int room :
        IntStream.range(0, rooms.count())
            .boxed()
            .sorted(Comparator.comparingInt(rooms::area))
            .toList()) {
      var laid = new Ints.Builder();
      List<Frontier> afterMove = new ArrayList<>();
      Frontier afterHole = null;
      for (Rooms.Step step : rooms.steps(room)) {
        boolean hole = moves.kind[step.move()] == Moves.HOLE;
        Frontier next = hole ? ofRoom[step.room()] : below[step.room()];
        if (hole) {
          afterHole = next;
        } else if (next != null) {
          laid.add(step.move());
          afterMove.add(next);
        }
      }
      if (afterMove.isEmpty()) {
        ofRoom[room] = afterHole;
      } else {
        var frontier =
            new Frontier(
                level.size(), laid.toArray(), afterMove.toArray(Frontier[]::new), afterHole);
        level.add(frontier);
        ofRoom[room] = frontier;
      }
    }
    levels.add(level);
    return ofRoom;
  }

  List<Frontier> withLeft(int pieces) {
    return levels.get(pieces);
  }
}
