package org.soleproof.family.latin.clue;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.family.latin.grid.CellNames;
import org.soleproof.family.latin.grid.Phrases;
import org.soleproof.family.latin.grid.SymbolRows;
import org.soleproof.model.Ints;

/** The words of one clue, which are taken from the end. */
final class ClueWords {
  private static final Pattern CELL = Pattern.compile("(?i)R\\d+C\\d+.*");

  private final ClueReader reader;
  private final ClueKind kind;
  private final List<String> words;

  ClueWords(ClueReader reader, String line) {
    this.reader = reader;
    String spaced = SymbolRows.normal(line).strip().replaceFirst("^([A-Za-z-]+)\\(", "$1 (");
    words = new ArrayList<>(List.of(spaced.split("\\s+", 0)));
    kind = ClueKinds.named(reader.scalar(words.remove(0)));
  }

  LatinClue clue() {
    LatinClue clue = LatinClue.of(kind, Ints.EMPTY).inSquare(square());
    if (kind.secondGroup().isPresent()) {
      clue = clue.withOthers(secondGroup(kind.secondGroup().get()));
    }
    clue = kind.form() == ClueKind.Form.TEXT ? clue : clue.withGroups(groups());
    String text = takeFrom(0);
    return switch (kind.value()) {
      case CONDITION -> clue.withDetail(condition(text.toLowerCase(Locale.ROOT)));
      case DETAIL -> kind.read(clue, text, reader);
      default -> text.isEmpty() ? clue : clue.withValues(values(text));
    };
  }

  private int square() {
    int at = lastIndexOf("square");
    if (at < 1 || at != words.size() - 2 || !words.get(at - 1).equalsIgnoreCase("in")) {
      return 0;
    }
    int square = reader.scalar(words.get(at + 1)).number("the square", ClueList.MAX_VALUE);
    int squares = reader.grid().squares();
    if (square < 1 || square > squares) {
      throw reader.error("there is no square " + square + ", since squares is " + squares);
    }
    takeFrom(at - 1);
    return square - 1;
  }

  private Ints secondGroup(ClueSpec.SecondGroup group) {
    int at = lastIndexOf(group.word());
    if (at < 0 || at == words.size() - 1) {
      throw reader.error(kind.key() + " needs " + group.hint());
    }
    String names = takeFrom(at + 1);
    takeFrom(at);
    return reader.cells().readAll(names);
  }

  private List<Ints> groups() {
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
      throw reader.error(
          kind.key()
              + (names.isEmpty()
                  ? " needs its place, such as 'at "
                      + (kind.form() == ClueKind.Form.SIDE ? "R0C1'" : "R1C1 R1C2'")
                  : " holds for the whole square, and takes no cells"));
    }
    CellNames cells = reader.cells();
    return switch (kind.form()) {
      case GLOBAL -> List.of();
      case SIDE -> List.of(cells.readSide(names));
      case GROUPS ->
          Stream.of(names.split("(?i)\\band\\b", -1))
              .map(group -> group.isBlank() ? Ints.EMPTY : cells.readAll(group))
              .toList();
      default -> List.of(cells.readAll(names));
    };
  }

  private Condition condition(String text) {
    String test =
        kind.form() == ClueKind.Form.GLOBAL
            ? text.replaceFirst(" within (regions|boxes)$", "")
            : text;
    return Condition.parse(test, !test.equals(text))
        .orElseThrow(
            () ->
                reader.error(
                    kind.key()
                        + " needs a condition such as 'sum > 10' or 'difference = 2', with <, = or >, not "
                        + Phrases.quoted(text)));
  }

  private Ints values(String text) {
    if (kind.value() == ClueKind.Value.SYMBOLS) {
      return reader.symbols(text, kind.key());
    }
    if (kind.value() == ClueKind.Value.NONE) {
      throw reader.error(kind.key() + " takes no value, but has " + Phrases.quoted(text));
    }
    return Ints.of(kind.readValue(reader.scalar(text)));
  }

  private int lastIndexOf(String word) {
    int index = words.size() - 1;
    while (index >= 0 && !words.get(index).equalsIgnoreCase(word)) {
      index--;
    }
    return index;
  }

  private String takeFrom(int index) {
    List<String> tail = words.subList(index, words.size());
    String text = String.join(" ", tail);
    tail.clear();
    return text;
  }
}
