package org.soleproof.family.configuration.encoding;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.soleproof.diagram.Automorphisms;

/**
 * Gives a model that breaks the words' symmetry H its solutions, which are classes under the nodes'
 * symmetry G. The placements that both groups together reach from one of them make |H|/|G| times as
 * many G-classes as H-classes. So both kinds are sorted, and each H-class, which is one answer of
 * the model, stands for the next |H|/|G| of the G-classes. Every solution then belongs to exactly
 * one answer.
 */
final class WordClasses {
  /** Each decoding goes through all pairs from the two groups. */
  private static final BigInteger MAX_PAIRS = BigInteger.ONE.shiftLeft(19);

  private final Symmetries symmetries;
  private final int share;

  WordClasses(Symmetries symmetries) {

    this.symmetries = symmetries;
    share = symmetries.ofWords().order().divide(symmetries.ofNodes().order()).intValueExact();
  }

  /** Whether this can be done, and gains anything. */
  static boolean suits(Symmetries symmetries) {
    BigInteger words = symmetries.ofWords().order();
    BigInteger nodes = symmetries.ofNodes().order();
    return symmetries.wordsHaveMore()
        && words.mod(nodes).signum() == 0
        && words.multiply(nodes).compareTo(MAX_PAIRS) <= 0;
  }

  int shareSize() {
    return share;
  }

  /** The solutions that an answer's placement stands for. */
  List<int[]> share(int[] wordAt) {
    List<int[]> exchanges = symmetries.ofWords().members();
    List<int[]> moves = symmetries.ofNodes().members();
    Function<int[], int[]> leastExchanged =
        placement ->
            least(exchanges.stream().map(exchange -> Automorphisms.compose(exchange, placement)));
    List<int[]> answers =
        sorted(
            moves.stream().map(move -> leastExchanged.apply(Automorphisms.compose(wordAt, move))));
    int rank = Collections.binarySearch(answers, leastExchanged.apply(wordAt), Arrays::compare);
    return solutions(wordAt, exchanges, moves).subList(rank * share, (rank + 1) * share);
  }

  /** The least member of each G-class that exchanging the words leads to. */
  private static List<int[]> solutions(int[] wordAt, List<int[]> exchanges, List<int[]> moves) {
    return sorted(
        exchanges.stream()
            .map(exchange -> Automorphisms.compose(exchange, wordAt))
            .map(
                placement ->
                    least(moves.stream().map(move -> Automorphisms.compose(placement, move)))));
  }

  private static int[] least(Stream<int[]> placements) {
    return placements.min(Arrays::compare).orElseThrow();
  }

  private static List<int[]> sorted(Stream<int[]> placements) {
    Set<int[]> distinct = new TreeSet<>(Arrays::compare);
    placements.forEach(distinct::add);
    return List.copyOf(distinct);
  }
}
