package org.soleproof.sweep.search.frontier;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.soleproof.backend.Bits;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.sweep.search.board.MoveTable;
import org.soleproof.sweep.search.board.PlacementTable;

/**
 * Finds every room that filling a board site by site can leave, if each piece may be used any
 * number of times. A room is the sites that some placement can still take. Rooms are numbered for
 * each number of pieces left to lay, and with all of them left, room 0 is the empty board.
 */
final class FrontierEnumerator {
  /** A move, and the room that it leaves. */
  record Step(int move, int room) {}

  /** The rooms with one number of pieces left. */
  static final class Level {
    private final Map<BitSet, Integer> numbers = new HashMap<>();
    private final List<BitSet> sites = new ArrayList<>();
    private final List<List<Step>> steps = new ArrayList<>();

    int count() {
      return sites.size();
    }

    int area(int room) {
      return sites.get(room).cardinality();
    }

    /** In the order of their kinds. */
    List<Step> steps(int room) {
      return steps.get(room);
    }

    private int numberOf(BitSet room) {
      int number = numbers.computeIfAbsent(room, unused -> count());
      if (number == count()) {
        sites.add(room);
      }
      return number;
    }
  }

  private final PlacementTable table;
  private final MoveTable moves;

  /** By the number of pieces, the fewest sites that they take. */
  private final long[] leastArea;

  private final BitSet required = new BitSet();
  private final Level[] levels;

  FrontierEnumerator(PlacementTable table, MoveTable moves) {
    this.table = table;
    this.moves = moves;
    int[] areas = table.areas(table.subsets::copies);
    leastArea = new long[table.subsets.size() + 1];
    for (int pieces = 1; pieces < leastArea.length; pieces++) {
      leastArea[pieces] = leastArea[pieces - 1] + areas[pieces - 1];
    }
    for (int site = 0; site < table.sites.size(); site++) {
      required.set(site, table.sites.get(site).required());
    }
    levels = new Level[leastArea.length];
    Arrays.setAll(levels, left -> new Level());
  }

  /** Says whether no level has more than so many. It stops at the first that does. */
  boolean explore(int most, Run run) throws Stopped {
    int pieces = table.subsets.size();
    var board = new BitSet();
    board.set(0, table.sites.size());
    if (narrow(board, fitting(board), pieces)) {
      levels[pieces].numberOf(board);
    }
    for (int left = pieces; left > 0; left--) {
      Level level = levels[left];
      for (int room = 0; room < level.count(); room++) {
        run.checkpoint();
        level.steps.add(stepsFrom(level.sites.get(room), left));
        if (Math.max(level.count(), levels[left - 1].count()) > most) {
          return false;
        }
      }
    }
    return true;
  }

  Level withLeft(int pieces) {
    return levels[pieces];
  }

  private List<Step> stepsFrom(BitSet room, int left) {
    int first = room.nextSetBit(0);
    long[] open = fitting(room);
    List<Step> found = new ArrayList<>();
    if (!required.get(first)) {
      step(room, open, moves.hole[first], new int[] {first}, left, found);
    }
    for (int move = moves.hole[first] - 1; move >= 0 && moves.site[move] == first; move--) {
      if (Bits.get(open, move)) {
        step(room, open, move, table.sitesOf[moves.placement[move]], left - 1, found);
      }
    }
    found.sort(Comparator.comparingInt(step -> moves.kind[step.move()]));
    return List.copyOf(found);
  }

  private void step(BitSet from, long[] open, int move, int[] taken, int left, List<Step> found) {
    var room = (BitSet) from.clone();
    // After the last piece nothing more is laid, so no required site may be left.
    long[] rest = left == 0 ? new long[open.length] : open.clone();
    for (int site : taken) {
      room.clear(site);
      close(rest, site);
    }
    if (narrow(room, rest, left)) {
      found.add(new Step(move, levels[left].numberOf(room)));
    }
  }

  /** A row that has each placement within the room, and no other. */
  private long[] fitting(BitSet room) {
    long[] open = new long[moves.words];
    Arrays.fill(open, -1L);
    for (int site = room.nextClearBit(0);
        site < table.sites.size();
        site = room.nextClearBit(site + 1)) {
      close(open, site);
    }
    return open;
  }

  private void close(long[] open, int site) {
    long[] takers = moves.takers[site];
    for (int word = moves.firstTaker[site], last = moves.hole[site] >>> 6; word <= last; word++) {
      open[word] &= ~takers[word];
    }
  }

  /** Drops the sites that no open placement takes, and says whether the rest can be enough. */
  private boolean narrow(BitSet room, long[] open, int left) {
    long spare = room.cardinality() - leastArea[left];
    for (int site = room.nextSetBit(0); site >= 0; site = room.nextSetBit(site + 1)) {
      if (!canTake(open, site)) {
        room.clear(site);
        if (required.get(site) || --spare < 0) {
          return false;
        }
      }
    }
    return spare >= 0;
  }

  private boolean canTake(long[] open, int site) {
    long[] takers = moves.takers[site];
    for (int word = moves.hole[site] >>> 6; word >= moves.firstTaker[site]; word--) {
      if ((open[word] & takers[word]) != 0) {
        return true;
      }
    }
    return false;
  }
}
