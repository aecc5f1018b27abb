package org.soleproof.backend.lcg.compile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.soleproof.backend.lcg.propagator.Combinations;

/** Which variables of a network never have the value of the same number. */
final class Distinctness {
  private static final BitSet NONE = new BitSet();

  private final List<BitSet> others = new ArrayList<>();
  private final List<int[]> houses = new ArrayList<>();

  /** The groups that were added, from which {@link #others} is made when it is first needed. */
  private final List<int[]> pending = new ArrayList<>();

  void add(int[] variables) {
    pending.add(variables);
  }

  void addHouse(int[] variables) {
    add(variables);
    houses.add(variables);
  }

  List<int[]> houses() {
    return houses;
  }

  private BitSet of(int variable) {
    while (!pending.isEmpty()) {
      int[] group = pending.remove(pending.size() - 1);
      BitSet members = setOf(group);
      for (int member : group) {
        while (others.size() <= member) {
          others.add(new BitSet(0));
        }
        others.get(member).or(members);
        others.get(member).clear(member);
      }
    }
    return variable < others.size() ? others.get(variable) : NONE;
  }

  boolean differ(int variable, int other) {
    return of(variable).get(other);
  }

  static BitSet setOf(int[] variables) {
    var set = new BitSet();
    for (int variable : variables) {
      set.set(variable);
    }
    return set;
  }

  private static int[] membersOf(BitSet set) {
    int[] members = new int[set.cardinality()];
    for (int i = 0, member = -1; i < members.length; i++) {
      member = members[i] = set.nextSetBit(member + 1);
    }
    return members;
  }

  /** Cuts variables into groups that differ within, taking the largest that it can find first. */
  List<int[]> partition(int[] variables) {
    List<int[]> groups = new ArrayList<>();
    for (int start = 0; start < variables.length; start += Long.SIZE) {
      int count = Math.min(Long.SIZE, variables.length - start);
      long[] differing = new long[count];
      for (int i = 0; i < count; i++) {
        BitSet set = of(variables[start + i]);
        for (int j = 0; j < count && !set.isEmpty(); j++) {
          differing[i] |= set.get(variables[start + j]) ? 1L << j : 0;
        }
      }
      for (long left = -1L >>> (Long.SIZE - count); left != 0; ) {
        long clique = largeClique(differing, left);
        left ^= clique;
        int[] group = new int[Long.bitCount(clique)];
        for (int i = 0; i < group.length; i++, clique &= clique - 1) {
          group[i] = variables[start + Long.numberOfTrailingZeros(clique)];
        }
        groups.add(group);
      }
    }
    return groups;
  }

  /** Grows a clique from each vertex, always by the one that leaves the most to choose from. */
  private static long largeClique(long[] neighbours, long among) {
    long best = 0;
    for (long seeds = among; seeds != 0; seeds &= seeds - 1) {
      long clique = 0;
      long open = among;
      int next = Long.numberOfTrailingZeros(seeds);
      if (Long.bitCount(neighbours[next] & among) < Long.bitCount(best)) {
        continue;
      }
      while (open != 0) {
        clique |= 1L << next;
        open &= neighbours[next];
        int most = -1;
        for (long rest = open; rest != 0; rest &= rest - 1) {
          int vertex = Long.numberOfTrailingZeros(rest);
          int degree = Long.bitCount(neighbours[vertex] & open);
          next = degree > most ? vertex : next;
          most = Math.max(most, degree);
        }
      }
      best = Long.bitCount(clique) > Long.bitCount(best) ? clique : best;
    }
    return best;
  }

  /** The propagator for variables that differ, and make up one of these sets of values. */
  Combinations cage(int[] members, int[] sets) {
    BitSet inside = setOf(members);
    var once = new BitSet();
    var twice = new BitSet();
    for (int member : members) {
      var again = (BitSet) once.clone();
      again.and(of(member));
      twice.or(again);
      once.or(of(member));
    }
    twice.andNot(inside);
    int[] outsiders = Arrays.copyOf(membersOf(twice), Math.min(Long.SIZE, twice.cardinality()));
    long[] differing = new long[members.length];
    for (int i = 0; i < members.length; i++) {
      for (int j = 0; j < outsiders.length; j++) {
        differing[i] |= differ(members[i], outsiders[j]) ? 1L << j : 0;
      }
    }
    int[] complement = {};
    for (int[] house : houses) {
      int shared = 0;
      for (int variable : house) {
        shared += inside.get(variable) ? 1 : 0;
      }
      if (shared == members.length) {
        BitSet rest = setOf(house);
        rest.andNot(inside);
        complement = membersOf(rest);
      }
    }
    return new Combinations(members, sets, outsiders, differing, complement);
  }
}
