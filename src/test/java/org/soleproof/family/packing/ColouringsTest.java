package org.soleproof.family.packing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.soleproof.family.Arguable;
import org.soleproof.job.Instance;

class ColouringsTest {
  private static Optional<String> argue(String design) {
    return Instance.parse(design).as(Arguable.class).orElseThrow().argue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "board: 18x18, pieces: [{shape: '####', count: 81}] | rows 1 0 / 0 0 from the top left, the pieces cover an even total however they lie, but the whole board has 81",
        "board: 14x14, pieces: [{shape: tetrominoes.L, count: 49}] | a multiple of 4",
        "board: 20x20, pieces: [{shape: '####', count: 99}, tetrominoes.O] | 2 more than a multiple of 4",
        "board: 25x25, pieces: [{shape: ['##', '##'], count: 0-200}, {shape: ['###', '###', '###'], count: 0-99}] | a multiple of 3",
        "board: 6x6x6, pieces: [{shape: ['####', '####'], count: 27}] | the cells can be given numbers from 0 to 1",
        "board: 21x21, holes: any, pieces: [{shape: tetrominoes.O, count: 101}] | at least 101 however they lie, but the whole board has only 100",
        "board: 10x10, touch: none, pieces: [{shape: tetrominoes.O, count: 10}] | the grid points can be given",
        "board: rhombus 10x10, lattice: hex, pieces: [{shape: '# # # #', count: 25}] | a colouring rules it out"
      })
  void refutesTheClassicalCases(String keys, String words) {
    assertThat(argue("{family: packing, " + keys + "}").orElseThrow()).contains(words);
  }

  /** The colours balance over the whole board, but the door lets only one spare cell through. */
  @Test
  void findsWeightsThatDoNotRepeat() {
    String board =
        """
        .#.#.#..#.#.#
        ######.######
        ######.######
        #############
        ######.######
        ######.#####.
        """;
    assertThat(
            argue(
                "family: packing\npieces: [{shape: '##', count: 33}]\nboard: |\n"
                    + board.indent(2)))
        .hasValueSatisfying(reason -> assertThat(reason).contains("can be given", "at least"));
  }

  @ParameterizedTest
  @CsvSource({"2, 9", "3, 12", "4, 14", "5, 12", "6, 15"})
  void barsAreRefutedJustWhereDeBruijnSaysSo(int length, int largest) {
    for (int width = length; width <= largest; width++) {
      for (int height = width; height <= largest; height++) {
        if (width * height % length == 0) {
          String design =
              "{family: packing, board: %dx%d, pieces: [{shape: '%s', count: %d}]}"
                  .formatted(width, height, "#".repeat(length), width * height / length);
          assertThat(argue(design).isPresent())
              .as(design)
              .isEqualTo(width % length != 0 && height % length != 0);
        }
      }
    }
  }

  @Property(tries = 3000, seed = "1")
  void nothingThatBruteForceSolvesIsRefuted(@ForAll long seed) {
    var random = new Random(seed);
    Sketch sketch =
        random.nextBoolean()
            ? RandomSketches.ofCubes(random, 0)
            : RandomSketches.on(
                RandomSketches.LATTICES.get(random.nextInt(RandomSketches.LATTICES.size())),
                random);
    Optional<String> reason = argue(sketch.yaml());
    Statistics.collect(reason.isPresent());
    Statistics.coverage(coverage -> coverage.check(true).count(seen -> seen >= 100));
    if (reason.isPresent()) {
      PackingOracle.solve(sketch, 100_000)
          .ifPresent(oracle -> assertThat(oracle.solutions()).as(sketch.yaml()).isEmpty());
    }
  }
}
