package org.soleproof.backend.cover.symmetry;

import java.math.BigInteger;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.cover.frontier.FrontierSearch;
import org.soleproof.backend.cover.frontier.LayerCount;
import org.soleproof.backend.cover.problem.AreaBudget;
import org.soleproof.backend.cover.problem.Cover;
import org.soleproof.backend.cover.problem.TwinCounters;
import org.soleproof.backend.cover.search.CoverSearch;
import org.soleproof.backend.cover.search.TreeSize;
import org.soleproof.backend.cover.search.WorkQueue;

/** Counts the solutions of one plain problem, with symmetric ones apart, however many they are. */
record RawCounter(CoverSearch.Factory searches, Run run) {
  /** A tree of so many nodes is likely to have more solutions than a long can count. */
  private static final double VAST_TREE = 1e19;

  BigInteger count(Cover original, WorkQueue.Share share) throws Stopped {
    TwinCounters twins = TwinCounters.merged(original);
    long weight =
        BigInteger.valueOf(share.weight())
            .multiply(twins.factor())
            .min(BigInteger.valueOf(Long.MAX_VALUE))
            .longValue();
    return walk(twins.cover(), new WorkQueue.Share(weight, share.index(), share.parts()))
        .multiply(twins.factor());
  }

  /**
   * The walk comes first unless it looks hopeless, since it can stop at a maximum and tell how far
   * it got.
   */
  private BigInteger walk(Cover cover, WorkQueue.Share share) throws Stopped {
    CoverSearch<?> search = searches.create(cover, run);
    boolean layered =
        search instanceof FrontierSearch
            && run.wantsAll()
            && TreeSize.of(search, VAST_TREE, run) > VAST_TREE;
    if (layered) {
      try {
        return LayerCount.of(cover, run);
      } catch (OutOfMemoryError e) {
        // The walk forgets what it has no room for.
      }
    }
    long count = WorkQueue.count(search, share, run);
    if (count < Long.MAX_VALUE) {
      return BigInteger.valueOf(count);
    }
    if (layered || !FrontierSearch.canSolve(cover, new AreaBudget(cover))) {
      throw Stopped.outOfMemory();
    }
    return LayerCount.of(cover, run);
  }
}
