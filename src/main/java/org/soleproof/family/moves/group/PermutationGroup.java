package org.soleproof.family.moves.group;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.soleproof.diagram.Automorphisms;
import org.soleproof.stop.Deadline;

/**
 * The group that some permutations generate, as a chain of stabilisers (Knuth, Efficient
 * representation of perm groups, 1991). A permutation lists the image of each point.
 */
final class PermutationGroup {
  /** At each level, the generators that fix all earlier points. */
  private final List<List<int[]>> generators = new ArrayList<>();

  /** At each level and by the image of its point, one such member and its inverse. */
  private final List<Map<Integer, int[][]>> cosets = new ArrayList<>();

  PermutationGroup(int points, List<int[]> given) {
    int[] identity = IntStream.range(0, points).toArray();
    for (int level = 0; level < points; level++) {
      generators.add(new ArrayList<>());
      cosets.add(new HashMap<>(Map.of(level, new int[][] {identity, identity})));
    }
    given.forEach(generator -> extend(0, generator));
  }

  boolean contains(int[] permutation) {
    return sifts(0, permutation);
  }

  BigInteger order() {
    return cosets.stream()
        .map(level -> BigInteger.valueOf(level.size()))
        .reduce(BigInteger.ONE, BigInteger::multiply);
  }

  private boolean sifts(int from, int[] permutation) {
    int[] rest = permutation.clone();
    for (int level = from; level < rest.length; level++) {
      if (rest[level] != level) {
        int[][] coset = cosets.get(level).get(rest[level]);
        if (coset == null) {
          return false;
        }
        for (int point = level; point < rest.length; point++) {
          rest[point] = coset[1][rest[point]];
        }
      }
    }
    return true;
  }

  private void extend(int level, int[] generator) {
    Deadline.checkpoint();
    if (sifts(level, generator)) {
      return;
    }
    generators.get(level).add(generator);
    Deque<int[]> open = new ArrayDeque<>();
    cosets
        .get(level)
        .values()
        .forEach(coset -> open.add(Automorphisms.compose(generator, coset[0])));
    while (!open.isEmpty()) {
      int[] member = open.remove();
      int[][] coset = cosets.get(level).get(member[level]);
      if (coset != null) {
        extend(level + 1, Automorphisms.compose(coset[1], member));
      } else {
        cosets.get(level).put(member[level], new int[][] {member, Automorphisms.inverse(member)});
        generators.get(level).forEach(each -> open.add(Automorphisms.compose(each, member)));
      }
    }
  }

  static boolean isEven(int[] permutation) {
    var seen = new BitSet();
    int cycles = 0;
    for (int first = 0; first < permutation.length; first = seen.nextClearBit(first), cycles++) {
      for (int point = first; !seen.get(point); point = permutation[point]) {
        seen.set(point);
      }
    }
    return (permutation.length - cycles) % 2 == 0;
  }
}
