package org.soleproof.family.configuration.encoding;

import java.util.BitSet;
import java.util.List;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.diagram.Automorphisms;
import org.soleproof.diagram.Diagram;
import org.soleproof.family.configuration.rules.Configuration;
import org.soleproof.model.Ints;
import org.soleproof.result.Symmetry;

/**
 * The two groups that act on placements. Neither leaves any placement as it is, because words and
 * nodes are all distinct, so each has orbits of one size.
 *
 * @param ofNodes the automorphisms under which placements count as one
 * @param ofWords the exchanges of words that keep which share a letter; they make different
 *     solutions, which need not be searched for
 */
public record Symmetries(Automorphisms ofNodes, Automorphisms ofWords) {
  public static Symmetries of(Configuration design, Symmetry convention, Run run) throws Stopped {
    Diagram diagram = design.diagram();
    return new Symmetries(
        convention == Symmetry.NONE
            ? Automorphisms.none(diagram.size())
            : Automorphisms.of(diagram, Ints.copyOf(design.fixed().keySet()), run),
        Automorphisms.of(design.kinship(), Ints.copyOf(design.fixed().values()), run));
  }

  boolean wordsHaveMore() {
    return ofWords.order().compareTo(ofNodes.order()) > 0;
  }

  /**
   * The nodes, each joined to as many earlier ones as can be. Any order would break the words'
   * symmetry; this one does so early in a search.
   */
  static int[] sequence(Diagram diagram) {
    List<BitSet> neighbours = diagram.neighbours();
    int[] scores = neighbours.stream().mapToInt(BitSet::cardinality).toArray();
    int[] sequence = new int[scores.length];
    for (int i = 0; i < sequence.length; i++) {
      int best = 0;
      for (int node = 0; node < scores.length; node++) {
        best = scores[node] > scores[best] ? node : best;
      }
      sequence[i] = best;
      scores[best] = Integer.MIN_VALUE;
      neighbours.get(best).stream().forEach(node -> scores[node] += scores.length);
    }
    return sequence;
  }

  /**
   * For each node, how many others must have a greater label under these {@link
   * Automorphisms#predecessors}.
   */
  static int[] successorCounts(int[] predecessors) {
    int[] counts = new int[predecessors.length];
    for (int predecessor : predecessors) {
      for (int node = predecessor; node >= 0; node = predecessors[node]) {
        counts[node]++;
      }
    }
    return counts;
  }
}
