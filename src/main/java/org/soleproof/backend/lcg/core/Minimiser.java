package org.soleproof.backend.lcg.core;

/** Drops from a learnt clause the removals that follow from its others, as MiniSat does. */
final class Minimiser {
  private static final int MOST_DEPTH = 100;

  private final CandidateTrail trail;
  private final Propagation propagation;
  private final Blame blame;

  /** By entry: {@code round} if it follows from the clause, and its negative if it does not. */
  private final long[] verdicts;

  private final int[] needless;
  private long round;
  private long levels;
  private int floor;

  Minimiser(CandidateTrail trail, Propagation propagation, Blame blame) {
    this.trail = trail;
    this.propagation = propagation;
    this.blame = blame;
    verdicts = new long[trail.variables.length];
    needless = new int[blame.held.length];
  }

  /** Shrinks {@link Blame#held} for these variables, but for the one that is kept. */
  void minimise(int[] variables, int count, boolean[] kept, int floor) {
    this.floor = floor;
    round++;
    levels = 0;
    int[] held = blame.held;
    for (int i = 0; i < count; i++) {
      int variable = variables[i];
      for (int entry = trail.latest[variable]; entry >= 0; entry = trail.earlier[entry]) {
        levels |= (trail.removed[entry] & held[variable]) == 0 ? 0 : 1L << trail.levels[entry];
      }
    }
    for (int i = 0; i < count; i++) {
      int variable = variables[i];
      needless[i] = 0;
      int rest = kept[variable] ? 0 : held[variable];
      for (int entry = trail.latest[variable]; rest != 0; entry = trail.earlier[entry]) {
        if ((trail.removed[entry] & rest) != 0 && follows(entry, 0)) {
          needless[i] |= trail.removed[entry];
        }
        rest &= ~trail.removed[entry];
      }
    }
    for (int i = 0; i < count; i++) {
      held[variables[i]] &= ~needless[i];
    }
  }

  private boolean follows(int entry, int depth) {
    if (Math.abs(verdicts[entry]) == round) {
      return verdicts[entry] > 0;
    }
    int level = trail.levels[entry];
    // Below the floor, a reason may be a clause that has been forgotten.
    if (depth > MOST_DEPTH
        || level <= floor
        || (levels >> level & 1) == 0
        || !propagation.explainsLater(entry)) {
      return false;
    }
    int start = blame.size;
    propagation.explain(entry, trail.removed[entry], blame);
    boolean follows = true;
    for (int i = start, end = blame.size; i < end && follows; i++) {
      int variable = Literals.variable(blame.literals[i]);
      int rest = Literals.values(blame.literals[i]) & ~blame.held[variable];
      for (int cause = trail.latest[variable]; rest != 0 && follows; cause = trail.earlier[cause]) {
        follows = (trail.removed[cause] & rest) == 0 || follows(cause, depth + 1);
        rest &= ~trail.removed[cause];
      }
    }
    blame.size = start;
    verdicts[entry] = follows ? round : -round;
    return follows;
  }
}
