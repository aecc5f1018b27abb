package org.soleproof.family.cover;

import static org.soleproof.family.cover.BruteForce.choices;
import static org.soleproof.family.cover.BruteForce.counted;
import static org.soleproof.family.cover.BruteForce.cuts;
import static org.soleproof.family.cover.BruteForce.dihedral;

import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.campaign.Answer;
import org.soleproof.campaign.Edits;
import org.soleproof.campaign.PlainSample;
import org.soleproof.campaign.Question;
import org.soleproof.campaign.Sample;
import org.soleproof.result.Symmetry;

/** Small dissections, decompositions and lights. Each key of a design is one line. */
public final class CoverSamples {
  private CoverSamples() {}

  public static Sample lights(Random random) {
    int modulus = Edits.pick(List.of(2, 3, 4, 6), random);
    List<Integer> start = random.ints(random.nextInt(1, 4), 0, modulus).boxed().toList();
    List<List<Integer>> buttons =
        Stream.generate(
                () -> random.ints(random.nextInt(1, 4), 1, start.size() + 1).boxed().toList())
            .limit(random.nextInt(1, 5))
            .toList();
    long count =
        choices(
                Collections.nCopies(buttons.size(), IntStream.range(0, modulus).boxed().toList()),
                presses -> true)
            .filter(
                presses ->
                    IntStream.range(0, start.size())
                        .allMatch(
                            light ->
                                (start.get(light)
                                            + IntStream.range(0, buttons.size())
                                                .map(
                                                    button ->
                                                        presses.get(button)
                                                            * Collections.frequency(
                                                                buttons.get(button), light + 1))
                                                .sum())
                                        % modulus
                                    == 0))
            .count();
    return new PlainSample(
        "family: lights\nmodulus: %d\nstart: %s\nbuttons: %s\n".formatted(modulus, start, buttons),
        List.of(Question.count(Symmetry.NONE, () -> Answer.ofCounts(count, count))));
  }

  public static Sample graph(Random random) {
    int size = random.nextInt(4, 6);
    Set<Set<Integer>> edges =
        IntStream.range(1, size)
            .boxed()
            .flatMap(to -> random.ints(3, 0, to).mapToObj(from -> Set.of(from, to)))
            .collect(Collectors.toSet());
    boolean fold = random.nextBoolean();
    // Their numbers of edges differ, so a part tells its piece.
    List<String> pieces =
        List.of(
            Edits.pick(List.of("0-1 1-2", "0-1 2-3"), random),
            Edits.pick(List.of("0-1 1-2 2-3", "0-1 0-2 0-3", "0-1 1-2 0-2"), random));
    List<Integer> vertices = IntStream.range(0, size).boxed().toList();
    List<Set<Set<Set<Integer>>>> parts =
        pieces.stream()
            .map(
                piece ->
                    choices(
                            Collections.nCopies(piece.contains("3") ? 4 : 3, vertices),
                            images -> fold || Set.copyOf(images).size() == images.size())
                        .map(
                            images ->
                                Stream.of(piece.split(" ", -1))
                                    .map(
                                        edge ->
                                            Set.copyOf(
                                                List.of(
                                                    images.get(edge.charAt(0) - '0'),
                                                    images.get(edge.charAt(2) - '0'))))
                                    .collect(Collectors.toSet()))
                        .filter(
                            part ->
                                part.size() == (piece.length() + 1) / 4 && edges.containsAll(part))
                        .collect(Collectors.toSet()))
            .toList();
    List<Integer> most = List.of(random.nextInt(3), 9);
    List<UnaryOperator<Set<Set<Set<Integer>>>>> group =
        choices(
                Collections.nCopies(size, vertices),
                images -> Set.copyOf(images).size() == images.size())
            .<UnaryOperator<Set<Integer>>>map(
                images -> edge -> edge.stream().map(images::get).collect(Collectors.toSet()))
            .filter(image -> edges.stream().map(image).allMatch(edges::contains))
            .map(BruteForce::moving)
            .toList();
    return counted(
        "family: decomposition\ngraph: %s\nfold: %s\npieces: [{edges: %s, count: 0-%d}, {edges: %s, count: any}]\n"
            .formatted(
                edges.stream()
                    .map(edge -> Collections.min(edge) + "-" + Collections.max(edge))
                    .sorted()
                    .toList(),
                fold,
                pieces.get(0),
                most.get(0),
                pieces.get(1)),
        cuts(edges, parts, most),
        group,
        index -> true);
  }

  /** A 2x2 board, known by four points in each unit square. Coordinates are in quarters. */
  public static Sample polygons(Random random) {
    List<int[]> shapes =
        Edits.shuffled(
                List.of(
                    new int[] {0, 0, 1, 0, 0, 1},
                    new int[] {0, 0, 2, 0, 1, 1},
                    new int[] {0, 0, 2, 0, 0, 2},
                    new int[] {0, 0, 1, 0, 2, 1, 1, 1},
                    new int[] {0, 0, 2, 0, 1, 1, 0, 1},
                    new int[] {0, 0, 1, 0, 1, 1, 0, 1}),
                random)
            .subList(0, 3);
    List<Integer> most = random.ints(3, 1, 3).boxed().toList();
    boolean flip = random.nextBoolean();
    Set<List<Integer>> points =
        IntStream.range(0, 64)
            .filter(i -> (i % 8 % 4 == 2 && i / 8 % 2 == 1) || (i / 8 % 4 == 2 && i % 2 == 1))
            .mapToObj(i -> List.of(i % 8, i / 8))
            .collect(Collectors.toSet());
    UnaryOperator<List<Integer>> turn = point -> List.of(8 - point.get(1), point.get(0));
    UnaryOperator<List<Integer>> mirror = point -> List.of(8 - point.get(0), point.get(1));
    List<UnaryOperator<List<Integer>>> motions = dihedral(turn, 4, mirror);
    List<Set<Set<List<Integer>>>> parts = new ArrayList<>();
    for (int[] shape : shapes) {
      parts.add(new HashSet<>());
      for (int way = 0; way < (flip ? 8 : 4) * 9; way++) {
        var outline = new Path2D.Double();
        for (int i = 0; i < shape.length; i += 2) {
          List<Integer> corner =
              motions
                  .get(way / 9)
                  .apply(List.of(4 * (shape[i] + way % 3), 4 * (shape[i + 1] + way / 3 % 3)));
          if (i == 0) {
            outline.moveTo(corner.get(0), corner.get(1));
          } else {
            outline.lineTo(corner.get(0), corner.get(1));
          }
        }
        if (new Rectangle2D.Double(0, 0, 8, 8).contains(outline.getBounds2D())) {
          parts
              .get(parts.size() - 1)
              .add(
                  points.stream()
                      .filter(point -> outline.contains(point.get(0), point.get(1)))
                      .collect(Collectors.toSet()));
        }
      }
    }
    return counted(
        "family: packing\nboard: 2x2\nflip: "
            + flip
            + "\npieces: "
            + IntStream.range(0, 3)
                .mapToObj(
                    piece ->
                        "{polygon: "
                            + Arrays.toString(shapes.get(piece))
                            + ", count: 0-"
                            + most.get(piece)
                            + "}")
                .toList()
            + "\n",
        cuts(points, parts, most),
        motions.stream().map(BruteForce::moving).toList(),
        index -> index < 4);
  }
}
