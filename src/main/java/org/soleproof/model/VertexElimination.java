package org.soleproof.model;

import static org.soleproof.model.Constraint.Connected.ALWAYS;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.soleproof.model.Constraint.Cardinality;
import org.soleproof.model.Constraint.Connected;

/**
 * Connectivity as clauses, after Rankooh and Rintanen (AAAI 2022), for undirected graphs.
 *
 * <p>Vertices are removed by least degree. Two vertices are <em>joined</em> by their own edge, or
 * if both are joined to one that was removed before them. Each component then has exactly one
 * <em>root</em>, its last vertex, which is joined to no later one. Every helper is defined by
 * earlier literals, so none is circular and all are determined. A grid of n vertices takes about
 * n^1.5 clauses.
 */
public final class VertexElimination {
  private final IntSupplier newVariable;
  private final Consumer<int[]> clauses;

  /** For each vertex, the literals that join it to its remaining neighbours. */
  private final List<Map<Integer, Integer>> joined = new ArrayList<>();

  private final NavigableSet<Integer> remaining =
      new TreeSet<>(
          Comparator.<Integer>comparingInt(vertex -> joined.get(vertex).size())
              .thenComparingInt(vertex -> vertex));

  private VertexElimination(IntSupplier newVariable, Consumer<int[]> clauses) {
    this.newVariable = newVariable;
    this.clauses = clauses;
  }

  /** Writes the helpers' definitions, and returns what is left to say: at most one root. */
  public static Cardinality encode(
      Connected graph, IntSupplier newVariable, Consumer<int[]> clauses) {
    return new VertexElimination(newVariable, clauses).eliminate(graph);
  }

  private Cardinality eliminate(Connected graph) {
    Ints vertices = graph.vertices();
    vertices.stream().forEach(unused -> joined.add(new TreeMap<>()));
    for (Connected.Edge edge : graph.edges()) {
      join(
          edge.from(),
          edge.to(),
          edge.literal(),
          vertices.get(edge.from()),
          vertices.get(edge.to()));
    }
    IntStream.range(0, vertices.size()).forEach(remaining::add);
    var roots = new Ints.Builder();
    for (Integer next = remaining.pollFirst(); next != null; next = remaining.pollFirst()) {
      Map<Integer, Integer> links = joined.get(next);
      if (!links.containsValue(ALWAYS)) {
        IntStream alone = links.values().stream().mapToInt(link -> -link);
        roots.add(define(null, IntStream.concat(alone, IntStream.of(vertices.get(next)))));
      }
      remove(next);
    }
    return Cardinality.atMostOne(roots.build());
  }

  private void remove(int vertex) {
    var links = List.copyOf(joined.set(vertex, Map.of()).entrySet());
    // A vertex's degree is its key, which must not change while it is in the set.
    links.forEach(link -> remaining.remove(link.getKey()));
    for (int i = 0; i < links.size(); i++) {
      var link = links.get(i);
      joined.get(link.getKey()).remove(vertex);
      for (var other : links.subList(0, i)) {
        join(link.getKey(), other.getKey(), link.getValue(), other.getValue());
      }
    }
    links.forEach(link -> remaining.add(link.getKey()));
  }

  /** Adds one more way to join two vertices: when all these literals are true. */
  private void join(int one, int other, int... literals) {
    Integer before = joined.get(one).get(other);
    boolean always =
        (before != null && before == ALWAYS) || IntStream.of(literals).allMatch(l -> l == ALWAYS);
    int link = always ? ALWAYS : define(before, IntStream.of(literals));
    joined.get(one).put(other, link);
    joined.get(other).put(one, link);
  }

  /** A new variable that is true exactly when {@code either} is, or all of the conjuncts are. */
  private int define(@Nullable Integer either, IntStream conjuncts) {
    Ints all = Ints.of(conjuncts.filter(literal -> literal != ALWAYS).toArray());
    int result = newVariable.getAsInt();
    clauses.accept(all.map(literal -> -literal).plus(result).toArray());
    for (int literal : all.toArray()) {
      clauses.accept(
          either == null ? new int[] {-result, literal} : new int[] {-result, either, literal});
    }
    if (either != null) {
      clauses.accept(new int[] {-either, result});
    }
    return result;
  }
}
