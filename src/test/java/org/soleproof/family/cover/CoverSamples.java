package org.soleproof.family.cover;

import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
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

/**
 * Small tilings, towers, dissections, decompositions and lights, counted by plain recursion. Each
 * key of a design is one line.
 */
public final class CoverSamples {
  private CoverSamples() {}

  /** The group's members map a solution to what may be another, and its rotations come first. */
  private static <S> Sample counted(
      String text, Set<S> solutions, List<UnaryOperator<S>> group, Predicate<Integer> isRotation) {
    return new PlainSample(
        text,
        Question.counts(
            symmetry ->
                Answer.ofCounts(
                    solutions.stream()
                        .map(
                            solution ->
                                IntStream.range(0, symmetry == Symmetry.NONE ? 1 : group.size())
                                    .filter(
                                        index ->
                                            symmetry != Symmetry.ROTATIONS
                                                || isRotation.test(index))
                                    .mapToObj(index -> group.get(index).apply(solution))
                                    .filter(solutions::contains)
                                    .collect(Collectors.toSet()))
                        .distinct()
                        .count(),
                    solutions.size())));
  }

  /** Every choice of one item from each list that passes a test of its beginnings. */
  private static <T> Stream<List<T>> choices(
      List<? extends Collection<T>> lists, Predicate<List<T>> fits) {
    List<List<T>> found = List.of(List.of());
    for (Collection<T> list : lists) {
      found =
          found.stream()
              .flatMap(
                  start ->
                      list.stream()
                          .map(item -> Stream.concat(start.stream(), Stream.of(item)).toList()))
              .filter(fits)
              .toList();
    }
    return found.stream();
  }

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

  private static String turned(String tile) {
    return tile.charAt(3) + tile.substring(0, 3);
  }

  /**
   * A tile is four letters. With halves, a small letter meets its capital; with strands, each tile
   * has one through its x's.
   */
  public static Sample tiles(Random random) {
    int width = random.nextInt(2, 4);
    int sort = random.nextInt(3);
    String letters = List.of("ABC", "AaBb", "xx.").get(sort);
    boolean border = sort == 2 || random.nextBoolean();
    char rim = sort == 2 ? '.' : 'A';
    IntUnaryOperator mate = side -> sort == 1 ? side ^ ' ' : side;
    List<String> planted = new ArrayList<>();
    for (int cell = 0; cell < 2 * width; cell++) {
      char[] sides = new char[4];
      boolean[] outer = {cell < width, cell % width == width - 1, cell >= width, cell % width == 0};
      for (int side = 0; side < 4; side++) {
        sides[side] =
            border && outer[side] ? rim : letters.charAt(random.nextInt(letters.length()));
      }
      sides[0] =
          outer[0] || random.nextInt(12) == 0
              ? sides[0]
              : (char) mate.applyAsInt(planted.get(cell - width).charAt(2));
      sides[3] = outer[3] ? sides[3] : (char) mate.applyAsInt(planted.get(cell - 1).charAt(1));
      planted.add(new String(sides));
    }
    int spare = border && random.nextInt(3) == 0 ? 2 : 1;
    int components = sort == 2 && spare == 1 && random.nextBoolean() ? random.nextInt(1, 3) : -1;
    UnaryOperator<String> least =
        tile ->
            Stream.iterate(tile, CoverSamples::turned).limit(4).sorted().findFirst().orElseThrow();
    List<String> stock = planted.stream().map(least).toList();
    Set<String> faces =
        planted.stream()
            .flatMap(tile -> Stream.iterate(tile, CoverSamples::turned).limit(4))
            .collect(Collectors.toSet());
    Set<List<String>> solutions =
        choices(
                Collections.nCopies(planted.size(), faces),
                laid -> {
                  int cell = laid.size() - 1;
                  String tile = laid.get(cell);
                  return laid.stream().map(least).filter(least.apply(tile)::equals).count()
                          <= (long) spare * Collections.frequency(stock, least.apply(tile))
                      && (cell < width
                          ? !border || tile.charAt(0) == rim
                          : tile.charAt(0) == mate.applyAsInt(laid.get(cell - width).charAt(2))
                              && (!border || tile.charAt(2) == rim))
                      && (cell % width == 0
                          ? !border || tile.charAt(3) == rim
                          : tile.charAt(3) == mate.applyAsInt(laid.get(cell - 1).charAt(1)))
                      && (!border || cell % width < width - 1 || tile.charAt(1) == rim);
                })
            .filter(laid -> components < 0 || components == components(laid, width))
            .collect(Collectors.toSet());
    UnaryOperator<List<String>> mirror =
        laid ->
            IntStream.range(0, laid.size())
                .mapToObj(cell -> laid.get(cell / width * width + width - 1 - cell % width))
                .map(tile -> "" + tile.charAt(0) + tile.charAt(3) + tile.charAt(2) + tile.charAt(1))
                .toList();
    UnaryOperator<List<String>> turn =
        laid ->
            width == 2
                ? IntStream.of(2, 0, 3, 1).mapToObj(laid::get).map(CoverSamples::turned).toList()
                : Edits.reversed(laid).stream().map(tile -> turned(turned(tile))).toList();
    int turns = width == 2 ? 4 : 2;
    Function<String, String> key =
        tile ->
            sort == 2
                ? "paths: ["
                    + IntStream.range(0, 4)
                        .filter(side -> tile.charAt(side) == 'x')
                        .mapToObj(side -> "NESW".substring(side, side + 1))
                        .collect(Collectors.joining())
                    + "]"
                : "sides: "
                    + tile.chars()
                        .mapToObj(
                            side ->
                                Character.toString(Character.toUpperCase(side))
                                    + (sort == 0 ? "" : side < 'a' ? "+" : "-"))
                        .collect(Collectors.joining(" "));
    String text =
        "family: edges\nboard: "
            + width
            + "x2\n"
            + (sort == 2
                ? ""
                : "match: "
                    + (sort == 1 ? "halves" : "same")
                    + (border ? "\nborder: A" + (sort == 1 ? "+" : "") : "")
                    + "\n")
            + (components < 0 ? "" : "components: " + components + "\n")
            + "tiles: "
            + planted.stream()
                .map(tile -> "{" + key.apply(tile) + (spare > 1 ? ", count: 0-2}" : "}"))
                .toList()
            + "\n";
    return counted(text, solutions, dihedral(turn, turns, mirror), index -> index < turns);
  }

  private static <S> List<UnaryOperator<S>> dihedral(
      UnaryOperator<S> turn, int turns, UnaryOperator<S> mirror) {
    return IntStream.range(0, 2 * turns)
        .<UnaryOperator<S>>mapToObj(
            index ->
                solution ->
                    Stream.iterate(index < turns ? solution : mirror.apply(solution), turn)
                        .skip(index % turns)
                        .findFirst()
                        .orElseThrow())
        .toList();
  }

  private static long components(List<String> laid, int width) {
    int[] set = IntStream.range(0, laid.size()).toArray();
    for (int step = 0; step < laid.size() * laid.size(); step++) {
      int cell = step % laid.size();
      for (int other :
          new int[] {
            laid.get(cell).charAt(1) == 'x' ? cell + 1 : cell,
            laid.get(cell).charAt(2) == 'x' ? cell + width : cell
          }) {
        set[cell] = Math.min(set[cell], set[other]);
        set[other] = set[cell];
      }
    }
    return IntStream.range(0, laid.size())
        .filter(cell -> laid.get(cell).contains("x") && set[cell] == cell)
        .count();
  }

  /** Each cube has a top of its own or is drawn again, so that no two are alike. */
  public static Sample tower(Random random) {
    List<String> cubes =
        IntStream.range(0, 4)
            .mapToObj(
                cube ->
                    random
                        .ints(6, 0, 4)
                        .mapToObj(colour -> "RGBW".substring(colour, colour + 1))
                        .collect(Collectors.joining()))
            .toList();
    if (cubes.stream().map(cube -> cube.chars().sorted().boxed().toList()).distinct().count()
        < cubes.size()) {
      return tower(random);
    }
    UnaryOperator<String> mirror = ring -> new StringBuilder(ring).reverse().toString();
    List<Set<String>> rings =
        cubes.stream()
            .map(
                cube ->
                    Stream.of("0123", "0425", "1435")
                        .map(
                            faces ->
                                faces
                                    .chars()
                                    .mapToObj(face -> cube.substring(face - '0', face - '0' + 1))
                                    .collect(Collectors.joining()))
                        .flatMap(
                            ring ->
                                dihedral(CoverSamples::turned, 4, mirror).stream()
                                    .map(motion -> motion.apply(ring)))
                        .collect(Collectors.toSet()))
            .toList();
    Set<List<String>> solutions =
        choices(
                rings,
                tower ->
                    IntStream.range(0, 4)
                        .allMatch(
                            side ->
                                tower.stream().map(ring -> ring.charAt(side)).distinct().count()
                                    == tower.size()))
            .collect(Collectors.toSet());
    return counted(
        "family: edges\ncubes: " + cubes + "\n",
        solutions,
        dihedral(
            tower -> tower.stream().map(CoverSamples::turned).toList(),
            4,
            tower -> tower.stream().map(mirror).toList()),
        index -> true);
  }

  /** The ways to cut some things into parts, where each list of parts may be used so often. */
  private static <T> Set<Set<Set<T>>> cuts(
      Set<T> left, List<Set<Set<T>>> parts, List<Integer> most) {
    Set<Set<Set<T>>> found = new HashSet<>(left.isEmpty() ? Set.of(Set.of()) : Set.of());
    for (int piece = 0; piece < parts.size() && !left.isEmpty(); piece++) {
      List<Integer> fewer = new ArrayList<>(most);
      fewer.set(piece, most.get(piece) - 1);
      for (Set<T> part : parts.get(piece)) {
        if (most.get(piece) > 0
            && part.contains(left.iterator().next())
            && left.containsAll(part)) {
          cuts(
                  left.stream().filter(thing -> !part.contains(thing)).collect(Collectors.toSet()),
                  parts,
                  fewer)
              .forEach(
                  rest ->
                      found.add(
                          Stream.concat(rest.stream(), Stream.of(part))
                              .collect(Collectors.toSet())));
        }
      }
    }
    return found;
  }

  private static <T> UnaryOperator<Set<Set<T>>> moving(UnaryOperator<T> image) {
    return solution ->
        solution.stream()
            .map(part -> part.stream().map(image).collect(Collectors.toSet()))
            .collect(Collectors.toSet());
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
            .map(CoverSamples::moving)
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
        motions.stream().map(CoverSamples::moving).toList(),
        index -> index < 4);
  }
}
