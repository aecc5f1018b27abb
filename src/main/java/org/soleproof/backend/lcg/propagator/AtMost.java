package org.soleproof.backend.lcg.propagator;

import org.soleproof.backend.lcg.core.Blame;
import org.soleproof.backend.lcg.core.CandidateTrail;
import org.soleproof.backend.lcg.core.Literals;
import org.soleproof.backend.lcg.core.Propagator;

/** At most so many of some literals are true. */
public final class AtMost extends Propagator {
  private final long[] literals;
  private final int limit;

  public AtMost(long[] literals, int limit) {
    super(Literals.variables(literals), limit == 1 ? Cost.LOW : Cost.MEDIUM);
    this.literals = literals;
    this.limit = limit;
  }

  @Override
  protected int trigger(int place) {
    return ~Literals.values(literals[place]);
  }

  /** The detail is the place of the last literal that was counted. */
  @Override
  protected boolean propagate(CandidateTrail trail) {
    int count = 0;
    int last = 0;
    for (int i = 0; i < literals.length; i++) {
      if (Literals.isTrue(literals[i], trail.candidates)) {
        last = i;
        if (++count > limit) {
          return fail(trail, i);
        }
      }
    }
    for (int i = 0; i < literals.length && count == limit; i++) {
      if (!Literals.isTrue(literals[i], trail.candidates)) {
        remove(trail, variables[i], Literals.values(literals[i]), last);
      }
    }
    return true;
  }

  @Override
  protected void explain(CandidateTrail trail, int variable, int values, int last, Blame blame) {
    int first = limit == 1 && variable != CandidateTrail.NO_VARIABLE ? last : 0;
    for (int i = first; i <= last; i++) {
      if (Literals.isTrue(literals[i], trail.candidates)) {
        blame.add(Literals.not(literals[i]));
      }
    }
  }

  @Override
  protected boolean explainsLater() {
    return limit == 1;
  }
}
