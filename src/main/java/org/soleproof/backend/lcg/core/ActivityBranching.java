package org.soleproof.backend.lcg.core;

import java.util.Arrays;
import java.util.Random;

/**
 * The branching that goes with learning (VSIDS): the variable that took part in the most recent
 * conflicts, and the value that it last had.
 */
final class ActivityBranching {
  private static final double DECAY = 0.95;
  private static final double TOO_LARGE = 1e100;
  private static final int ABSENT = -1;

  private final CandidateTrail trail;
  private final Random random;
  private final double[] activity;

  /** By variable, the value to try first, as a set. */
  private final int[] remembered;

  /** A binary heap that holds at least the undecided variables. */
  private final int[] heap;

  private final int[] places;
  private int size;
  private double reward = 1;

  ActivityBranching(CandidateTrail trail, Network network, long seed) {
    this.trail = trail;
    random = new Random(seed);
    activity = new double[trail.roots.length];
    remembered = new int[activity.length];
    heap = new int[activity.length];
    places = new int[activity.length];
    Arrays.fill(places, ABSENT);
    for (int variable = 0; variable < activity.length; variable++) {
      // At first they are taken in order, since neighbours in a model tend to be so on its board.
      activity[variable] = network.postponed.get(variable) ? 0 : 1.0 / (variable + 2);
      if (trail.roots[variable] == (Literals.FALSE | Literals.TRUE)) {
        remembered[variable] = network.triesTrueFirst ? Literals.TRUE : Literals.FALSE;
      }
    }
  }

  /** Catches up after the trail was undone by other means than those here. */
  void refill() {
    for (int variable = 0; variable < heap.length; variable++) {
      insert(variable);
    }
  }

  /** Takes back the trail's last removal. */
  void undo() {
    int variable = trail.variables[trail.size - 1];
    if (CandidateTrail.isSingle(trail.candidates[variable])) {
      remembered[variable] = trail.candidates[variable];
      insert(variable);
    }
    trail.undo();
  }

  void backTo(int level) {
    while (trail.size > trail.starts[level + 1]) {
      undo();
    }
    trail.level = level;
  }

  void reward(int variable) {
    activity[variable] += reward;
    if (places[variable] != ABSENT) {
      raise(variable, places[variable]);
    }
  }

  /** Makes later conflicts count for more than those so far. */
  void age() {
    reward /= DECAY;
    if (reward > TOO_LARGE) {
      for (int variable = 0; variable < activity.length; variable++) {
        activity[variable] /= TOO_LARGE;
      }
      reward /= TOO_LARGE;
    }
  }

  /** A literal to make true, or {@link Literals#NONE} if all is decided. */
  long decide() {
    while (size > 0 && CandidateTrail.isSingle(trail.candidates[heap[0]])) {
      removeFirst();
    }
    if (size == 0) {
      return Literals.NONE;
    }
    int variable = heap[0];
    int rest = trail.candidates[variable];
    if ((rest & remembered[variable]) != 0) {
      return Literals.of(variable, remembered[variable]);
    }
    for (int skipped = random.nextInt(Integer.bitCount(rest)); skipped > 0; skipped--) {
      rest &= rest - 1;
    }
    return Literals.of(variable, rest & -rest);
  }

  private void insert(int variable) {
    if (places[variable] == ABSENT) {
      raise(variable, size++);
    }
  }

  private void raise(int variable, int from) {
    int place = from;
    while (place > 0 && activity[heap[(place - 1) / 2]] < activity[variable]) {
      put(heap[(place - 1) / 2], place);
      place = (place - 1) / 2;
    }
    put(variable, place);
  }

  private void removeFirst() {
    int first = heap[0];
    int last = heap[--size];
    int place = 0;
    for (int child = 1; child < size; child = 2 * place + 1) {
      child += child + 1 < size && activity[heap[child + 1]] > activity[heap[child]] ? 1 : 0;
      if (activity[heap[child]] <= activity[last]) {
        break;
      }
      put(heap[child], place);
      place = child;
    }
    put(last, place);
    places[first] = ABSENT;
  }

  private void put(int variable, int place) {
    heap[place] = variable;
    places[variable] = place;
  }
}
