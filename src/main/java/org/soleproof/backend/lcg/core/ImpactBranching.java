package org.soleproof.backend.lcg.core;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;

/**
 * The branching of the plain search. Each choice of a value for a variable has a cost, a guess at
 * the size of the tree below it: low if it settled much whenever it was made, and low if it often
 * had a part in conflicts. The search branches where the costs add up to the least, on the values
 * of a variable or on the places of a value in a house.
 */
final class ImpactBranching {
  /** After so many conflicts, those so far count half. */
  private static final int HALF_LIFE = 1 << 14;

  /** How the cost grows with the number of options, beyond their sum. */
  private static final double WIDTH_EXPONENT = 0.33;

  /** The part of a variable's conflicts that counts for each of its values. */
  private static final double SHARED_BLAME = 0.5;

  /** Each candidate that a decision removes is taken to shrink the tree by this share. */
  private static final double SHRINKAGE = 0.04;

  private static final double LEAST_REMAINDER = 0.015;
  private static final double FIRST_REMAINDER = 0.6;
  private static final double LEARNING_RATE = 0.1;
  private static final double LEVEL_LEARNING_RATE = 0.05;
  private static final double LEAST_BLAME = 0.7;
  private static final int CONFLICTS_PER_REFRESH = 32;
  private static final int MOST_PLACES = 4;

  /** How many options the last decision was one of. */
  int options;

  private final CandidateTrail trail;
  private final Propagation propagation;
  private final ValuePlaces houses;
  private final Blame blame;
  private final int[] answers;

  /** The starts of the houses that have answer variables alone. */
  private final int[] answerHouses;

  /** Choices are numbered {@code variable * stride + value}. */
  private final int stride;

  private final double[] variableBlame;
  private final double[] choiceBlame;

  /** By choice, the share of the tree that it leaves, against what is usual on its level. */
  private final float[] remainders;

  private final float[] usualRemainders;
  private final float[] costs;
  private final float[] penalties = new float[Integer.SIZE];
  private long conflicts;
  private int last = -1;

  /** The trail's size at a decision whose effect is still to be seen, or -1. */
  private int mark = -1;

  ImpactBranching(int[] answers, CandidateTrail trail, Propagation propagation, long seed) {
    this.trail = trail;
    this.propagation = propagation;
    this.answers = answers;
    houses = propagation.houses;
    blame = new Blame(trail);
    int values = 1;
    var isAnswer = new BitSet();
    for (int variable : answers) {
      values |= trail.roots[variable];
      isAnswer.set(variable);
    }
    stride = Integer.SIZE - Integer.numberOfLeadingZeros(values);
    answerHouses = houses.within(isAnswer);
    variableBlame = new double[isAnswer.length()];
    choiceBlame = new double[variableBlame.length * stride];
    costs = new float[choiceBlame.length];
    remainders = new float[choiceBlame.length];
    var random = new SplittableRandom(seed);
    for (int choice = 0; choice < costs.length; choice++) {
      remainders[choice] = (float) (FIRST_REMAINDER * (1 + random.nextDouble() / 100));
    }
    usualRemainders = new float[trail.starts.length];
    Arrays.fill(usualRemainders, 0.5f);
    for (int count = 2; count < penalties.length; count++) {
      penalties[count] = (float) Math.pow(count, WIDTH_EXPONENT);
    }
  }

  /** Favours the variables of these constraints, and most those of the short ones. */
  void favour(List<Propagator> propagators) {
    for (Propagator propagator : propagators) {
      for (int variable : propagator.variables) {
        if (variable < variableBlame.length) {
          variableBlame[variable] += 12.0 / (propagator.variables.length + 4);
        }
      }
    }
    refresh();
  }

  private void refresh() {
    for (int variable : answers) {
      double shared = SHARED_BLAME * (LEAST_BLAME + variableBlame[variable]);
      for (int rest = trail.roots[variable]; rest != 0; rest &= rest - 1) {
        int choice = variable * stride + Integer.numberOfTrailingZeros(rest);
        costs[choice] = (float) (remainders[choice] / Math.sqrt(choiceBlame[choice] + shared));
      }
    }
  }

  /** Notes how propagation has ended. After a conflict, the trail must still be as it was. */
  void observe(boolean consistent) {
    if (mark >= 0) {
      noteImpact(consistent);
      mark = -1;
    }
    if (!consistent && trail.level > 0) {
      noteConflict();
    }
  }

  private void noteImpact(boolean consistent) {
    double remainder = LEAST_REMAINDER;
    if (consistent) {
      int gone = 0;
      for (int entry = mark; entry < trail.size; entry++) {
        gone += Integer.bitCount(trail.removed[entry]);
      }
      remainder += Math.exp(-SHRINKAGE * gone);
    }
    usualRemainders[trail.level] +=
        (float) (LEVEL_LEARNING_RATE * (remainder - usualRemainders[trail.level]));
    remainder /= Math.sqrt(2 * usualRemainders[trail.level]);
    float before = remainders[last];
    remainders[last] += (float) (LEARNING_RATE * (remainder - before));
    costs[last] *= remainders[last] / before;
  }

  private void noteConflict() {
    propagation.explainFailure(blame);
    for (int i = 0; i < blame.size; i++) {
      int variable = Literals.variable(blame.literals[i]);
      int lost = Literals.values(blame.literals[i]);
      int left = trail.candidates[variable];
      // To blame all that a decided variable has lost is to blame its value.
      charge(
          variable,
          CandidateTrail.isSingle(left) && (lost | left) == trail.roots[variable] ? left : lost);
    }
    blame.size = 0;
    if (++conflicts % HALF_LIFE == 0) {
      Arrays.setAll(variableBlame, variable -> variableBlame[variable] / 2);
      Arrays.setAll(choiceBlame, choice -> choiceBlame[choice] / 2);
    }
    // The first conflicts change the picture most.
    if (conflicts % CONFLICTS_PER_REFRESH == 0 || Long.bitCount(conflicts) == 1) {
      refresh();
    }
  }

  private void charge(int variable, int values) {
    if (variable < variableBlame.length) {
      variableBlame[variable]++;
      for (int rest = values & ((1 << stride) - 1); rest != 0; rest &= rest - 1) {
        choiceBlame[variable * stride + Integer.numberOfTrailingZeros(rest)]++;
      }
    }
  }

  /** A literal to make true, or {@link Literals#NONE} if the answer variables are all decided. */
  long decide() {
    int best = -1;
    float least = Float.POSITIVE_INFINITY;
    for (int variable : answers) {
      int open = trail.candidates[variable];
      if (!CandidateTrail.isSingle(open)) {
        float cost = 0;
        for (int rest = open; rest != 0; rest &= rest - 1) {
          cost += costs[variable * stride + Integer.numberOfTrailingZeros(rest)];
        }
        cost *= penalties[Integer.bitCount(open)];
        if (cost < least || best < 0) {
          least = cost;
          best = variable;
        }
      }
    }
    if (best < 0) {
      return Literals.NONE;
    }
    int item = cheaperItem(least);
    last = item < 0 ? cheapestValue(best) : cheapestPlace(item);
    mark = trail.size;
    return Literals.of(last / stride, 1 << last % stride);
  }

  /** The value of a house whose places cost the least, if less than this; or -1. */
  private int cheaperItem(float limit) {
    int best = -1;
    float least = limit;
    for (int house : answerHouses) {
      // A bit for each value with a few places, since a branch on each would be mispredicted.
      int few = 0;
      for (int value = 0; value < houses.stride; value++) {
        int count = Integer.bitCount(houses.places[house + value]);
        few |= ((1 - count) & (count - MOST_PLACES - 1)) >>> 31 << value;
      }
      for (; few != 0; few &= few - 1) {
        int value = Integer.numberOfTrailingZeros(few);
        int open = houses.places[house + value];
        float cost = 0;
        for (int rest = open; rest != 0; rest &= rest - 1) {
          cost +=
              costs[houses.members[house + Integer.numberOfTrailingZeros(rest)] * stride + value];
        }
        cost *= penalties[Integer.bitCount(open)];
        if (cost < least) {
          least = cost;
          best = house + value;
        }
      }
    }
    return best;
  }

  private int cheapestValue(int variable) {
    options = Integer.bitCount(trail.candidates[variable]);
    int best = -1;
    for (int rest = trail.candidates[variable]; rest != 0; rest &= rest - 1) {
      best = cheaper(best, variable * stride + Integer.numberOfTrailingZeros(rest));
    }
    return best;
  }

  private int cheapestPlace(int item) {
    options = Integer.bitCount(houses.places[item]);
    int value = item % houses.stride;
    int best = -1;
    for (int rest = houses.places[item]; rest != 0; rest &= rest - 1) {
      int variable = houses.members[item - value + Integer.numberOfTrailingZeros(rest)];
      best = cheaper(best, variable * stride + value);
    }
    return best;
  }

  private int cheaper(int choice, int other) {
    return choice < 0 || costs[other] < costs[choice] ? other : choice;
  }
}
