package org.soleproof.backend.lcg.propagator;

import org.soleproof.backend.lcg.core.Blame;
import org.soleproof.backend.lcg.core.CandidateTrail;
import org.soleproof.backend.lcg.core.Propagator;

/**
 * Variables that differ, and whose values make up one of some sets in any order, as in a killer
 * cage. A value that every possible set has leaves the variables that differ from all its places.
 */
public final class Combinations extends Propagator {

  private static final int UNSUPPORTED = 0;

  private final int[] sets;
  private final int[] outsiders;
  private final long[] differing;
  private final int[] complement;
  private final int all;
  private final int[] domains;
  private final int[] supported;

  /**
   * Makes a cage, and tells it of the variables around it.
   *
   * @param outsiders at most 64
   * @param differing for each member of the cage, a bit for each outsider that must differ from it
   * @param complement the rest of a house that holds the cage, or none
   */
  public Combinations(
      int[] variables, int[] sets, int[] outsiders, long[] differing, int[] complement) {
    super(variables, Cost.MEDIUM);
    this.sets = sets;
    this.outsiders = outsiders;
    this.differing = differing;
    this.complement = complement;
    all = (1 << (variables.length + complement.length)) - 1;
    domains = new int[variables.length];
    supported = new int[variables.length];
  }

  /** The values that the rest of the house has no place for. */
  private int confined(int[] candidates) {
    int elsewhere = complement.length == 0 ? -1 : 0;
    for (int variable : complement) {
      elsewhere |= candidates[variable];
    }
    return all & ~elsewhere;
  }

  @Override
  protected boolean propagate(CandidateTrail trail) {
    int[] candidates = trail.candidates;
    int once = 0;
    int twice = 0;
    int fixed = 0;
    for (int i = 0; i < variables.length; i++) {
      int set = candidates[variables[i]];
      domains[i] = set;
      supported[i] = 0;
      twice |= once & set;
      once |= set;
      fixed |= CandidateTrail.isSingle(set) ? set : 0;
    }
    int needed = fixed | confined(candidates);
    int required = -1;
    for (int set : sets) {
      if (((set & ~once) | (needed & ~set)) == 0 && support(set, ~twice)) {
        required &= set;
      }
    }
    if (required == -1) {
      return fail(trail, UNSUPPORTED);
    }
    for (int i = 0; i < variables.length; i++) {
      remove(trail, variables[i], ~supported[i], UNSUPPORTED);
    }
    for (int rest = required & twice & ~fixed; rest != 0; rest &= rest - 1) {
      if (!claim(trail, rest & -rest)) {
        return false;
      }
    }
    return true;
  }

  /** Notes what each variable can hold under one set, as far as naked and hidden singles tell. */
  private boolean support(int set, int unique) {
    int singles = 0;
    for (int domain : domains) {
      int open = domain & set;
      int hidden = open & unique;
      open = hidden == 0 ? open : hidden;
      int single = CandidateTrail.isSingle(open) ? open : 0;
      if (open == 0 || (singles & single) != 0 || !CandidateTrail.isSingle(hidden)) {
        return false;
      }
      singles |= single;
    }
    for (int domain : domains) {
      if ((domain & set & ~singles) == 0
          && (domain & set & unique) == 0
          && !CandidateTrail.isSingle(domain & set)) {
        return false;
      }
    }
    for (int i = 0; i < domains.length; i++) {
      int open = domains[i] & set;
      int hidden = open & unique;
      supported[i] |= hidden != 0 ? hidden : CandidateTrail.isSingle(open) ? open : open & ~singles;
    }
    return true;
  }

  /** The detail is the value. */
  private boolean claim(CandidateTrail trail, int value) {
    long seeing = -1L;
    for (int i = 0; i < variables.length; i++) {
      seeing &= (domains[i] & value) == 0 ? -1L : differing[i];
    }
    for (; seeing != 0; seeing &= seeing - 1) {
      if (!remove(trail, outsiders[Long.numberOfTrailingZeros(seeing)], value, value)) {
        return false;
      }
    }
    return true;
  }

  @Override
  protected void explain(CandidateTrail trail, int variable, int values, int claimed, Blame blame) {
    if (claimed != UNSUPPORTED) {
      int outsider = 0;
      while (outsiders[outsider] != variable) {
        outsider++;
      }
      for (int i = 0; i < variables.length; i++) {
        if ((differing[i] >> outsider & 1) == 0) {
          blame.add(variables[i], claimed);
        }
      }
    }
    int confined = confined(trail.candidates);
    for (int set : sets) {
      if (claimed == UNSUPPORTED
          ? variable == CandidateTrail.NO_VARIABLE || (set & values) != 0
          : (set & claimed) == 0) {
        blameFor(set, confined & ~set, trail.candidates, blame);
      }
    }
  }

  /** Finds the plainest cause that rules a set out, or else blames all that bears on it. */
  private void blameFor(int set, int confined, int[] candidates, Blame blame) {
    int missing = set;
    for (int variable : variables) {
      if ((candidates[variable] & set) == 0) {
        blame.add(variable, set);
        return;
      }
      missing &= ~candidates[variable];
    }
    for (int variable : missing == 0 && confined != 0 ? complement : variables) {
      blame.add(
          variable, missing != 0 ? missing & -missing : confined != 0 ? confined & -confined : set);
    }
  }
}
