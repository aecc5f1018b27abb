package org.soleproof.backend.cover.frontier;

import java.util.Iterator;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The frontiers met so far and the counts behind them, shared by all threads. When they outgrow
 * their allowance everything is forgotten and found again as needed, so memory only ever costs
 * time.
 */
public final class FrontierGraph {
  /** A frontier, the header of its window and its node in the map. */
  private static final int FRONTIER_BYTES = 96;

  private static final int MOVES_BYTES = 64;
  private static final int STEP_BYTES = 12;

  private final Map<Frontier, Frontier> frontiers = new ConcurrentHashMap<>();
  private final CountCache counts;
  private final long allowance;
  private final AtomicLong bytes = new AtomicLong();

  FrontierGraph(int keyBits, long allowance) {
    this.counts = new CountCache(keyBits);
    this.allowance = allowance;
  }

  /** Half of the heap, which leaves the collector room to work. */
  public static long defaultBytes() {
    return Runtime.getRuntime().maxMemory() / 2;
  }

  /** The one frontier equal to this. */
  Frontier intern(Frontier frontier) {
    Frontier known = frontiers.get(frontier);
    if (known != null) {
      return known;
    }
    known = frontiers.putIfAbsent(frontier, frontier);
    spend(FRONTIER_BYTES + (long) Long.BYTES * frontier.window.length);
    return known == null ? frontier : known;
  }

  void setMoves(Frontier frontier, Frontier.Moves moves) {
    frontier.moves = moves;
    spend(MOVES_BYTES + (long) STEP_BYTES * moves.steps.length);
  }

  /** The remembered count, or {@link CountCache#UNKNOWN}. */
  long recall(Frontier frontier, long key) {
    return counts.recall(frontier, key);
  }

  void remember(Frontier frontier, long key, long count) {
    spend(counts.remember(frontier, key, count));
  }

  private void spend(long more) {
    if (more > 0 && bytes.addAndGet(more) > allowance) {
      forget();
    }
  }

  private synchronized void forget() {
    if (bytes.get() > allowance) {

      counts.forget(frontiers.keySet());
      // A walk still holds the frontiers on its path; through their moves it would hold the rest.
      for (Iterator<Frontier> all = frontiers.keySet().iterator(); all.hasNext(); ) {
        all.next().moves = null;
        all.remove();
      }
      bytes.set(0);
    }
  }
}
