package org.soleproof.sweep;

import java.io.Serializable;
import org.soleproof.sweep.search.SweepPlan;
import org.soleproof.sweep.sets.SetRange;

/** The unit of work and of saving: one slice of the search of one range of sets on one board. */
public record SweepPart(int board, SweepPlan plan, SetRange range, int slice)
    implements Serializable {
  /** Its share of the plan's estimate. */
  public double work(long sets) {
    return (double) plan.work() * range.size() / sets / plan.slices();
  }
}
