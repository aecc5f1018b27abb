package org.soleproof.backend.choco;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.BoolVar;
import org.chocosolver.solver.variables.UndirectedGraphVar;
import org.chocosolver.util.objects.graphs.UndirectedGraph;
import org.chocosolver.util.objects.setDataStructures.SetType;
import org.soleproof.model.Constraint.Connected;
import org.soleproof.model.Ints;

/** Connectivity on one of Choco's graph variables, which the literals determine. */
final class ChocoGraph {
  private final Model choco;
  private final IntFunction<BoolVar> flags;

  ChocoGraph(Model choco, IntFunction<BoolVar> flags) {
    this.choco = choco;
    this.flags = flags;
  }

  void post(Connected graph) {
    int size = graph.vertices().size();
    if (size < 2) {
      return;
    }
    // A graph variable has no parallel edges, and an edge there forces its ends.
    Map<Ints, List<BoolVar>> joining = new LinkedHashMap<>();
    for (Connected.Edge edge : graph.edges()) {
      joining
          .computeIfAbsent(Ints.of(edge.from(), edge.to()).sorted(), unused -> new ArrayList<>())
          .add(
              all(
                  edge.literal(),
                  graph.vertices().get(edge.from()),
                  graph.vertices().get(edge.to())));
    }
    var least = new UndirectedGraph(choco, size, SetType.BITSET, SetType.SMALLBIPARTITESET, false);
    var most = new UndirectedGraph(choco, size, SetType.BITSET, SetType.SMALLBIPARTITESET, false);
    IntStream.range(0, size).forEach(most::addNode);
    joining.keySet().forEach(ends -> most.addEdge(ends.get(0), ends.get(1)));
    UndirectedGraphVar used = choco.graphVar("graph", least, most);
    choco
        .nodesChanneling(
            used, graph.vertices().stream().mapToObj(this::all).toArray(BoolVar[]::new))
        .post();
    joining.forEach(
        (ends, ways) -> {
          BoolVar any = ways.size() == 1 ? ways.get(0) : choco.boolVar();
          if (ways.size() > 1) {
            choco.max(any, ways.toArray(BoolVar[]::new)).post();
          }
          choco.edgeChanneling(used, any, ends.get(0), ends.get(1)).post();
        });
    choco.connected(used).post();
  }

  /** A new Boolean, so that no propagator gets one twice, that is true where all of these are. */
  private BoolVar all(int... literals) {
    BoolVar[] needed =
        IntStream.of(literals)
            .filter(literal -> literal != Connected.ALWAYS)
            .distinct()
            .mapToObj(flags)
            .toArray(BoolVar[]::new);
    BoolVar all = choco.boolVar();
    (needed.length == 0 ? choco.arithm(all, "=", 1) : choco.min(all, needed)).post();
    return all;
  }
}
