package org.soleproof.backend.lcg.propagator;

import java.util.Optional;
import org.soleproof.backend.lcg.core.Blame;
import org.soleproof.backend.lcg.core.CandidateTrail;
import org.soleproof.backend.lcg.core.Literals;
import org.soleproof.backend.lcg.core.Propagator;
import org.soleproof.model.Ints;
import org.soleproof.model.Judge;

/** Fails when a {@link Judge} objects, and blames what it names. It removes nothing. */
public final class Objections extends Propagator {
  private final long[] literals;
  private final Judge.Sitting judge;
  private final byte[] states;
  private Ints objection = Ints.EMPTY;

  public Objections(long[] literals, Judge.Sitting judge) {
    super(Literals.variables(literals), Cost.HIGH);
    this.literals = literals;
    this.judge = judge;
    states = new byte[literals.length];
  }

  @Override
  protected boolean propagate(CandidateTrail trail) {
    for (int i = 0; i < literals.length; i++) {
      states[i] =
          Literals.isTrue(literals[i], trail.candidates)
              ? Judge.TRUE
              : Literals.isFalse(literals[i], trail.candidates) ? Judge.FALSE : Judge.OPEN;
    }
    Optional<Ints> found = judge.objection(states);
    objection = found.orElse(Ints.EMPTY);
    return found.isEmpty() || fail(trail, 0);
  }

  @Override
  protected void explain(CandidateTrail trail, int variable, int values, int detail, Blame blame) {
    for (int i = 0; i < objection.size(); i++) {
      int place = objection.get(i);
      if (states[place] == Judge.OPEN) {
        throw new IllegalStateException("a judge blamed a literal that is open");
      }
      blame.add(states[place] == Judge.TRUE ? Literals.not(literals[place]) : literals[place]);
    }
  }
}
