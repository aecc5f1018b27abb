package org.soleproof.backend.lcg.core;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.stop.Deadline;

/**
 * Finds the solutions of a network, one after another, each answer once. It can instead be asked
 * one {@link #pose question} after another, and keeps what it has learnt for the next.
 */
public final class LearningSearch {
  /** The plain search looks at every answer variable for each decision. */
  private static final int MOST_PLAIN_VARIABLES = 3000;

  private final Network network;
  private final long seed;
  private final int[] answers;
  private final BitSet isAnswer = new BitSet();
  private final CandidateTrail trail;
  private final WatchedClauses clauses;
  private final Propagation propagation;
  private final SearchPath path;
  private final Schedule schedule;
  private final @Nullable ImpactBranching impacts;
  private final @Nullable Audit audit;
  private @Nullable Learner learner;

  /**
   * A Boolean that is true during a question. Whatever holds for that alone is conditional on it.
   */
  private final int asking;

  /** Learnt literals that hold on level 0. */
  private final List<long[]> facts = new ArrayList<>();

  private long[] wishes = {};
  private int nextWish;
  private boolean solvable;
  private boolean open;
  private boolean begun;
  private boolean hasConditionals;
  private boolean strengthened;

  /** The network is used up. */
  public LearningSearch(Network network, long seed) {
    this.network = network;
    this.seed = seed;
    asking = network.addVariable(2, false);
    answers = network.answers.toArray();
    trail = new CandidateTrail(network.domains.toArray());
    int multivalued = 0;
    for (int variable : answers) {
      isAnswer.set(variable);
      multivalued += Integer.bitCount(trail.roots[variable]) > 2 ? 1 : 0;
    }
    clauses = new WatchedClauses(trail);
    propagation = new Propagation(network, trail, clauses);
    path = new SearchPath(trail.starts.length);
    boolean plain =
        2 * multivalued > answers.length
            && isAnswer.length() <= MOST_PLAIN_VARIABLES
            && !network.mustLearn;
    schedule = new Schedule(plain);
    impacts = plain ? new ImpactBranching(answers, trail, propagation, seed) : null;
    audit = network.auditor.isEmpty() ? null : new Audit(trail, propagation, network.auditor.get());
    solvable = propagation.start();
    for (long[] clause : network.clauses) {
      Deadline.checkpoint();
      solvable = solvable && clauses.addAsGiven(clause, Literals.NONE);
    }
    network.clauses.clear();
    if (impacts != null) {
      impacts.favour(network.propagators);
    }
  }

  /** By variable, the set of its values. At a solution each has one. */
  public int[] candidates() {
    return trail.candidates;
  }

  /**
   * Starts a search under further clauses, which hold until the next question.
   *
   * @param wishes literals to make true where it can, before anything has failed
   */
  public void pose(List<long[]> conditions, long[] wishes, Run run) throws Stopped {
    backTo(0);
    if (hasConditionals) {
      clauses.forgetAllOn(asking);
      hasConditionals = false;
    }
    for (long[] fact : facts) {
      solvable = solvable && clauses.addAsGiven(fact, Literals.NONE);
    }
    facts.clear();
    begun = true;
    open = false;
    solvable = solvable && propagation.run(run);
    if (solvable) {
      propagation.beginLevel();
      path.reset(1);
      schedule.reset();
      enterMode();
      this.wishes = wishes;
      nextWish = 0;
      open = trail.assume(Literals.of(asking, Literals.TRUE));
      conditions.forEach(this::addAtBase);
    }
  }

  /** Notes that a literal is true in every solution, for the questions after this one. */
  public void addFact(long literal) {
    facts.add(new long[] {literal});
  }

  /** Adds a clause, for the question in hand or else for good. */
  public void add(long[] clause) {
    begin();
    if (open) {
      leavePath();
      addAtBase(clause);
    }
  }

  private void begin() {
    if (!begun) {
      begun = true;
      open = solvable && trail.assume(Literals.of(asking, Literals.TRUE));
      enterMode();
    }
  }

  private void addAtBase(long[] clause) {
    hasConditionals |= path.base > 0 && clause.length > 1;
    long condition = path.base == 0 ? Literals.NONE : Literals.of(asking, Literals.FALSE);
    open = open && clauses.addAsGiven(clause, condition);
  }

  /**
   * Searches on. It stays at a solution until that is {@link #pass passed}.
   *
   * @param effort the most conflicts that the question may cost
   * @return false if no solution is left
   */
  public boolean solve(Run run, long effort) throws Stopped {
    begin();
    while (open) {
      boolean consistent = propagation.run(run);
      if (impacts != null && !schedule.learning) {
        impacts.observe(consistent);
      }
      if (!consistent) {
        resolve();
        if (open && ++schedule.conflicts > effort) {
          throw new Stopped("the search took more effort than it was allowed");
        }
      } else if (schedule.conflicts >= schedule.nextBreak) {
        takeBreak();
      } else if (!decide()) {
        return true;
      }
    }
    return false;
  }

  private void resolve() {
    if (audit != null) {
      audit.checkFailure();
      if (trail.level > path.floor) {
        audit.checkAbove(path.floor);
      }
    }
    if (!schedule.learning) {
      turn(trail.level);
    } else if (trail.level > path.floor && learner().analysis.analyse(path.floor)) {
      learn(learner());
    } else {
      turn(path.floor);
    }
  }

  private void learn(Learner from) {
    ConflictAnalysis analysis = from.analysis;
    from.branching.age();
    backTo(Math.max(path.floor, analysis.level));
    // This cannot fail: the variable has got back a value of its literal.
    if (analysis.size > 1) {
      clauses.add(analysis.clause, analysis.size, analysis.glue);
    } else {
      trail.assume(analysis.clause[0]);
      if (path.base > 0) {
        addFact(analysis.clause[0]);
      }
    }
  }

  /** All that lies under a level's decision is done. */
  private void turn(int level) {
    open = level > path.base;
    if (open) {
      backTo(level - 1);
      trail.assume(path.turn(level));
    }
  }

  private void takeBreak() {
    boolean wasLearning = schedule.learning;
    Schedule.Action action = schedule.takeBreak(path.done(trail.level));
    if (action == Schedule.Action.RESTART) {
      backTo(path.floor);
    } else if (action == Schedule.Action.START_OVER) {
      leavePath();
      enterMode();
      strengthen();
    }
    if (wasLearning && !schedule.learning) {
      learner().rest();
    } else if (wasLearning && learner().isFull()) {
      learner().makeRoom();
    }
  }

  private void enterMode() {
    if (schedule.learning) {
      learner().branching.refill();
    }
  }

  private void strengthen() {
    if (!strengthened) {
      strengthened = true;
      List<Propagator> implied = network.implied.apply(trail.roots);
      if (!implied.isEmpty()) {
        propagation.add(implied);
        if (impacts != null) {
          impacts.favour(implied);
        }
      }
    }
  }

  private void leavePath() {
    List<long[]> done = path.nogoods();
    backTo(path.base);
    path.reset(path.base);
    done.forEach(this::addAtBase);
  }

  private boolean decide() {
    long decision = Literals.NONE;
    int options = 2;
    while (nextWish < wishes.length && schedule.conflicts == 0 && decision == Literals.NONE) {
      long wish = wishes[nextWish++];
      decision = isOpen(wish) ? wish : Literals.NONE;
    }
    if (decision == Literals.NONE && schedule.learning) {
      decision = learner().branching.decide();
    } else if (decision == Literals.NONE && impacts != null) {
      decision = impacts.decide();
      options = impacts.options;
      for (int helper = isAnswer.nextClearBit(0);
          helper < asking && decision == Literals.NONE;
          helper = isAnswer.nextClearBit(helper + 1)) {
        long first = Literals.of(helper, Integer.lowestOneBit(trail.candidates[helper]));
        decision = isOpen(first) ? first : Literals.NONE;
        options = 2;
      }
    }
    if (decision != Literals.NONE) {
      push(decision, options);
    }
    return decision != Literals.NONE;
  }

  private boolean isOpen(long literal) {
    return !Literals.isTrue(literal, trail.candidates)
        && !Literals.isFalse(literal, trail.candidates);
  }

  private void push(long decision, int options) {
    propagation.beginLevel();
    path.push(trail.level, decision, options);
    trail.assume(decision);
  }

  /**
   * Moves on from the answer of the solution in hand. So that no other setting of the helpers finds
   * it again, decisions on helpers are first replaced by ones on answer variables.
   */
  public void pass(Run run) throws Stopped {
    int level = path.base;
    while (level < trail.level && isAnswer.get(Literals.variable(path.decisionOn(level + 1)))) {
      level++;
    }
    if (audit != null && trail.level > path.floor) {
      audit.checkAbove(path.floor);
    }
    if (level < trail.level) {
      int[] solution = trail.candidates.clone();
      backTo(level);
      for (int variable : answers) {
        if (trail.candidates[variable] != solution[variable]) {
          push(Literals.of(variable, solution[variable]), 2);
          if (!propagation.run(run)) {
            throw new IllegalStateException("propagation fails on a part of a solution");
          }
        }
      }
    }
    turn(trail.level);
  }

  /**
   * Decides the answer variables at random, each among the values that propagation allows.
   *
   * @return the logarithm of the product of the numbers of choices, or empty at a dead end
   */
  public OptionalDouble descend(Random random, Run run) throws Stopped {
    pose(List.of(), new long[0], run);
    strengthen();
    double logWeight = 0;
    open = open && propagation.run(run);
    for (int variable = narrowest(); open && variable >= 0; variable = narrowest()) {
      int allowed = 0;
      for (int rest = trail.candidates[variable]; rest != 0; rest &= rest - 1) {
        push(Literals.of(variable, rest & -rest), 2);
        allowed |= propagation.run(run) ? rest & -rest : 0;
        backTo(path.base);
      }
      int count = Integer.bitCount(allowed);
      for (int skipped = count < 2 ? 0 : random.nextInt(count); skipped > 0; skipped--) {
        allowed &= allowed - 1;
      }
      logWeight += Math.log(count);
      open =
          count > 0
              && trail.assume(Literals.of(variable, allowed & -allowed))
              && propagation.run(run);
    }
    return solve(run, Long.MAX_VALUE) ? OptionalDouble.of(logWeight) : OptionalDouble.empty();
  }

  /** The first of the undecided answer variables with the fewest values, or -1. */
  private int narrowest() {
    int best = -1;
    int fewest = Integer.MAX_VALUE;
    for (int i = 0; i < answers.length && fewest > 2; i++) {
      int count = Integer.bitCount(trail.candidates[answers[i]]);
      if (count > 1 && count < fewest) {
        fewest = count;
        best = answers[i];
      }
    }
    return best;
  }

  private void backTo(int level) {
    if (level < trail.level) {
      if (schedule.learning) {
        learner().branching.backTo(level);
      } else {
        trail.backTo(level);
      }
      propagation.rewind();
    }
  }

  /** Made when it is first needed, which for most sudokus is never. */
  private Learner learner() {
    if (learner == null) {
      var branching = new ActivityBranching(trail, network, seed);
      learner = new Learner(trail, clauses, propagation, branching);
    }
    return learner;
  }
}
