package org.soleproof.diagram;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.soleproof.document.Scalar;
import org.soleproof.model.Ints;
import org.soleproof.picture.Xy;

/**
 * The regular solids and the usual series of graphs. Vertices are numbered from 1, or are r1c1 and
 * so on in a grid.
 */
final class NamedGraphs {
  private static final List<String> FIXED =
      List.of("tetrahedron", "cube", "octahedron", "dodecahedron", "icosahedron", "petersen");
  private static final Pattern SERIES =
      Pattern.compile(
          "(path|cycle|complete) ?(\\d{1,4})|(grid|cylinder|torus) ?(\\d{1,4}) ?(?:x|×|by) ?(\\d{1,4})");
  private static final double STEP = 1.4;

  private final List<String> names = new ArrayList<>();
  private final List<Xy> spots = new ArrayList<>();
  private final List<Ints> edges = new ArrayList<>();

  private NamedGraphs() {}

  static DrawnGraph called(Scalar name, String what) {
    var graph = new NamedGraphs();
    String typed = Scalar.narrowed(name.word()).toLowerCase(Locale.ROOT);
    Matcher series = SERIES.matcher(typed);
    if (FIXED.contains(typed)) {
      graph.solid(typed);
    } else if (series.matches()) {
      boolean flat = series.group(1) == null;
      String kind = series.group(flat ? 3 : 1);
      int width = Integer.parseInt(series.group(flat ? 4 : 2));
      int height = flat ? Integer.parseInt(series.group(5)) : 1;
      boolean closed = List.of("cycle", "cylinder", "torus").contains(kind);
      if (width * height < 2 || (closed && width < 3) || (kind.equals("torus") && height < 3)) {
        throw name.place()
            .error(
                name.quoted() + " is too small: a graph needs an edge, and a ring three vertices");
      }
      GraphReader.requireRoom(
          (long) width * height,
          kind.equals("complete") ? width * (width - 1) / 2 : 0,
          what,
          name.place());
      graph.series(kind, width, height);
    } else {
      throw name.place()
          .error(
              what
                  + " cannot be "
                  + name.quoted()
                  + ". Give its edges, as in a-b b-c, or one of "
                  + String.join(", ", FIXED)
                  + ", path 5, cycle 5, complete 5, grid 4x3, cylinder 4x3 and torus 4x3");
    }
    return new DrawnGraph(new Diagram(graph.names, graph.edges), graph.spots);
  }

  /** As rings within each other, so that no edges of a solid cross. */
  private void solid(String name) {
    switch (name) {
      case "tetrahedron" -> {
        ring(3, 2, 0, 1);
        ring(1, 0, 0, 0);
        join(3, i -> i, i -> 3);
      }
      case "cube" -> {
        ring(4, 2.8, 0.5, 1);
        ring(4, 1.1, 0.5, 1);
        join(4, i -> i, i -> 4 + i);
      }
      case "petersen" -> {
        ring(5, 2.8, 0, 1);
        ring(5, 1.4, 0, 2);
        join(5, i -> i, i -> 5 + i);
      }
      case "octahedron" -> {
        ring(3, 3.6, 0, 1);
        ring(3, 0.9, 0.5, 1);
        join(6, i -> (i + 1) / 2 % 3, i -> 3 + i / 2);
      }
      case "dodecahedron" -> {
        ring(5, 4.2, 0, 1);
        ring(10, 2.5, 0, 1);
        ring(5, 1.1, 0.5, 1);
        join(10, i -> i % 2 * 15 + i / 2, i -> 5 + i);
      }
      default -> {
        ring(3, 7.5, 0, 1);
        ring(6, 2.4, 0, 1);
        ring(3, 0.9, 0.5, 1);
        join(9, i -> i / 3, i -> 3 + (i / 3 * 2 + i % 3 + 5) % 6);
        join(9, i -> 9 + i / 3, i -> 3 + (i / 3 * 2 + i % 3) % 6);
      }
    }
  }

  private void series(String kind, int width, int height) {
    double radius = STEP / 2 / Math.sin(Math.PI / width);
    if (kind.equals("cycle") || kind.equals("complete")) {
      ring(width, kind.equals("cycle") ? radius : radius * Math.max(1, width / 4.0), 0, 1);
      for (int skip = 2; kind.equals("complete") && skip < width; skip++) {
        int step = skip;
        join(width - step, i -> i, i -> i + step);
      }
      return;
    }
    for (int row = 0; row < height; row++) {
      int first = row * width;
      if (kind.equals("cylinder")) {
        ring(width, radius + row * STEP, 0, 1);
      } else {
        for (int column = 0; column < width; column++) {
          add(new Xy(column * STEP, row * STEP));
        }
        join(
            kind.equals("torus") ? width : width - 1, i -> first + i, i -> first + (i + 1) % width);
      }
    }
    join(
        width * (kind.equals("torus") ? height : height - 1),
        i -> i,
        i -> (i + width) % (width * height));
    for (int i = 0; !kind.equals("path") && i < names.size(); i++) {
      names.set(i, "r" + (i / width + 1) + "c" + (i % width + 1));
    }
  }

  /**
   * Adds vertices clockwise from the top, turned by a part of a step, and joins each to a later
   * one.
   */
  private void ring(int count, double radius, double phase, int skip) {
    int first = names.size();
    for (int i = 0; i < count; i++) {
      double angle = 2 * Math.PI * (i + phase) / count;
      add(new Xy(radius * Math.sin(angle), -radius * Math.cos(angle)));
    }
    join(skip == 0 ? 0 : count, i -> first + i, i -> first + (i + skip) % count);
  }

  private void add(Xy spot) {
    spots.add(spot);
    names.add(String.valueOf(spots.size()));
  }

  private void join(int count, IntUnaryOperator from, IntUnaryOperator to) {
    for (int i = 0; i < count; i++) {
      edges.add(Ints.of(from.applyAsInt(i), to.applyAsInt(i)));
    }
  }
}
