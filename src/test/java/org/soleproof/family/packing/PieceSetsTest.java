package org.soleproof.family.packing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.soleproof.document.Place;
import org.soleproof.document.Scalar;
import org.soleproof.family.packing.file.Pictures;
import org.soleproof.family.packing.file.PieceReader;
import org.soleproof.family.packing.file.PieceSets;
import org.soleproof.family.packing.rules.Colours;
import org.soleproof.family.packing.rules.Packing;
import org.soleproof.geometry.Lattice;
import org.soleproof.geometry.Lattices;
import org.soleproof.geometry.Motion;
import org.soleproof.geometry.Point;
import org.soleproof.geometry.Shape;

/** Regenerates each named set from its definition, because a mistyped piece is a classic fault. */
class PieceSetsTest {

  @ParameterizedTest
  @CsvSource({
    "trominoes, square, 3, 2",
    "tetrominoes, square, 4, 5",
    "pentominoes, square, 5, 12",
    "hexominoes, square, 6, 35",
    "tetracubes, cube, 4, 8",
    "pentacubes, cube, 5, 29",
    "trihexes, hex, 3, 3",
    "tetrahexes, hex, 4, 7",
    "pentahexes, hex, 5, 22",
    "pentiamonds, triangle, 5, 4",
    "hexiamonds, triangle, 6, 12",
    "heptiamonds, triangle, 7, 24"
  })
  void fullSetsHoldEachPolyformOnce(String set, String name, int cells, int members) {
    Lattice lattice = Lattices.named(name);
    assertThat(forms(set))
        .hasSize(members)
        .containsExactlyInAnyOrderElementsOf(
            polyforms(lattice, cells).map(PieceSetsTest::form).toList());
  }

  /** Polyiamonds, polyhexes and polycubes, with mirror images of solids counted apart. */
  @ParameterizedTest
  @CsvSource({"triangle, 1 1 1 3 4 12 24 66", "hex, 1 1 3 7 22 82", "cube, 1 1 2 8 29"})
  void polyformsHaveTheirKnownNumbers(String lattice, String known) {
    List<Long> numbers = Stream.of(known.split(" ")).map(Long::valueOf).toList();
    assertThat(
            IntStream.rangeClosed(1, numbers.size())
                .mapToObj(size -> polyforms(Lattices.named(lattice), size).count()))
        .containsExactlyElementsOf(numbers);
  }

  @Test
  void theCubeNetsAreTheHexominoesThatFold() {
    assertThat(forms("cube-nets"))
        .hasSize(11)
        .containsExactlyInAnyOrderElementsOf(
            polyforms(Lattice.SQUARE, 6)
                .filter(PieceSetsTest::foldsIntoACube)
                .map(PieceSetsTest::form)
                .toList());
  }

  @Test
  void somaIsTheShapesOfThreeOrFourCubesThatAreNotBoxes() {
    var bent =
        Stream.concat(polyforms(Lattice.CUBE, 3), polyforms(Lattice.CUBE, 4))
            .filter(
                shape ->
                    IntStream.range(0, 3)
                            .map(
                                axis ->
                                    (int)
                                        shape.cells().stream()
                                            .map(cell -> cell.on(axis))
                                            .distinct()
                                            .count())
                            .reduce(1, (a, b) -> a * b)
                        > shape.size());
    assertThat(forms("soma"))
        .hasSize(7)
        .containsExactlyInAnyOrderElementsOf(bent.map(PieceSetsTest::form).toList());
  }

  @ParameterizedTest
  @CsvSource({
    "F, ##./.##/.#.",
    "I, #/#/#/#/#",
    "L, #./#./#./##",
    "N, .#/.#/##/#.",
    "P, ###/##.",
    "T, #../###/#..",
    "U, ##/#./##",
    "V, ###/#../#..",
    "W, ##./.##/..#",
    "X, .#./###/.#.",
    "Y, #./##/#./#.",
    "Z, #../###/..#"
  })
  void pentominoesHaveTheirUsualLetters(String letter, String picture) {
    Shape drawn =
        PieceReader.shapeOf(
            new Scalar(new Place("test", 1), picture.replace('/', '\n'), Scalar.Style.BLOCK),
            new Pictures(Lattice.CUBE, new Colours(warning -> {})));
    assertThat(form(drawn))
        .contains(
            new PieceSets().members("pentominoes").get(letter),
            new PieceSets().members("pentacubes").get(letter));
  }

  @Test
  void everyFileIsANamedSet() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("models/pieces"))) {
      assertThat(files.map(file -> file.getFileName().toString().replace(".yaml", "")))
          .containsExactlyInAnyOrderElementsOf(PieceSets.NAMES);
    }
  }

  private static List<Set<Shape>> forms(String set) {
    return new PieceSets().members(set).values().stream().map(PieceSetsTest::form).toList();
  }

  private static Set<Shape> form(Shape shape) {
    return shape.orientations(
        shape.lattice().motions().stream().filter(Motion::isRotation).toList());
  }

  private static Stream<Shape> polyforms(Lattice lattice, int size) {
    if (size == 1) {
      return Stream.of(new Shape(lattice, Map.of(new Point(0, 0, 0), Packing.PLAIN)));
    }
    Set<Set<Shape>> seen = new HashSet<>();
    return polyforms(lattice, size - 1)
        .flatMap(
            smaller ->
                smaller.cells().stream()
                    .flatMap(cell -> lattice.neighboursOf(cell).stream())
                    .filter(cell -> !smaller.cells().contains(cell))
                    .map(
                        added ->
                            new Shape(
                                lattice,
                                Stream.concat(smaller.cells().stream(), Stream.of(added))
                                    .collect(
                                        Collectors.toMap(cell -> cell, cell -> Packing.PLAIN)))))
        .filter(shape -> seen.add(form(shape)));
  }

  /** Rolls a die over the cells; it must rest on each of its faces once. */
  private static boolean foldsIntoACube(Shape shape) {
    Map<Point, Integer> faces = new HashMap<>();
    roll(shape, shape.cells().get(0), 1, 2, 3, faces);
    return Set.copyOf(faces.values()).size() == 6;
  }

  private static void roll(
      Shape shape, Point cell, int bottom, int east, int south, Map<Point, Integer> faces) {
    if (shape.cells().contains(cell) && faces.putIfAbsent(cell, bottom) == null) {
      roll(shape, cell.plus(new Point(1, 0, 0)), east, 7 - bottom, south, faces);
      roll(shape, cell.plus(new Point(-1, 0, 0)), 7 - east, bottom, south, faces);
      roll(shape, cell.plus(new Point(0, 1, 0)), south, east, 7 - bottom, faces);
      roll(shape, cell.plus(new Point(0, -1, 0)), 7 - south, east, bottom, faces);
    }
  }
}
