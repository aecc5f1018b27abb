package org.soleproof.backend.lcg.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;

/** Draws all consequences of the removals on the trail, the cheap ones first, and explains them. */
final class Propagation {
  private static final int CALLS_PER_CHECKPOINT = 256;
  private static final int[] NONE = {};

  final ValuePlaces houses;

  private final CandidateTrail trail;
  private final WatchedClauses clauses;

  /** By variable, those that must differ from it, apart from the houses. */
  private final int[][] peers;

  private Propagator[] propagators = {};

  /** By variable, each propagator that it wakes, and then its {@link Propagator#trigger}. */
  private int[][] subscribers = {};

  private final IntRing[] queues = new IntRing[Propagator.Cost.values().length];
  private int[] costs = NONE;
  private boolean[] queued = {};
  private int calls;

  Propagation(Network network, CandidateTrail trail, WatchedClauses clauses) {
    this.trail = trail;
    this.clauses = clauses;
    houses = new ValuePlaces(network.houses, trail.roots.length);
    peers = peersOf(network, trail.roots.length);
    List<Propagator> all = new ArrayList<>(network.propagators);
    all.add(houses);
    add(all);
  }

  /** Adds propagators, and queues all that there are. */
  void add(List<Propagator> more) {
    int first = propagators.length;
    propagators = Arrays.copyOf(propagators, first + more.size());
    for (int index = first; index < propagators.length; index++) {
      propagators[index] = more.get(index - first);
      propagators[index].reason = reasonOf(index);
    }
    subscribers = subscribersOf(propagators, trail.roots.length);
    costs = new int[propagators.length];
    queued = new boolean[propagators.length];
    for (int cost = 0; cost < queues.length; cost++) {
      queues[cost] = new IntRing(propagators.length);
    }
    for (int index = 0; index < propagators.length; index++) {
      costs[index] = propagators[index].cost;
      enqueue(index);
    }
  }

  private static int[][] peersOf(Network network, int variables) {
    var lists = new IntLists(variables);
    for (int[] group : network.differing) {
      for (int variable : group) {
        for (int other : group) {
          if (other != variable) {
            lists.add(variable, other);
          }
        }
      }
    }
    int[][] peers = lists.toArrays();
    int[] seenBy = new int[variables];
    for (int variable = 0; variable < variables; variable++) {
      int count = 0;
      for (int other : peers[variable]) {
        if (seenBy[other] != variable + 1) {
          seenBy[other] = variable + 1;
          peers[variable][count++] = other;
        }
      }
      peers[variable] = count == 0 ? NONE : Arrays.copyOf(peers[variable], count);
    }
    return peers;
  }

  private static int[][] subscribersOf(Propagator[] propagators, int variables) {
    var lists = new IntLists(variables);
    for (int index = 0; index < propagators.length; index++) {
      Propagator propagator = propagators[index];
      for (int place = 0; place < propagator.variables.length; place++) {
        lists.add(propagator.variables[place], index);
        lists.add(propagator.variables[place], propagator.trigger(place));
      }
      for (int guard : propagator.guards) {
        lists.add(guard, index);
        lists.add(guard, Literals.FALSE);
      }
    }
    return lists.toArrays();
  }

  /** Turns a propagator's index into its reason, and back. */
  private static int reasonOf(int index) {
    return CandidateTrail.FALSIFIED - 1 - index;
  }

  /** Draws the consequences of variables that begin with one value, and so never lose any. */
  boolean start() {
    boolean fine = true;
    for (int variable = 0; variable < peers.length && fine; variable++) {
      fine = houses.spread(trail, variable, 0) && excludeFromPeers(variable);
    }
    return fine;
  }

  /** Opens a level. The last one must be fully propagated. */
  void beginLevel() {
    houses.save(trail.level);
    trail.beginLevel();
  }

  /** Forgets what is pending, after the trail has gone back to the end of a level. */
  void rewind() {
    houses.restore(trail.level);
    trail.settle();
    for (IntRing queue : queues) {
      while (!queue.isEmpty()) {
        queued[queue.take()] = false;
      }
    }
  }

  /** Returns false on a conflict. */
  boolean run(Run run) throws Stopped {
    int settled = -1;
    while (true) {
      while (!trail.changed.isEmpty()) {
        if (!spread(trail.changed.take(), settled)) {
          return false;
        }
      }
      if (houses.hasNarrowed()) {
        if (!houses.confine(trail)) {
          return false;
        }
        continue;
      }
      if (++calls % CALLS_PER_CHECKPOINT == 0) {
        run.checkpoint();
      }
      int next = next();
      if (next < 0) {
        return true;
      }
      queued[next] = false;
      Propagator propagator = propagators[next];
      if (applies(propagator) && !propagator.propagate(trail)) {
        return false;
      }
      settled = propagator.settlesAtOnce() ? next : -1;
    }
  }

  private int next() {
    for (IntRing queue : queues) {
      if (!queue.isEmpty()) {
        return queue.take();
      }
    }
    return -1;
  }

  private boolean applies(Propagator propagator) {
    for (int guard : propagator.guards) {
      if (trail.candidates[guard] != Literals.TRUE) {
        return false;
      }
    }
    return true;
  }

  /** Follows up a variable's removals. A settled propagator is not woken by its own. */
  private boolean spread(int variable, int settled) {
    int lost = trail.pending[variable];
    trail.pending[variable] = 0;
    int last = trail.latest[variable];
    int own =
        trail.reasons[last] == reasonOf(settled) && trail.removed[last] == lost ? settled : -1;
    int left = trail.candidates[variable];
    int[] waiting = subscribers[variable];
    for (int i = 0; i < waiting.length; i += 2) {
      if ((waiting[i + 1] & left) == 0 && waiting[i] != own) {
        enqueue(waiting[i]);
      }
    }
    return houses.spread(trail, variable, lost)
        && excludeFromPeers(variable)
        && clauses.propagate(variable, lost);
  }

  private boolean excludeFromPeers(int variable) {
    int left = trail.candidates[variable];
    if (CandidateTrail.isSingle(left)) {
      long cause = Literals.of(variable, ~left);
      for (int peer : peers[variable]) {
        if (!trail.remove(peer, left, CandidateTrail.FALSIFIED, cause)) {
          return false;
        }
      }
    }
    return true;
  }

  private void enqueue(int index) {
    if (!queued[index]) {
      queued[index] = true;
      queues[costs[index]].add(index);
    }
  }

  /** Adds to the blame why an entry of the trail removed these values. */
  void explain(int entry, int values, Blame blame) {
    int reason = trail.reasons[entry];
    if (reason == CandidateTrail.FALSIFIED) {
      blame.add(trail.details[entry]);
    } else if (reason >= 0) {
      clauses.explain(reason, trail.variables[entry], blame);
    } else {
      Propagator propagator = propagators[reasonOf(reason)];
      propagator.explain(trail, trail.variables[entry], values, (int) trail.details[entry], blame);
      for (int guard : propagator.guards) {
        blame.add(guard, Literals.FALSE);
      }
    }
  }

  /** Adds to the blame all that the removal which has just failed rests on. */
  void explainFailure(Blame blame) {
    int failed = trail.size;
    if (trail.variables[failed] != CandidateTrail.NO_VARIABLE) {
      blame.add(trail.variables[failed], ~trail.removed[failed]);
    }
    explain(failed, trail.removed[failed], blame);
  }

  /** Whether an entry can be explained without undoing those after it. */
  boolean explainsLater(int entry) {
    int reason = trail.reasons[entry];
    return reason < CandidateTrail.FALSIFIED
        ? propagators[reasonOf(reason)].explainsLater()
        : reason != CandidateTrail.ASSUMED;
  }
}
