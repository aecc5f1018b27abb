package org.soleproof.sweep;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.soleproof.sweep.search.Range;

/** Walks through all sets of a store in order, by stretches in which no board's count changes. */
final class Scan {
  private final Ledger ledger;
  private final long sets;
  private final List<Track> tracks = new ArrayList<>();
  private long first;
  private long end;

  Scan(Store store) {
    ledger = store.ledger();
    sets = store.catalogue().subsets().count();
    for (int board = 0; board < store.sweep().boards().size(); board++) {
      tracks.add(new Track(board));
    }
  }

  /** Moves on to the next stretch, if there is one. */
  boolean next() {
    first = end;
    end = sets;
    for (int board = 0; first < sets && board < tracks.size(); board++) {
      end = Math.min(end, tracks.get(board).endOfRunAt(first));
    }
    return first < sets;
  }

  long first() {
    return first;
  }

  long length() {
    return end - first;
  }

  /** Each set's solutions on a board, or {@link Category#UNCOUNTED}. */
  long count(int board) {
    return tracks.get(board).count;
  }

  boolean isSettledOn(List<Integer> boards) {
    return boards.stream().allMatch(board -> count(board) != Category.UNCOUNTED);
  }

  int boardsWhere(Category outcome) {
    int boards = 0;
    for (Track track : tracks) {
      boards += outcome.covers(track.count) ? 1 : 0;
    }
    return boards;
  }

  /** The place in one board's results. */
  private final class Track {
    private final int board;
    private final Deque<Range> ahead;
    private @Nullable PackedCounts runs;
    private long rangeEnd;
    private long runEnd;
    private long count;

    Track(int board) {
      this.board = board;
      ahead = new ArrayDeque<>(ledger.finished(board));
    }

    long endOfRunAt(long set) {
      if (set < runEnd) {
        return runEnd;
      }
      if (set == rangeEnd) {
        Range next = ahead.peek();
        if (next != null && next.first() <= set) {
          runs = new PackedCounts(ledger.result(board, ahead.remove()).orElseThrow());
          rangeEnd = set + next.size();
        } else {
          runs = null;
          rangeEnd = next == null ? sets : next.first();
        }
      }
      if (runs != null) {
        runs.next(rangeEnd - set);
      }
      count = runs == null ? Category.UNCOUNTED : runs.count();
      runEnd = runs == null ? rangeEnd : set + runs.length();
      return runEnd;
    }
  }
}
