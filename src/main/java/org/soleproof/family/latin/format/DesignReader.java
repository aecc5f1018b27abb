package org.soleproof.family.latin.format;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.soleproof.document.Mapping;
import org.soleproof.document.Node;
import org.soleproof.document.Place;
import org.soleproof.document.Scalar;
import org.soleproof.document.Sequence;
import org.soleproof.document.Size;
import org.soleproof.document.TextDecoder;
import org.soleproof.document.TextGrid;
import org.soleproof.family.latin.clue.ClueList;
import org.soleproof.family.latin.grid.Diagonals;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Phrases;
import org.soleproof.family.latin.grid.SymbolRows;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.family.latin.puzzle.LatinPuzzle;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.model.Ints;
import org.soleproof.picture.Numbers;
import org.soleproof.picture.Printable;

/** Reads a design file. */
public final class DesignReader {
  private static final int MAX_CELLS = 40_000;
  private static final int LONGEST_SYMBOL = 16;

  private DesignReader() {}

  public static LatinPuzzle read(Mapping design) {
    Symbols symbols = symbols(design);
    int size = symbols.row().size();
    Diagonals diagonals =
        design
            .scalarAt("diagonals")
            .map(
                word ->
                    word.keyword(
                        "diagonals", Stream.of(Diagonals.values()).map(Diagonals::key).toList()))
            .map(key -> Diagonals.valueOf(key.toUpperCase(Locale.ROOT)))
            .orElse(Diagonals.NONE);
    int squares =
        design
            .scalarAt("squares")
            .map(count -> count.number("squares", Math.min(100, MAX_CELLS / (size * size))))
            .orElse(1);
    if (squares == 0) {
      throw design.require("squares").place().error("squares must be 1 or more");
    }
    var grid = new LatinGrid(size, symbols, regions(design, size), diagonals, squares);
    int[] givens =
        design
            .get("givens")
            .filter(node -> !Scalars.isEmpty(node))
            .map(node -> new SymbolRows(grid, "the givens").read(TextGrid.rows(node, "givens")))
            .orElseGet(() -> grid.blanks());
    var clues = new ClueList(grid);
    for (Node item : Scalars.itemsAt(design, "clues")) {
      ClueReader.read(item, grid, clues);
    }
    return new LatinPuzzle(
        new Latin(grid, Ints.of(givens), clues.list(), design.place()),
        design.scalarAt("relabel").map(flag -> flag.truth("relabel")).orElse(false));
  }

  private static Symbols symbols(Mapping design) {
    Optional<Node> listed = design.get("symbols");
    if (listed.isEmpty()) {
      return Symbols.digits(size(design.require("size").scalar("size")));
    }
    Node node = listed.get();
    List<String> names =
        node instanceof Sequence
            ? node.items().stream().map(item -> item.scalar("a symbol").word()).toList()
            : List.of(node.scalar("symbols").word().split("[\\s,]+", 0));
    int size = design.scalarAt("size").map(DesignReader::size).orElse(names.size());
    if (node instanceof Scalar && names.size() == 1) {
      // One word stands for its letters. It could be meant otherwise, so the size must confirm it.
      size = size(design.require("size").scalar("size"));
      names = SymbolRows.characters(SymbolRows.normal(names.get(0)));
    }
    if (names.size() != size) {
      throw node.place()
          .error(
              "symbols lists "
                  + names.size()
                  + ", but a row has "
                  + Numbers.counted(size, "cell")
                  + "; list each symbol as often as a row holds it");
    }
    if (size == 0 || size > LatinGrid.MAX_SIZE) {
      throw node.place()
          .error("there must be from 1 to the limit of " + LatinGrid.MAX_SIZE + " symbols");
    }
    return new Symbols(names.stream().map(name -> symbol(name, node.place())).toList());
  }

  /** Takes {@code 9x9} as well as {@code 9}. */
  private static int size(Scalar size) {
    String[] sides = size.word().split("\\s*[xX×]\\s*", -1);
    return Scalars.size(
        sides.length == 2 && sides[0].equals(sides[1]) ? Scalars.at(size.place(), sides[0]) : size);
  }

  private static String symbol(String written, Place place) {
    String name = SymbolRows.normal(written);
    if (name.equals(".")) {
      throw place.error("'.' is an empty cell and cannot be a symbol; use another mark, such as ·");
    }
    if (name.isEmpty()
        || name.length() > LONGEST_SYMBOL
        || !Printable.of(name).equals(name)
        || name.contains("…")
        || !TextDecoder.tidy(name, place.source()).equals(name + "\n")
        || name.codePoints().anyMatch(Character::isWhitespace)) {
      throw place.error(
          "the symbol "
              + Phrases.quoted(name)
              + " must be 1 to "
              + LONGEST_SYMBOL
              + " visible characters, with no space or ellipsis");
    }
    return name;
  }

  private static Ints regions(Mapping design, int size) {
    Optional<Node> picture = design.get("regions");
    Optional<Scalar> boxes = design.scalarAt("boxes");
    if (boxes.isEmpty()) {
      return picture.map(node -> drawnRegions(node, size)).orElse(Ints.EMPTY);
    }
    if (picture.isPresent()) {
      throw picture
          .get()
          .place()
          .error("give only one of boxes and regions; for more regions, use extra-region clues");
    }
    int[] sides = Size.read(boxes.get(), "boxes", 2, LatinGrid.MAX_SIZE);
    if (sides[0] * sides[1] != size) {
      throw boxes
          .get()
          .place()
          .error(
              "boxes of "
                  + sides[0]
                  + "x"
                  + sides[1]
                  + " have "
                  + Numbers.counted(sides[0] * sides[1], "cell")
                  + ", but the size is "
                  + size);
    }
    return LatinGrid.boxes(sides[0], sides[1]);
  }

  private static Ints drawnRegions(Node node, int size) {
    List<TextGrid.PictureLine> rows =
        TextGrid.rows(node, "regions").stream().filter(row -> !row.text().isBlank()).toList();
    if (rows.size() != size) {
      throw node.place()
          .error(
              "regions has " + Numbers.counted(rows.size(), "row") + ", but the size is " + size);
    }
    List<String> letters = new ArrayList<>();
    for (TextGrid.PictureLine row : rows) {
      List<String> own = SymbolRows.characters(row.text());
      if (own.size() != size) {
        throw row.place()
            .error(
                "this row of regions has "
                    + Numbers.counted(own.size(), "cell")
                    + ", but the size is "
                    + size);
      }
      letters.addAll(own);
    }
    List<String> names = letters.stream().filter(letter -> !letter.equals(".")).distinct().toList();
    for (String name : names) {
      int cells = Collections.frequency(letters, name);
      if (cells != size) {
        throw rows.get(letters.indexOf(name) / size)
            .place()
            .error(
                "region "
                    + Phrases.quoted(name)
                    + " has "
                    + Numbers.counted(cells, "cell")
                    + ", but the size is "
                    + size
                    + "; for a smaller one, use an extra-region clue");
      }
    }
    return names.isEmpty()
        ? Ints.EMPTY
        : Ints.of(letters.stream().mapToInt(names::indexOf).toArray());
  }
}
