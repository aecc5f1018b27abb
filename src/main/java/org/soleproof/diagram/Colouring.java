package org.soleproof.diagram;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.OptionalInt;
import org.soleproof.model.Ints;

/**
 * Colours of a diagram's nodes that no isomorphism can change. They are hashes, so they compare
 * across diagrams; a collision could only leave more candidates to try.
 */
public final class Colouring {
  private final int[][] lines;
  private final long[] colours;

  private Colouring(int[][] lines, long[] start) {
    this.lines = lines;
    long[] current = start;
    for (int cells = 0, more = cellCount(current); more > cells; more = cellCount(current)) {
      cells = more;
      long[] next = new long[current.length];
      refine(lines, current, next);
      current = next;
    }
    colours = current;
  }

  /** The colouring in which each pinned node stands alone. */
  static Colouring of(Diagram diagram, Ints pinned) {
    long[] start = new long[diagram.size()];
    for (int i = 0; i < pinned.size(); i++) {
      start[pinned.get(i)] = mix(i + 1L);
    }
    return new Colouring(diagram.lines().stream().map(Ints::toArray).toArray(int[][]::new), start);
  }

  /** One round of refinement: each node's next colour sums up its own and those along its lines. */
  public static void refine(int[][] lines, long[] colours, long[] next) {
    for (int node = 0; node < colours.length; node++) {
      next[node] = 3 * colours[node];
    }
    for (int[] line : lines) {
      long sum = line.length;
      for (int node : line) {
        sum += colours[node];
      }
      sum = mix(sum);
      for (int node : line) {
        next[node] += sum;
      }
    }
    for (int node = 0; node < next.length; node++) {
      next[node] = mix(next[node]);
    }
  }

  /** The output function of the SplitMix64 generator. */
  public static long mix(long value) {
    long z = value + 0x9E3779B97F4A7C15L;
    z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
    z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
    return z ^ (z >>> 31);
  }

  private static int cellCount(long[] colours) {
    long[] sorted = colours.clone();
    Arrays.sort(sorted);
    int cells = 0;
    for (int i = 0; i < sorted.length; i++) {
      cells += i == 0 || sorted[i] != sorted[i - 1] ? 1 : 0;
    }
    return cells;
  }

  /** The finer colouring in which this node stands alone. */
  Colouring singling(int node) {
    long[] start = colours.clone();
    start[node] = mix(~start[node]);
    return new Colouring(lines, start);
  }

  long at(int node) {
    return colours[node];
  }

  /** Equal for colourings that an isomorphism maps onto each other. */
  long fingerprint() {
    long sum = 0;
    for (long colour : colours) {
      sum += colour;
    }
    return sum;
  }

  /**
   * The first node of the commonest colour, unless all differ. Singling out a node of a rare colour
   * tells little in a projective plane, where it would walk along one line.
   */
  OptionalInt commonest() {
    int best = -1;
    int most = 1;
    for (int node = 0; node < colours.length; node++) {
      int alike = 0;
      for (long colour : colours) {
        alike += colour == colours[node] ? 1 : 0;
      }
      if (alike > most) {
        best = node;
        most = alike;
      }
    }
    return best < 0 ? OptionalInt.empty() : OptionalInt.of(best);
  }

  boolean isKeptBy(int[] permutation) {
    for (int node = 0; node < colours.length; node++) {
      if (colours[permutation[node]] != colours[node]) {
        return false;
      }
    }
    return true;
  }

  /** Some map onto the other's nodes that keeps colours and moves as little as it can. */
  Optional<int[]> pairWith(Colouring other) {
    int[] image = new int[colours.length];
    var open = new BitSet();
    for (int node = 0; node < colours.length; node++) {
      image[node] = node;
      open.set(node, colours[node] != other.colours[node]);
    }
    for (int node : open.stream().toArray()) {
      int partner = open.nextSetBit(0);
      while (partner >= 0 && other.colours[partner] != colours[node]) {
        partner = open.nextSetBit(partner + 1);
      }
      if (partner < 0) {
        return Optional.empty();
      }
      image[node] = partner;
      open.clear(partner);
    }
    return Optional.of(image);
  }
}
