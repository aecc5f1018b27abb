package org.soleproof.family.decomposition;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.soleproof.diagram.DrawnGraph;
import org.soleproof.model.Ints;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Pen;
import org.soleproof.picture.Polygon;
import org.soleproof.picture.Xy;

/** A graph with its copies, each in a colour and with a number on its edges. */
final class GraphDrawing {
  private static final double SPOT = 0.19;

  private GraphDrawing() {}

  static Drawing of(DrawnGraph graph, List<Ints> copies) {
    Drawing whole =
        Drawing.inPrint(
            drawing -> {
              for (int edge = 0; edge < graph.edges().size(); edge++) {
                drawing.line(graph.route(edge), Pen.line(Pen.GREY, 0.035));
                drawing.spot(
                    graph.nameOf(edge),
                    Polygon.box(
                        middle(graph, edge).x() - SPOT,
                        middle(graph, edge).y() - SPOT,
                        2 * SPOT,
                        2 * SPOT));
              }
              for (int copy = 0; copy < copies.size(); copy++) {
                for (int edge : copies.get(copy).toArray()) {
                  drawing.line(graph.route(edge), Pen.line(Pen.shade(copy), 0.16));
                  drawing.circle(middle(graph, edge), 0.17, Pen.solid(Pen.shade(copy)));
                  drawing.boldText(middle(graph, edge), String.valueOf(copy + 1), 0.24, Pen.INK);
                }
              }
              for (int vertex = 0; vertex < graph.vertices().size(); vertex++) {
                String name = graph.vertices().get(vertex);
                drawing.circle(
                    graph.spots().get(vertex), 0.25, Pen.line(Pen.INK, 0.03).filled(Pen.PAPER));
                drawing.text(
                    graph.spots().get(vertex), name, Drawing.sizeToFit(name, 0.26, 0.44), Pen.INK);
              }
            });
    whole.key(
        IntStream.range(0, copies.size())
            .mapToObj(
                copy ->
                    (copy + 1)
                        + ": "
                        + copies.get(copy).stream()
                            .mapToObj(graph::nameOf)
                            .collect(Collectors.joining(" ")))
            .toList());
    return whole;
  }

  /** A little off the very middle, where crossing edges would hide each other's number. */
  private static Xy middle(DrawnGraph graph, int edge) {
    List<Xy> route = graph.route(edge);
    Xy from = route.get(0);
    return route.size() > 2
        ? route.get(route.size() / 3)
        : from.plus(0.44 * (route.get(1).x() - from.x()), 0.44 * (route.get(1).y() - from.y()));
  }

  static Drawing loose(DrawnGraph piece) {
    var full = new Drawing();
    IntStream.range(0, piece.edges().size())
        .forEach(edge -> full.line(piece.route(edge), Pen.line(Pen.INK, 0.08)));
    piece.spots().forEach(vertex -> full.circle(vertex, 0.18, Pen.solid(Pen.INK)));
    var small = new Drawing();
    small.include(full, new Xy(0, 0), 0.5);
    return small;
  }
}
