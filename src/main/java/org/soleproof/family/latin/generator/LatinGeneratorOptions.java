package org.soleproof.family.latin.generator;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.document.Place;
import org.soleproof.document.Scalar;
import org.soleproof.family.latin.grid.CellNames;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.reasoning.LatinGrade;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.model.Ints;

/**
 * What the designer asks for. Cells are numbered through all squares.
 *
 * @param kept cells that stay given
 * @param hidden cells that stay empty
 * @param keepsClues whether all clues stay, so that givens alone are removed
 * @param difficulty the grade to aim at, which the puzzle never exceeds
 */
public record LatinGeneratorOptions(
    Ints kept,
    Ints hidden,
    boolean keepsClues,
    GivensLayout layout,
    List<ClueAdder> adders,
    Optional<LatinGrade> difficulty) {
  /** Reads the options of these names. */
  public static LatinGeneratorOptions read(
      Latin latin,
      List<String> keep,
      List<String> hide,
      String layout,
      List<String> add,
      Optional<LatinGrade> difficulty) {
    List<String> layouts = Stream.of(GivensLayout.values()).map(GivensLayout::key).toList();
    String chosen =
        new Scalar(new Place("--layout", Place.NO_LINE), layout, Scalar.Style.PLAIN)
            .keyword("the layout", layouts);
    return new LatinGeneratorOptions(
        cells("--keep", words(keep).filter(word -> !word.equalsIgnoreCase("clues")), latin),
        cells("--hide", words(hide), latin),
        words(keep).anyMatch("clues"::equalsIgnoreCase),
        GivensLayout.valueOf(chosen.toUpperCase(Locale.ROOT).replace('-', '_')),
        add.stream().map(ClueAdder::named).toList(),
        difficulty);
  }

  private static Stream<String> words(List<String> values) {
    return values.stream().flatMap(value -> Stream.of(value.strip().split("[\\s,]+", 0)));
  }

  /** A named cell is meant in all squares. */
  private static Ints cells(String option, Stream<String> words, Latin latin) {
    LatinGrid grid = latin.grid();
    return Ints.of(
        words
            .flatMapToInt(
                word ->
                    word.equalsIgnoreCase("givens")
                        ? latin.givenCells().stream()
                        : new CellNames(grid.cells(), new Place(option, Place.NO_LINE)::error)
                            .readAll(word).stream()
                                .flatMap(
                                    cell ->
                                        IntStream.range(0, grid.squares())
                                            .map(square -> square * grid.area() + cell)))
            .toArray());
  }
}
