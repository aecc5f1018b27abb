package org.soleproof.family.packing;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.soleproof.Design;
import org.soleproof.Options;
import org.soleproof.Soleproof;
import org.soleproof.geometry.Faces;
import org.soleproof.geometry.Lattice;
import org.soleproof.geometry.Lattices;
import org.soleproof.geometry.Motion;
import org.soleproof.geometry.Point;
import org.soleproof.result.Count;
import org.soleproof.result.Symmetry;

/** Random packings on every lattice but squares and cubes. A failure prints the design file. */
class LatticePropertiesTest {
  private static final int SKETCHES = Integer.getInteger("sketches", 12);

  /** Two bars cut a rhombus in two ways, which are mirror images. */
  @Test
  void rotationsDoNotTurnASlantingLayerOfBallsOver() {
    Design hexagons =
        Soleproof.parse(
            "{family: packing, lattice: hex, board: rhombus 2x2, pieces: [{shape: '# #', count: 2}]}");
    for (Design design : List.of(hexagons, Soleproof.parse(hexagons.export("xmpuzzle")))) {
      assertThat(design.count(Options.defaults().withSymmetry(Symmetry.ROTATIONS)).count())
          .isEqualTo(2);
      assertThat(design.count(Options.defaults().withSymmetry(Symmetry.FULL)).count()).isEqualTo(1);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"hex", "triangle", "prism", "sphere", "rhombic", "tetra-octa"})
  void countsAreThoseOfBruteForceInEveryFormat(String lattice) {
    int symmetric = 0;
    for (int seed = 0; seed < SKETCHES; seed++) {
      var random = new Random(new SplittableRandom(seed).nextLong());
      Sketch sketch =
          Stream.generate(() -> RandomSketches.on(lattice, random))
              .filter(drawn -> PackingOracle.solve(drawn, 1000).isPresent())
              .findFirst()
              .orElseThrow();
      PackingOracle oracle = PackingOracle.solve(sketch, 1000).orElseThrow();
      List<Integer> expected =
          List.of(oracle.orbits(Symmetry.FULL).size(), oracle.solutions().size());
      symmetric += expected.get(0) < expected.get(1) ? 1 : 0;
      Design design = Soleproof.parse(sketch.yaml());
      Options options = Options.defaults().withThreads(1);
      List<Count> counts =
          new ArrayList<>(
              List.of(
                  design.count(options),
                  design.count(options.withBackend("sieve").withEncoding("pairwise")),
                  design.solve(options.withBackend("clash"), solution -> {}),
                  Soleproof.parse(design.export("design")).count(options)));
      if (design.exportWarnings("xmpuzzle").isEmpty()) {
        Design there = Soleproof.parse(design.export("xmpuzzle"));
        counts.add(there.count(options));
        counts.add(Soleproof.parse(there.export("design")).count(options));
      }
      assertThat(counts)
          .as(design.export("design"))
          .extracting(count -> List.of(count.count().intValue(), count.rawCount().intValue()))
          .containsOnly(expected);
    }
    assertThat(symmetric).isGreaterThan(SKETCHES / 10);
  }

  @ParameterizedTest
  @CsvSource({
    "square, 48, 4, 8, 1",
    "cube, 48, 6, 26, 1",
    "hex, 24, 6, 6, 1",
    "triangle, 24, 3, 12, 2",
    "prism, 24, 5, 38, 2",
    "sphere, 240, 12, 12, 1",
    "rhombic, 48, 4, 0, 24",
    "tetra-octa, 48, 4, 0, 10"
  })
  void everyCellHasItsNeighboursAndEveryMotionKeepsThem(
      String name, int motions, int sides, int surroundings, int homes) {
    Lattice lattice = Lattices.named(name);
    Set<Point> cells =
        IntStream.range(0, 216)
            .mapToObj(i -> new Point(i % 6, i / 6 % 6, i / 36))
            .filter(lattice.tiling()::hasCell)
            .map(lattice::home)
            .collect(toSet());
    assertThat(cells).hasSize(homes);
    assertThat(lattice.motions()).hasSize(motions).hasSameSizeAs(Space.of(name).motions());
    for (Point cell : cells) {
      assertThat(lattice.neighboursOf(cell))
          .hasSize(sides)
          .allMatch(other -> lattice.neighboursOf(other).contains(cell));
      if (surroundings > 0) {
        assertThat(lattice.surroundingsOf(cell)).hasSize(surroundings);
      }
      List<Point> star =
          Stream.concat(Stream.of(cell), lattice.neighboursOf(cell).stream()).toList();
      for (Motion motion : lattice.motions().subList(0, Math.min(48, motions))) {
        List<Point> moved = lattice.move(star, motion).orElseThrow();
        assertThat(lattice.solid().neighboursOf(moved.get(0)))
            .containsAll(moved.subList(1, moved.size()));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"cube, 1", "prism, 0.866025", "rhombic, 1", "tetra-octa, 2"})
  void theSolidsOfOnePeriodFillItsVolume(String name, double volume) {
    Lattice lattice = Lattices.named(name);
    double sum =
        IntStream.range(0, 216)
            .mapToObj(i -> new Point(i % 6, i / 6 % 6, i / 36))
            .filter(lattice.tiling()::hasCell)
            .map(lattice::home)
            .distinct()
            .flatMap(cell -> Faces.of(lattice, cell).stream())
            .mapToDouble(
                face ->
                    IntStream.range(2, face.size())
                        .mapToDouble(i -> face.get(0).dot(face.get(i - 1).cross(face.get(i))) / 6)
                        .sum())
            .sum();
    assertThat(sum).isCloseTo(volume, within(1e-5));
  }
}
