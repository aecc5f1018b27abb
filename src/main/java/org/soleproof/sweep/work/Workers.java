package org.soleproof.sweep.work;

import java.util.List;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.sweep.SweepPart;

/** Whatever solves a sweep's parts: this machine's threads, or a cluster. */
public interface Workers {
  /** Takes results on the thread that called {@link #solve}. */
  @FunctionalInterface
  interface Sink {
    void accept(SweepPart part, byte[] counts) throws Stopped;
  }

  /**
   * Gives the sink each part's result once, in any order. No work goes on after it has returned.
   */
  void solve(PartSolver solver, List<SweepPart> parts, Run run, Sink sink) throws Stopped;
}
