package org.soleproof.family.latin.puzzle;

import static java.util.stream.Collectors.joining;

import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.soleproof.document.YamlText;
import org.soleproof.family.latin.grid.Diagonals;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.rules.Latin;

/** Writes puzzles as text. */
final class LatinWriter {
  private static final String REGION_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcde";

  private LatinWriter() {}

  /** The family's keys of a design file. */
  static String design(Latin latin, boolean relabel) {
    LatinGrid grid = latin.grid();
    var text = new StringBuilder("size: " + grid.size() + "\n");
    if (!grid.symbols().areDigits()) {
      text.append(
          grid.symbols().row().stream()
              .map(YamlText::scalar)
              .collect(joining(", ", "symbols: [", "]\n")));
    }
    text.append(regions(grid));
    text.append(
        grid.diagonals() == Diagonals.NONE ? "" : "diagonals: " + grid.diagonals().key() + "\n");
    text.append(grid.squares() == 1 ? "" : "squares: " + grid.squares() + "\n");
    text.append(relabel ? "relabel: true\n" : "");
    text.append(
        latin.givenCount() == 0
            ? ""
            : YamlText.block("givens", latin.rows(latin.givens().toArray())));
    text.append(latin.clues().isEmpty() ? "" : "clues:\n");
    latin
        .clues()
        .forEach(
            clue -> text.append("  - ").append(YamlText.scalar(clue.describe(grid))).append('\n'));
    return text.toString();
  }

  private static String regions(LatinGrid grid) {
    OptionalInt width = grid.boxWidth();
    if (width.isPresent()) {
      return "boxes: " + width.getAsInt() + "x" + grid.size() / width.getAsInt() + "\n";
    }
    String letters =
        grid.regions().stream()
            .mapToObj(
                region ->
                    region == LatinGrid.NO_REGION
                        ? "."
                        : REGION_LETTERS.substring(region, region + 1))
            .collect(joining());
    return letters.isEmpty()
        ? ""
        : YamlText.block(
            "regions",
            IntStream.range(0, grid.size())
                .mapToObj(row -> letters.substring(row * grid.size(), (row + 1) * grid.size()))
                .toList());
  }
}
