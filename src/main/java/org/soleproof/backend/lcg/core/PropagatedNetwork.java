package org.soleproof.backend.lcg.core;

import java.util.function.IntToLongFunction;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.Suppositions;

/** A network's propagation, without a search. */
public final class PropagatedNetwork implements Suppositions {
  private final Network network;
  private final IntToLongFunction literals;
  private final CandidateTrail trail;
  private final WatchedClauses clauses;
  private final Propagation propagation;

  /** Takes the network's literal for each of the model's. */
  public PropagatedNetwork(Network network, IntToLongFunction literals) {
    this.network = network;
    this.literals = literals;
    trail = new CandidateTrail(network.domains.toArray());
    clauses = new WatchedClauses(trail);
    propagation = new Propagation(network, trail, clauses);
  }

  @Override
  public boolean start(Run run) throws Stopped {
    boolean fine = propagation.start();
    for (long[] clause : network.clauses) {
      run.checkpoint();
      fine = fine && clauses.addAsGiven(clause, Literals.NONE);
    }
    return fine && propagation.run(run);
  }

  @Override
  public boolean suppose(int literal, Run run) throws Stopped {
    propagation.beginLevel();
    return trail.assume(literals.applyAsLong(literal)) && propagation.run(run);
  }

  @Override
  public void retract() {
    trail.backTo(trail.level - 1);
    propagation.rewind();
  }

  @Override
  public boolean holds(int literal) {
    return Literals.isTrue(literals.applyAsLong(literal), trail.candidates);
  }
}
