package org.soleproof.diagram;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.soleproof.model.Ints;

/**
 * Nodes, and lines through them. A graph is a diagram whose lines have two nodes each.
 *
 * @param lines indexes of nodes, ascending; repeated lines and those of one node are dropped
 */
public record Diagram(List<String> nodes, List<Ints> lines) {
  public static final int MAX_NODES = 256;
  public static final int MAX_LINES = 10_000;

  public Diagram {
    nodes = List.copyOf(nodes);
    lines = lines.stream().filter(line -> line.size() > 1).map(Ints::sorted).distinct().toList();
  }

  /** The diagram of these lines, with its nodes in the order of their first mention. */
  public static Diagram ofNamed(List<List<String>> lines) {
    Map<String, Integer> index = new LinkedHashMap<>();
    List<Ints> numbered = new ArrayList<>();
    for (List<String> line : lines) {
      line.forEach(node -> index.putIfAbsent(node, index.size()));
      numbered.add(Ints.copyOf(line.stream().map(index::get).toList()));
    }
    return new Diagram(List.copyOf(index.keySet()), numbered);
  }

  public int size() {
    return nodes.size();
  }

  public List<String> namesOn(Ints line) {
    return line.stream().mapToObj(nodes::get).toList();
  }

  /** For each node, the others that share a line with it. */
  public List<BitSet> neighbours() {
    List<BitSet> neighbours = Stream.generate(BitSet::new).limit(size()).toList();
    for (Ints line : lines) {
      var members = new BitSet();
      line.stream().forEach(members::set);
      line.stream().forEach(node -> neighbours.get(node).or(members));
    }
    for (int node = 0; node < size(); node++) {
      neighbours.get(node).clear(node);
    }
    return neighbours;
  }

  /** The lines as sets of bits, for a diagram of at most 64 nodes. */
  public long[] lineMasks() {
    if (size() > Long.SIZE) {
      throw new IllegalStateException(size() + " nodes do not fit a long");
    }
    long[] masks = new long[lines.size()];
    for (int i = 0; i < masks.length; i++) {
      for (int node : lines.get(i).toArray()) {
        masks[i] |= 1L << node;
      }
    }
    return masks;
  }

  /** The graph that joins two nodes if they share a line. */
  public Diagram pairs() {
    List<BitSet> neighbours = neighbours();
    List<Ints> edges = new ArrayList<>();
    for (int node = 0; node < size(); node++) {
      for (int earlier : neighbours.get(node).get(0, node).stream().toArray()) {
        edges.add(Ints.of(earlier, node));
      }
    }
    return new Diagram(nodes, edges);
  }
}
