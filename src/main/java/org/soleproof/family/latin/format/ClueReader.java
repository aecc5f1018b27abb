package org.soleproof.family.latin.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.soleproof.document.Node;
import org.soleproof.document.Place;
import org.soleproof.document.Scalar;
import org.soleproof.document.TextGrid;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.ClueKinds;
import org.soleproof.family.latin.clue.ClueList;
import org.soleproof.family.latin.clue.Condition;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Phrases;
import org.soleproof.family.latin.grid.SymbolRows;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.model.Ints;

/**
 * Reads a clue of a design file, which is written as {@link LatinClue#describe} says it: {@code
 * killer 7 at R1C1 R1C2}.
 */
final class ClueReader {
  private static final Pattern CELL = Pattern.compile("(?i)R\\d+C\\d+.*");

  private final LatinGrid grid;
  private final Place place;
  private final ClueKind kind;

  /** The words after the kind that are still to be read. They are taken from the end. */
  private final List<String> words;

  private ClueReader(Scalar line, LatinGrid grid) {
    this.grid = grid;
    place = line.place();
    words = new ArrayList<>(List.of(SymbolRows.normal(line.word()).split("\\s+", 0)));
    kind = ClueKinds.named(Scalars.at(place, words.remove(0)));
  }

  static void read(Node item, LatinGrid grid, ClueList clues) {
    if (!(item instanceof Scalar scalar)) {
      throw item.place()
          .error("a clue is one line with no colon, such as: - killer 7 at R1C1 R1C2");
    }
    for (TextGrid.PictureLine line :
        scalar.style() == Scalar.Style.BLOCK
            ? TextGrid.rows(item, "clues")
            : List.of(new TextGrid.PictureLine(item.scalar("a clue").text(), item.place()))) {
      if (!line.text().isBlank()) {
        clues.add(new ClueReader(Scalars.at(line.place(), line.text()), grid).clue(), line.place());
      }
    }
  }

  private LatinClue clue() {
    int square = square();
    Ints others =
        kind.secondGroup().map(group -> cellsAfter(group.word(), group.hint())).orElse(Ints.EMPTY);
    Ints cells = cells();
    if (kind.value() == ClueKind.Value.CONDITION) {
      return new LatinClue(kind, square, cells, others, Ints.EMPTY, Optional.of(condition()));
    }
    return new LatinClue(kind, square, cells, others, values(), Optional.empty());
  }

  private int square() {
    int at = lastIndexOf("square");
    if (at < 1 || at != words.size() - 2 || !words.get(at - 1).equalsIgnoreCase("in")) {
      return 0;
    }
    int square = Scalars.at(place, words.get(at + 1)).number("the square", ClueList.MAX_VALUE);
    if (square < 1 || square > grid.squares()) {
      throw place.error("there is no square " + square + ", since squares is " + grid.squares());
    }
    takeFrom(at - 1);
    return square - 1;
  }

  private Ints cellsAfter(String word, String what) {
    int at = lastIndexOf(word);
    if (at < 0 || at == words.size() - 1) {
      throw place.error(kind.key() + " needs " + what);
    }
    String names = takeFrom(at + 1);
    takeFrom(at);
    return Cells.readAll(names, grid.size(), place::error);
  }

  private Ints cells() {
    int at = lastIndexOf("at");
    int first =
        at >= 0
            ? at + 1
            : IntStream.range(0, words.size())
                .filter(i -> CELL.matcher(words.get(i)).matches())
                .findFirst()
                .orElse(words.size());
    String names = takeFrom(first);
    takeFrom(at >= 0 ? at : first);
    if (names.isEmpty() != (kind.form() == ClueKind.Form.GLOBAL)) {
      throw place.error(
          kind.key()
              + (names.isEmpty()
                  ? " needs its place, such as 'at "
                      + (kind.form() == ClueKind.Form.SIDE ? "R0C1'" : "R1C1 R1C2'")
                  : " holds for the whole square, and takes no cells"));
    }
    if (names.isEmpty()) {
      return Ints.EMPTY;
    }
    return kind.form() == ClueKind.Form.SIDE
        ? Cells.readSide(names, grid.size(), place::error)
        : Cells.readAll(names, grid.size(), place::error);
  }

  private Condition condition() {
    String text = String.join(" ", words).toLowerCase(Locale.ROOT);
    String test =
        kind.form() == ClueKind.Form.GLOBAL
            ? text.replaceFirst(" within (regions|boxes)$", "")
            : text;
    return Condition.parse(test, !test.equals(text))
        .orElseThrow(
            () ->
                place.error(
                    kind.key()
                        + " needs a condition such as 'sum > 10' or 'difference = 2', with <, = or >, not "
                        + Phrases.quoted(text)));
  }

  private Ints values() {
    if (words.isEmpty()) {
      return Ints.EMPTY;
    }
    if (kind.value() == ClueKind.Value.SYMBOLS) {
      return Ints.of(words.stream().mapToInt(this::symbol).toArray());
    }
    String text = String.join(" ", words);
    if (kind.value() == ClueKind.Value.NONE) {
      throw place.error(kind.key() + " takes no value, but has " + Phrases.quoted(text));
    }
    return Ints.of(kind.readValue(Scalars.at(place, text)));
  }

  private int symbol(String word) {
    int symbol = SymbolRows.symbol(grid.symbols(), word);
    symbol =
        symbol == Symbols.BLANK && word.endsWith(",")
            ? SymbolRows.symbol(grid.symbols(), word.substring(0, word.length() - 1))
            : symbol;
    if (symbol == Symbols.BLANK) {
      throw place.error(
          kind.key()
              + " has "
              + Phrases.quoted(word)
              + ", which is no symbol; put a space between symbols");
    }
    return symbol;
  }

  private int lastIndexOf(String word) {
    return words.stream().map(each -> each.toLowerCase(Locale.ROOT)).toList().lastIndexOf(word);
  }

  private String takeFrom(int index) {
    List<String> tail = words.subList(index, words.size());
    String text = String.join(" ", tail);
    tail.clear();
    return text;
  }
}
