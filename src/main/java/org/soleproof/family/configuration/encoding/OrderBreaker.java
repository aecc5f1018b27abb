package org.soleproof.family.configuration.encoding;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.soleproof.model.Constraint;
import org.soleproof.model.Ints;
import org.soleproof.model.ModelBuilder;
import org.soleproof.model.Variable;

/**
 * Breaks a symmetry of the placement model by ordering what its {@link Automorphisms#predecessors}
 * name.
 */
record OrderBreaker(ModelBuilder builder, List<Variable> nodes, int words) {
  /** Each node's word comes after that of its predecessor. */
  void orderNodes(int[] predecessors, boolean asSums) {
    int[] successors = Symmetries.successorCounts(predecessors);
    for (int node = 0; node < predecessors.length; node++) {
      // Implied, but only by counting, which is hard for clauses.
      if (successors[node] > 0) {
        builder.add(new Constraint.Clause(between(node, 0, words - successors[node])));
      }
      if (predecessors[node] >= 0 && asSums) {
        builder.add(
            new Constraint.Linear(
                List.of(nodes.get(node), nodes.get(predecessors[node])), Ints.of(1, -1), 1, words));
      } else if (predecessors[node] >= 0) {
        ascend(predecessors[node], node);
      }
    }
  }

  private void ascend(int lower, int higher) {
    for (int word = 0; word < words; word++) {
      builder.add(new Constraint.Clause(between(higher, word + 1, words).plus(-on(lower, word))));
      builder.add(new Constraint.Clause(between(lower, 0, word).plus(-on(higher, word))));
    }
  }

  /** Each word's node comes after that of its predecessor, in this sequence of the nodes. */
  void orderWords(int[] predecessors, int[] sequence) {
    int[] successors = Symmetries.successorCounts(predecessors);
    for (int word = 0; word < words; word++) {
      if (successors[word] > 0) {
        builder.add(new Constraint.Clause(onFirst(words - successors[word], sequence, word)));
      }
      for (int i = 0; predecessors[word] >= 0 && i < words; i++) {
        builder.add(
            new Constraint.Clause(
                onFirst(i, sequence, predecessors[word]).plus(-on(sequence[i], word))));
      }
    }
  }

  private Ints onFirst(int count, int[] sequence, int word) {
    return Ints.of(Arrays.copyOf(sequence, count)).map(node -> on(node, word));
  }

  private Ints between(int node, int firstWord, int endWord) {
    return Ints.of(IntStream.range(firstWord, endWord).map(word -> on(node, word)).toArray());
  }

  private int on(int node, int word) {
    return nodes.get(node).is(word + 1);
  }
}
