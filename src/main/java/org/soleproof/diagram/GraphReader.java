package org.soleproof.diagram;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.soleproof.document.Node;
import org.soleproof.document.Place;
import org.soleproof.document.Scalar;
import org.soleproof.picture.Numbers;

/** Reads a graph as its edges, such as {@code a-b b-c}, or by a name, such as {@code grid 3x4}. */
public final class GraphReader {
  private static final Pattern VERTEX = Pattern.compile("[\\p{L}\\p{N}_']{1,20}");

  private GraphReader() {}

  /** The key's value, which may also be a list of edges or of chains such as {@code a-b-c}. */
  public static DrawnGraph read(Node node, String what) {
    if (node instanceof Scalar name && !typed(name).contains("-")) {
      return NamedGraphs.called(name, what);
    }
    List<List<String>> edges = new ArrayList<>();
    Set<Set<String>> seen = new HashSet<>();
    Set<String> vertices = new HashSet<>();
    for (Node item : node.items()) {
      for (String chain :
          Pattern.compile("[\\s,;]+")
              .splitAsStream(typed(item.scalar("each edge of " + what)))
              .toList()) {
        List<String> ends = List.of(chain.split("-", -1));
        if (ends.size() < 2 || !ends.stream().allMatch(VERTEX.asMatchPredicate())) {
          throw item.place()
              .error(
                  what
                      + " has "
                      + Scalar.quote(chain)
                      + ", but an edge is two names with a hyphen between, as in a-b");
        }
        for (int i = 1; i < ends.size(); i++) {
          List<String> edge = ends.subList(i - 1, i + 1);
          if (edge.get(0).equals(edge.get(1))) {
            throw item.place().error(what + " joins " + edge.get(0) + " to itself");
          }
          if (!seen.add(Set.copyOf(edge))) {
            throw item.place().error(what + " has the edge " + String.join("-", edge) + " twice");
          }
          edges.add(edge);
          vertices.addAll(edge);
          requireRoom(vertices.size(), edges.size(), what, item.place());
        }
      }
    }
    if (edges.isEmpty()) {
      throw node.place().error(what + " has no edge");
    }
    return new DrawnGraph(Diagram.ofNamed(edges), List.of());
  }

  /** Word processors make hyphens into dashes, and people put spaces round them. */
  private static String typed(Scalar value) {
    return Scalar.narrowed(value.word()).replaceAll("\\h?[-‐‑–—−]{1,2}\\h?", "-");
  }

  static void requireRoom(long vertices, long edges, String what, Place place) {
    if (vertices > Diagram.MAX_NODES || edges > Diagram.MAX_LINES) {
      throw place.error(
          what
              + " is past the limit of "
              + Diagram.MAX_NODES
              + " vertices and "
              + Numbers.grouped(Diagram.MAX_LINES)
              + " edges");
    }
  }
}
