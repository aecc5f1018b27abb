package org.soleproof.family.latin.iss;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import org.soleproof.document.Place;
import org.soleproof.document.Scalar;
import org.soleproof.family.DesignFile;
import org.soleproof.family.latin.clue.ClueList;
import org.soleproof.family.latin.clue.ClueReader;
import org.soleproof.family.latin.format.ImportNotes;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.family.latin.grid.Unknowns;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.format.Passage;
import org.soleproof.model.Ints;

/**
 * Reads ISS's text. Each token becomes lines of a design file, which are then read as any other.
 */
final class IssReader {
  private static final String FALSE = "rule 0 = 1";
  private static final int MOST_LINES = 100_000;

  private record Line(String text, IssToken token) {}

  private final IssBoard board;
  private final IssGridRules rules;
  private final IssDefinitions definitions;

  /** By cell, a bit for each symbol that the givens leave. */
  private final int[] allowed;

  private int made;

  private IssReader(List<IssToken> tokens) {
    board = new IssBoard(tokens);
    rules = new IssGridRules(board);
    definitions = new IssDefinitions(board.symbols);
    allowed = new int[board.cells.count()];
    Arrays.fill(allowed, (1 << board.symbols.count()) - 1);
  }

  static DesignFile read(Passage passage) {
    List<IssToken> tokens = IssText.tokens(passage);
    Latin latin = new IssReader(tokens).latin(tokens, passage.place());
    var notes = new ImportNotes();
    notes.credit(credit(passage, "name"), credit(passage, "author"), credit(passage, "source"));
    credit(passage, "rules").ifPresent(text -> notes.rules(latin, text));
    return notes.of(latin);
  }

  /** The writer puts these in comments, which ISS passes over. */
  private static Optional<String> credit(Passage passage, String key) {
    String start = "# " + key + ":";
    return passage
        .text()
        .lines()
        .filter(line -> line.equals(start) || line.startsWith(start + " "))
        .map(line -> line.substring(start.length()).replaceFirst("^ ", ""))
        .reduce((above, line) -> above + "\n" + line);
  }

  private Latin latin(List<IssToken> tokens, Place place) {
    List<Line> lines = new ArrayList<>();
    rules.furtherRegions().forEach(text -> lines.add(new Line(text, tokens.get(0))));
    boolean hasDots = tokens.stream().anyMatch(IssReader::hasDots);
    List<IssToken> local = new ArrayList<>();
    Set<String> stated = new HashSet<>();
    for (IssToken token : tokens) {
      Optional<List<String>> global =
          IssBoard.TYPES.contains(token.type())
              ? Optional.of(List.of())
              : rules.lines(token, hasDots);
      global.ifPresentOrElse(
          texts ->
              texts.stream().filter(stated::add).forEach(text -> lines.add(new Line(text, token))),
          () -> local.add(token));
    }
    lines.addAll(all(local, cell -> cell, false));
    LatinGrid grid = board.grid(narrowedUnknowns());
    int[] givens = grid.blanks();
    var clues = new ClueList(grid);
    for (int cell = 0; cell < allowed.length; cell++) {
      int open =
          grid.cells()
              .planeOf(cell)
              .group()
              .map(group -> group.symbols().size())
              .orElse(grid.symbols().count());
      if (Integer.bitCount(allowed[cell]) == 1 && cell < grid.area()) {
        givens[cell] = Integer.numberOfTrailingZeros(allowed[cell]);
      } else if (Integer.bitCount(allowed[cell]) < open) {
        new ClueReader(grid, Map.of(), place).read(candidates(cell, allowed[cell]), clues);
      }
    }
    for (Line line : lines) {
      new ClueReader(grid, definitions.byName(), line.token().place()).read(line.text(), clues);
    }
    return new Latin(grid, Ints.of(givens), clues.list(), place);
  }

  private static boolean hasDots(IssToken token) {
    return token.type().endsWith("Dot") || token.children().stream().anyMatch(IssReader::hasDots);
  }

  /** Each group may hold just the symbols that some cell of it is left with. */
  private List<Unknowns> narrowedUnknowns() {
    List<Unknowns> groups = new ArrayList<>();
    for (Cells.Plane plane : board.cells.planes()) {
      int any = plane.cells().stream().map(cell -> allowed[cell]).reduce(0, (a, b) -> a | b);
      plane
          .group()
          .ifPresent(
              group ->
                  groups.add(
                      any == 0
                          ? group
                          : new Unknowns(
                              group.name(), group.count(), group.columns(), symbolsIn(any))));
    }
    return groups;
  }

  private Ints symbolsIn(int bits) {
    return Ints.of(
        board.symbols.all().stream().filter(symbol -> (bits >> symbol & 1) != 0).toArray());
  }

  private String candidates(int cell, int bits) {
    String name = board.cells.name(cell);
    return bits == 0
        ? "rule " + name + " < 0"
        : "candidates " + board.symbols.text(symbolsIn(bits)) + " at " + name;
  }

  /**
   * The lines of tokens that all hold. Of two clues of one type at one place outside, or two quads
   * at one corner, the later counts.
   *
   * @param inCase whether they lie within an Or
   */
  private List<Line> all(List<IssToken> tokens, IntUnaryOperator shift, boolean inCase) {
    Map<Object, List<Line>> byPlace = new LinkedHashMap<>();
    for (IssToken token : tokens) {
      Optional<Map<String, List<String>>> outside = rules.outside(token);
      if (outside.isPresent()) {
        outside.get().forEach((place, texts) -> byPlace.put(place, of(texts, token)));
      } else {
        Object place =
            token.type().equals("Quad")
                ? List.of(board.cell(token.argument(0), token))
                : byPlace.size();
        byPlace.put(place, lines(token, shift, inCase));
      }
    }
    return byPlace.values().stream().flatMap(List::stream).toList();
  }

  private List<Line> of(List<String> texts, IssToken token) {
    count(texts.size(), token);
    return texts.stream().map(text -> new Line(text, token)).toList();
  }

  private void count(int more, IssToken token) {
    made += more;
    if (made > MOST_LINES) {
      throw token.error("makes more clues than the limit of " + MOST_LINES);
    }
  }

  private List<Line> lines(IssToken token, IntUnaryOperator shift, boolean inCase) {
    String type = token.type();
    if (type.equals("SearchPriority")) {
      return List.of();
    }
    if (IssBoard.TYPES.contains(type) || rules.lines(token, false).isPresent()) {
      throw token.error("holds for the whole grid, and cannot stand before an .End");
    }
    if (inCase
        && (type.endsWith("Dot")
            ? board.has("StrictKropki")
            : type.matches("[XV]") && board.has("StrictXV"))) {
      throw token.error(
          "has no clear meaning within an .Or, where all such marks are said to be given");
    }
    return switch (type) {
      case "Given" -> of(givens(token, shift, inCase), token);
      case "And" -> all(token.children(), shift, inCase);
      case "Or" -> either(token, shift);
      case "Replicate" -> copies(token, shift, inCase);
      default -> of(new IssCellClues(token, board, definitions, shift).lines(), token);
    };
  }

  private List<String> givens(IssToken token, IntUnaryOperator shift, boolean inCase) {
    List<String> lines = new ArrayList<>();
    for (String given : token.arguments()) {
      List<String> parts = List.of(given.split("_", 0));
      int cell = shift.applyAsInt(board.cell(parts.isEmpty() ? given : parts.get(0), token));
      int bits = 0;
      for (String value : parts.subList(1, parts.size())) {
        if (board.symbols.indexOf(value) == Symbols.BLANK) {
          throw token.error(
              "gives "
                  + parts.get(0)
                  + " "
                  + Scalar.quote(value)
                  + ", but the values are "
                  + board.symbols.number(0)
                  + " to "
                  + board.symbols.highest());
        }
        bits |= 1 << board.symbols.indexOf(value);
      }
      if (inCase) {
        lines.add(candidates(cell, bits));
      } else {
        allowed[cell] &= bits;
      }
    }
    return lines;
  }

  private List<Line> either(IssToken token, IntUnaryOperator shift) {
    List<List<Line>> cases =
        token.children().stream().map(child -> all(List.of(child), shift, true)).toList();
    if (cases.size() == 1 || cases.stream().anyMatch(List::isEmpty)) {
      return cases.size() == 1 ? cases.get(0) : List.of();
    }
    String text =
        cases.stream()
            .map(
                lines ->
                    lines.stream()
                        .map(line -> "(" + line.text() + ")")
                        .collect(Collectors.joining(" and ")))
            .collect(Collectors.joining(" or "));
    return of(List.of(cases.isEmpty() ? FALSE : "either " + text), token);
  }

  private List<Line> copies(IssToken token, IntUnaryOperator outer, boolean inCase) {
    int origin = token.argument(1).isEmpty() ? 0 : board.cell(token.argument(1), token);
    Cells.Plane plane = board.cells.planeOf(origin);
    if (token.children().stream().anyMatch(child -> rules.outside(child).isPresent())) {
      throw token.error("cannot move a clue outside the grid");
    }
    List<Line> lines = new ArrayList<>();
    for (int target :
        IssCodes.bits(token.argument(0), token).stream().map(bit -> origin + bit).toArray()) {
      count(1 + token.children().size(), token);
      IntUnaryOperator shift =
          cell -> {
            int image =
                target < plane.first() + plane.count() && board.cells.planeOf(cell).equals(plane)
                    ? board.cells.step(
                        cell,
                        plane.rowOf(target) - plane.rowOf(origin),
                        plane.columnOf(target) - plane.columnOf(origin))
                    : Cells.OUTSIDE;
            if (image == Cells.OUTSIDE) {
              throw token.error("moves " + board.cells.name(cell) + " out of its grid");
            }
            return outer.applyAsInt(image);
          };
      lines.addAll(all(token.children(), shift, inCase));
    }
    return lines;
  }
}
