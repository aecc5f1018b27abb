package org.soleproof.sweep.search.frontier;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.model.Ints;
import org.soleproof.sweep.search.board.MoveTable;
import org.soleproof.sweep.search.board.PlacementTable;

/**
 * A board's {@link FrontierEnumerator} without their dead ends. Each solution of each set is one
 * path through them. Their number grows only slowly with a board's length, but steeply with its
 * width.
 */
public final class FrontierDiagram {
  /** Null if the board cannot be filled even with repeated pieces. */
  public final @Nullable FrontierNode start;

  private final MoveTable moves;

  /** By the number of pieces left, in the order of their indexes. */
  private final List<List<FrontierNode>> levels = new ArrayList<>();

  /** Empty if the board has more than so many rooms with some one number of pieces left. */
  public static Optional<FrontierDiagram> of(
      PlacementTable table, MoveTable moves, int mostRooms, Run run) throws Stopped {
    var rooms = new FrontierEnumerator(table, moves);
    return rooms.explore(mostRooms, run)
        ? Optional.of(new FrontierDiagram(rooms, moves, table.subsets.size()))
        : Optional.empty();
  }

  private FrontierDiagram(FrontierEnumerator rooms, MoveTable moves, int pieces) {
    this.moves = moves;
    var end = new FrontierNode(0, new int[0], new FrontierNode[0], null);
    levels.add(List.of(end));
    @Nullable FrontierNode[] ofRoom = {end};
    for (int left = 1; left <= pieces; left++) {
      ofRoom = addLevel(rooms.withLeft(left), ofRoom);
    }
    start = ofRoom.length == 0 ? null : ofRoom[0];
  }

  /** For each room its frontier, or null if it is a dead end; and the same of the level below. */
  private @Nullable FrontierNode[] addLevel(
      FrontierEnumerator.Level rooms, @Nullable FrontierNode[] below) {
    List<FrontierNode> level = new ArrayList<>();
    @Nullable FrontierNode[] ofRoom = new FrontierNode[rooms.count()];
    // A hole makes the room smaller, so the frontier after it is known by then.
    for (int room :
        IntStream.range(0, rooms.count())
            .boxed()
            .sorted(Comparator.comparingInt(rooms::area))
            .toList()) {
      var laid = new Ints.Builder();
      List<FrontierNode> afterMove = new ArrayList<>();
      FrontierNode afterHole = null;
      for (FrontierEnumerator.Step step : rooms.steps(room)) {
        boolean hole = moves.kind[step.move()] == MoveTable.HOLE;
        FrontierNode next = hole ? ofRoom[step.room()] : below[step.room()];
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
            new FrontierNode(
                level.size(), laid.toArray(), afterMove.toArray(FrontierNode[]::new), afterHole);
        level.add(frontier);
        ofRoom[room] = frontier;
      }
    }
    levels.add(level);
    return ofRoom;
  }

  public List<FrontierNode> withLeft(int pieces) {
    return levels.get(pieces);
  }
}
