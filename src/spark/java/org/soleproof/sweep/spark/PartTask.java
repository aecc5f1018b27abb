package org.soleproof.sweep.spark;

import java.io.Serializable;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.Stopped;
import org.soleproof.sweep.Sweep;
import org.soleproof.sweep.SweepPart;
import org.soleproof.sweep.work.PartSolver;
import scala.Function1;
import scala.collection.Iterator;

/** Solves the one part of a partition, on an executor. */
final class PartTask implements Function1<Iterator<SweepPart>, byte[]>, Serializable {
  private static final long serialVersionUID = 1;

  /** An executor's tasks share a solver, because it holds the board's tables. */
  private static @Nullable PartSolver shared;

  private final Broadcast<Sweep> sweep;

  PartTask(Broadcast<Sweep> sweep) {
    this.sweep = sweep;
  }

  @Override
  public byte[] apply(Iterator<SweepPart> partition) {
    try {
      return solverOf(sweep.value()).solve(partition.next());
    } catch (Stopped stopped) {
      throw new RuntimeException(stopped.reason(), stopped);
    }
  }

  private static synchronized PartSolver solverOf(Sweep wanted) {
    if (shared == null || !shared.sweep().equals(wanted)) {
      shared = new PartSolver(wanted);
    }
    return shared;
  }
}
