package org.soleproof.sweep.store;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.soleproof.backend.Saturating;
import org.soleproof.sweep.StoreFault;
import org.soleproof.sweep.Totals;
import org.soleproof.sweep.sets.SetRange;

/**
 * What the counts of a range add up to.
 *
 * @param finds the first of its unique sets, which the store lists for SQL
 */
record RangeTotals(Totals totals, List<Long> finds) {
  /** The table {@code find} is a convenience for SQL, and must not outgrow the results. */
  private static final int MOST_FINDS = 20_000;

  /** Also refuses counts that no part of this range could have. */
  static RangeTotals of(byte[] packed, SetRange range, boolean counting) {
    var runs = new PackedCounts(packed);
    long[] sets = new long[3];
    long solutions = 0;
    List<Long> finds = new ArrayList<>();
    for (long at = 0; at < range.size(); at += runs.length()) {
      runs.next(range.size() - at);
      StoreFault.require(
          counting || runs.count() <= 2, "it has full counts, though the sweep does not count");
      sets[(int) Math.min(2, runs.count())] += runs.length();
      solutions =
          counting ? Saturating.sum(solutions, Saturating.product(runs.count(), runs.length())) : 0;
      for (long i = 0; runs.count() == 1 && i < runs.length() && finds.size() < MOST_FINDS; i++) {
        finds.add(range.first() + at + i);
      }
    }
    runs.requireEnd();
    return new RangeTotals(
        new Totals(range.size(), sets[0], sets[1], sets[2], BigInteger.valueOf(solutions)), finds);
  }
}
