package org.soleproof.family.packing;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.HashSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.soleproof.Design;
import org.soleproof.Soleproof;
import org.soleproof.geometry.Vector;
import org.soleproof.picture.Polygon;
import org.soleproof.picture.Xy;
import org.soleproof.result.Measures;

class WorkshopTest {
  private static Design design(String keys) {
    return Soleproof.parse("{family: packing, " + keys + "}");
  }

  private static List<Vector> vertices(String stl) {
    return stl.lines()
        .filter(line -> line.startsWith("vertex "))
        .map(line -> line.split(" "))
        .map(
            words ->
                new Vector(
                    Double.parseDouble(words[1]),
                    Double.parseDouble(words[2]),
                    Double.parseDouble(words[3])))
        .toList();
  }

  private static double volume(List<Vector> vertices) {
    return IntStream.range(0, vertices.size() / 3)
        .mapToDouble(
            i ->
                vertices.get(3 * i).dot(vertices.get(3 * i + 1).cross(vertices.get(3 * i + 2))) / 6)
        .sum();
  }

  /** The last piece has cubes that meet at an edge alone. */
  @ParameterizedTest
  @ValueSource(strings = {"soma", "pentacubes", "[\"##\\n##\\n\\n#.\\n.#\"]"})
  void everyEdgeOfAnStlIsUsedOnceEachWay(String pieces) {
    List<Vector> vertices = vertices(design("board: 2x2x2, pieces: " + pieces).export("stl"));
    List<List<Vector>> edges =
        IntStream.range(0, vertices.size())
            .mapToObj(i -> List.of(vertices.get(i), vertices.get(i - i % 3 + (i + 1) % 3)))
            .toList();
    assertThat(new HashSet<>(edges))
        .isNotEmpty()
        .hasSameSizeAs(edges)
        .isEqualTo(edges.stream().map(edge -> List.of(edge.get(1), edge.get(0))).collect(toSet()));
    assertThat(vertices.stream().mapToDouble(Vector::z).min()).hasValue(0);
  }

  @Test
  void anStlHasTheUnitLessTheClearance() {
    assertThat(
            volume(
                vertices(
                    design("board: 3x3x3, pieces: soma").export("stl", new Measures(12, 0, 0)))))
        .isCloseTo(27 * 1728, within(1e-3));
    assertThat(
            volume(
                vertices(
                    design("board: 3x2, pieces: [{shape: trominoes.L, count: 2}]")
                        .export("stl", new Measures(10, 1, 0)))))
        .isCloseTo(2 * (19 * 19 - 100) * 9, within(1e-3));
  }

  /** The area of each path's loops, with holes negative. */
  private static List<List<Double>> areas(String svg) {
    return Pattern.compile(" d=\"([^\"]*)\"")
        .matcher(svg)
        .results()
        .map(
            path ->
                Stream.of(path.group(1).split("Z"))
                    .map(
                        loop ->
                            new Polygon(
                                Stream.of(loop.substring(1).split("L"))
                                    .map(point -> point.split(" "))
                                    .map(
                                        xy ->
                                            new Xy(
                                                Double.parseDouble(xy[0]),
                                                Double.parseDouble(xy[1])))
                                    .toList()))
                    .map(loop -> Math.round(loop.signedArea() * 10) / 10.0)
                    .toList())
        .toList();
  }

  @Test
  void theKerfMovesEachCutAwayFromTheMaterial() {
    String svg =
        design("board: 3x3, pieces: [{name: 'a<b', shape: \"###\\n#.#\\n###\"}, '#']")
            .export("cut", new Measures(10, 0, 1));
    assertThat(areas(svg))
        .containsExactly(
            List.of(51.0 * 51, -29.0 * 29),
            List.of(51.0 * 51),
            List.of(31.0 * 31, -81.0),
            List.of(121.0));
    assertThat(svg)
        .contains("a&lt;b")
        .containsPattern("width=\"([\\d.]+)mm\" height=\"([\\d.]+)mm\" viewBox=\"0 0 \\1 \\2\"");
  }

  @ParameterizedTest
  @CsvSource({"hex, trihexes, 3, 259.8", "triangle, hexiamonds, 12, 259.8"})
  void cutsOtherLattices(String lattice, String set, int pieces, double area) {
    List<List<Double>> paths =
        areas(
            design("lattice: " + lattice + ", board: hexagon 4, pieces: " + set)
                .export("cut", new Measures(10, 0, 0)));
    assertThat(paths.subList(2, paths.size())).hasSize(pieces).containsOnly(List.of(area));
  }

  @Test
  void saysWhatCannotBeMade() {
    assertThatThrownBy(() -> design("board: 3x3x3, pieces: soma").export("cut"))
        .hasMessageContaining("is not flat");
    assertThatThrownBy(() -> design("lattice: sphere, board: ['#'], pieces: ['#']").export("stl"))
        .hasMessageContaining("sphere lattice");
    assertThatThrownBy(() -> new Measures(10, 3, 0)).hasMessageContaining("a quarter of the unit");
    assertThat(design("board: 3x4x5, pieces: pentominoes").exportWarnings("cut"))
        .singleElement()
        .asString()
        .contains("no tray");
    assertThat(design("board: 3x1, pieces: ['#.#', '#']").exportWarnings("stl"))
        .singleElement()
        .asString()
        .contains("separate parts");
  }
}
