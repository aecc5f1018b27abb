package org.soleproof.family.latin.clue;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.soleproof.document.Place;
import org.soleproof.document.Scalar;
import org.soleproof.family.latin.grid.CellNames;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Phrases;
import org.soleproof.family.latin.grid.SymbolRows;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.model.Ints;
import org.soleproof.result.BadInputException;

/** Reads clues as design files have them, and as {@link LatinClue#describe} writes them. */
public final class ClueReader {
  private static final int DEEPEST = 20;

  private final LatinGrid grid;
  private final Map<String, ClueDetail> definitions;
  private final Place place;
  private final int depth;

  /** {@code definitions} are the tables and machines that clues may name, by lower-case name. */
  public ClueReader(LatinGrid grid, Map<String, ClueDetail> definitions, Place place) {
    this(grid, definitions, place, 0);
  }

  private ClueReader(LatinGrid grid, Map<String, ClueDetail> definitions, Place place, int depth) {
    this.grid = grid;
    this.definitions = definitions;
    this.place = place;
    this.depth = depth;
  }

  /** Adds the clue of one line, such as {@code killer 7 at R1C1 R1C2}. */
  public void read(String line, ClueList clues) {
    clues.add(new ClueWords(this, line).clue(), place);
  }

  /** Reads the clues in brackets within another, as in {@code (A) and (B)}. */
  public List<LatinClue> inner(List<String> lines) {
    if (depth == DEEPEST) {
      throw error("clues lie within each other deeper than the limit of " + DEEPEST);
    }
    var clues = new ClueList(grid);
    lines.forEach(line -> new ClueReader(grid, definitions, place, depth + 1).read(line, clues));
    for (LatinClue clue : clues.list()) {
      if (clue.kind().form() == ClueKind.Form.GLOBAL || clue.square() > 0) {
        throw error(
            clue.square() > 0
                ? "a clue within another lies in that one's square; write 'in square' last"
                : clue.kind().key() + " holds for the whole grid, and cannot lie within a clue");
      }
    }
    return ClueContext.complete(grid, clues.list());
  }

  public LatinGrid grid() {
    return grid;
  }

  public BadInputException error(String cause) {
    return place.error(cause);
  }

  public CellNames cells() {
    return new CellNames(grid.cells(), place::error);
  }

  public Scalar scalar(String text) {
    return new Scalar(place, text, Scalar.Style.PLAIN);
  }

  public <T extends ClueDetail> Optional<T> defined(String name, Class<T> type) {
    return Optional.ofNullable(definitions.get(name.toLowerCase(Locale.ROOT)))
        .filter(type::isInstance)
        .map(type::cast);
  }

  /**
   * The indexes of symbols that have spaces between them.
   *
   * @param owner what has them, for a message
   */
  public Ints symbols(String text, String owner) {
    return Ints.of(
        Stream.of(text.strip().split("\\s+", 0)).mapToInt(word -> symbol(word, owner)).toArray());
  }

  private int symbol(String word, String owner) {
    int symbol = SymbolRows.symbol(grid.symbols(), word);
    symbol =
        symbol == Symbols.BLANK && word.endsWith(",")
            ? SymbolRows.symbol(grid.symbols(), word.substring(0, word.length() - 1))
            : symbol;
    if (symbol == Symbols.BLANK) {
      throw error(
          owner
              + " has "
              + Phrases.quoted(word)
              + ", which is no symbol; put a space between symbols");
    }
    return symbol;
  }
}
