package org.soleproof.diagram;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.document.Mapping;
import org.soleproof.document.Node;
import org.soleproof.document.Resources;
import org.soleproof.document.Yaml;
import org.soleproof.model.Ints;
import org.soleproof.picture.Xy;

/**
 * One of the diagrams in {@code models/diagrams}.
 *
 * @param name what design files call it
 * @param title what people call it
 * @param spots where to draw each node
 */
public record NamedDiagram(String name, String title, Diagram diagram, List<Xy> spots) {
  /** A named diagram, and its layout of another diagram that is a relabelling of it. */
  public record Likeness(NamedDiagram named, DiagramLayout layout) {
    /** The drawing as rows of text with these labels on its nodes; no rows if they do not fit. */
    public List<String> asText(List<String> labels) {
      return LineDrawing.of(layout, labels);
    }
  }

  private static final int SMALLEST = 7;

  /** The (n,3) configurations, by n. */
  private static final List<List<String>> BY_SIZE =
      List.of(
          List.of("fano"),
          List.of("moebius-kantor"),
          List.of("pappus", "mousetrap", "obeirne"),
          List.of(
              "desargues",
              "ten-24",
              "ten-12",
              "ten-10",
              "ten-6",
              "ten-4a",
              "ten-4b",
              "ten-3a",
              "ten-3b",
              "ten-2"));

  public static final List<String> NAMES = BY_SIZE.stream().flatMap(List::stream).toList();

  private static final Map<String, NamedDiagram> LOADED = new ConcurrentHashMap<>();

  /** The diagram of this name, however its accents, apostrophes and dashes are typed. */
  public static Optional<NamedDiagram> called(String typed) {
    return NAMES.stream()
        .filter(name -> bare(name).equals(bare(typed)))
        .findFirst()
        .map(NamedDiagram::get);
  }

  private static String bare(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKD)
        .toLowerCase(Locale.ROOT)
        .replaceAll("[^\\p{L}\\p{N}]", "")
        .replace("oe", "o");
  }

  /** The named diagram that this one is a relabelling of, if any. */
  public static Optional<Likeness> like(Diagram diagram, Run run) throws Stopped {
    int index = diagram.size() - SMALLEST;
    if (index < 0
        || index >= BY_SIZE.size()
        || diagram.lines().size() != diagram.size()
        || diagram.lines().stream().anyMatch(line -> line.size() != 3)) {
      return Optional.empty();
    }
    for (String name : BY_SIZE.get(index)) {
      NamedDiagram named = get(name);
      // Not any isomorphism will do for the diagram itself: its nodes must be drawn where their
      // names are.
      Optional<int[]> images =
          named.diagram.equals(diagram)
              ? Optional.of(IntStream.range(0, diagram.size()).toArray())
              : Isomorphisms.find(diagram, named.diagram, run);
      if (images.isPresent()) {
        return Optional.of(
            new Likeness(
                named,
                new DiagramLayout(
                    diagram, Arrays.stream(images.get()).mapToObj(named.spots::get).toList())));
      }
    }
    return Optional.empty();
  }

  /** The stored layout of the named diagram that this one is like, if any. */
  public static Optional<DiagramLayout> layout(Diagram diagram) {
    try {
      return like(diagram, new Run(1, 0, Optional.empty())).map(Likeness::layout);
    } catch (Stopped interrupted) {
      return Optional.empty();
    }
  }

  /** That drawing as text with these labels on its nodes, or else no rows. */
  public static List<String> asText(Diagram diagram, List<String> labels) {
    return layout(diagram).map(layout -> LineDrawing.of(layout, labels)).orElse(List.of());
  }

  private static NamedDiagram get(String name) {
    return LOADED.computeIfAbsent(name, NamedDiagram::load);
  }

  private static NamedDiagram load(String name) {
    String resource = "/org/soleproof/models/diagrams/" + name + ".yaml";

    var file =
        (Mapping)
            new Yaml.Document(resource, 1, Resources.text(NamedDiagram.class, resource)).parse();
    List<List<String>> rows = rows(file.require("nodes"));
    List<String> nodes = rows.stream().map(row -> row.get(0)).toList();
    List<Ints> lines =
        rows(file.require("lines")).stream()
            .map(line -> Ints.copyOf(line.stream().map(nodes::indexOf).toList()))
            .toList();
    List<Xy> spots =
        rows.stream()
            .map(row -> new Xy(Double.parseDouble(row.get(1)), Double.parseDouble(row.get(2))))
            .toList();
    return new NamedDiagram(
        name, file.textAt("title").orElseThrow(), new Diagram(nodes, lines), spots);
  }

  private static List<List<String>> rows(Node table) {
    return table.items().stream()
        .map(row -> row.items().stream().map(cell -> cell.scalar("a cell").text()).toList())
        .toList();
  }
}
