package org.soleproof.family.latin;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.soleproof.campaign.Edits;
import org.soleproof.document.Scalar;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.ClueKinds;
import org.soleproof.family.latin.grid.CellNames;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.model.Ints;
import org.soleproof.result.BadInputException;

/** Seeded design files on tiny grids of every shape, with a clue of any kind. */
final class RandomClueLines {
  private static final List<String> GRIDS =
      List.of(
          "size: 4\nboxes: 2x2",
          "size: 4\ndigits: 0-3\nboxes: 2x2",
          "size: 4x3",
          "size: 2x4\nboxes: 2x2",
          "size: 3\ndigits: 0-3",
          "size: 3x2\ndigits: 5",
          "size: 3x2\nrow-rule: false",
          "size: 3\nunknowns: {shade: {size: 3x2, values: 1 2}}",
          "size: 3\ndigits: 0-2\nunknowns: {extra: 3}");
  private static final Map<String, String> OWN_GRIDS =
      Map.of(
          "antiking", "size: 3x2\ndigits: 5",
          "doppelganger", "size: 2\ndigits: 0-2\nunknowns: {rows: 2, columns: 2}",
          "find-regions", "size: 3x2\nunknowns: {region: grid}");
  private static final List<String> INNER =
      List.of(
          "killer",
          "odd",
          "thermometer",
          "rule",
          "count",
          "renban",
          "minimum",
          "relation",
          "connected",
          "machine");

  private final Random random;
  private final String keys;
  private final LatinGrid grid;
  private final Cells cells;

  private RandomClueLines(String key, long seed) {
    random = new Random(new SplittableRandom(seed).nextLong());
    keys = OWN_GRIDS.getOrDefault(key, pick(GRIDS));
    grid = RandomPuzzles.latin(keys).grid();
    cells = grid.cells();
  }

  /** Empty if the clue that was drawn makes no sense on the grid that was. */
  static Optional<Latin> puzzle(ClueKind kind, long seed) {
    var lines = new RandomClueLines(kind.key(), seed);
    try {
      return Optional.of(
          RandomPuzzles.latin(
              lines.keys + lines.definitions() + "\nclues:\n  - " + lines.line(kind)));
    } catch (BadInputException unsuited) {
      return Optional.empty();
    }
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private String several(int least, int most, String joint, Supplier<String> item) {
    return Stream.generate(item)
        .limit(random.nextInt(least, most + 1))
        .collect(Collectors.joining(joint));
  }

  private String symbol() {
    return pick(grid.symbols().names());
  }

  private String cell() {
    return cells.name(random.nextInt(cells.count()));
  }

  private String set(int size) {
    return cells.names(Ints.copyOf(Edits.permutation(cells.count(), random).subList(0, size)));
  }

  private String definitions() {
    Supplier<String> state = () -> pick(List.of("x", "y", "z"));
    return "\ntables: {pairs: ["
        + several(6, 12, ", ", () -> symbol() + " " + symbol())
        + "]}\nmachines: {walk: {start: x, accept: y, moves: [x and y, "
        + several(
            5,
            10,
            ", ",
            () ->
                state.get()
                    + " "
                    + several(1, 3, " ", () -> random.nextInt(5) == 0 ? "and" : symbol())
                    + " "
                    + state.get())
        + "]}}";
  }

  private String line(ClueKind kind) {
    String key = kind.key();
    int size = random.nextInt(2, 5);
    String some =
        " at "
            + (kind.form() == ClueKind.Form.SET || random.nextInt(4) > 0
                ? set(size)
                : several(size, size, " ", this::cell));
    String quota =
        random.nextInt(3)
            + pick(List.of("", "+", "-3"))
            + " of "
            + several(1, 2, " ", this::symbol);
    String first = cell();
    return key
        + switch (key) {
          case "rule" -> " " + condition(this::cell, 2);
          case "relation" ->
              " "
                  + (random.nextInt(3) == 0
                      ? "pairs"
                      : condition(() -> pick(List.of("a", "b", "c")), 1))
                  + some;
          case "pairwise" ->
              " "
                  + (random.nextInt(3) == 0 ? "pairs" : condition(() -> pick(List.of("a", "b")), 1))
                  + some;
          case "pattern" -> " " + pattern(2) + some;
          case "machine" -> " walk" + some + pick(List.of("", " and", " and " + cell()));
          case "group-line" ->
              " " + several(1, 3, " / ", () -> several(1, 2, " ", this::symbol)) + some;
          case "count" -> " " + quota + some;
          case "connected" ->
              " "
                  + pick(List.of(quota, several(1, 2, " ", this::symbol)))
                  + " at "
                  + cells.names(pick(cells.planes()).cells());
          case "equal-sums" -> " at " + several(2, 3, " and ", () -> set(random.nextInt(1, 3)));
          case "equal-sets" -> " at " + several(2, 3, " and ", () -> set(size - 1));
          case "either" -> " " + several(2, 3, " or ", () -> inner(2));
          case "repeat" -> " " + inner(1);
          case "find-regions" -> " " + random.nextInt(2, 4) + " at region";
          case "doppelganger" -> " at rows and columns";
          case "same-run" ->
              " "
                  + random.nextInt(2)
                  + " at "
                  + several(1, 2, " and ", () -> first + " " + set(2))
                  + " in "
                  + cell();
          case "same-count" -> " " + random.nextInt(2) + some + " in " + cell();
          case "count-distinct" -> some + " in " + cell();
          case "arrow" -> some + " from " + set(random.nextInt(1, 3));
          case "clone" -> some + " and " + set(size);
          default ->
              value(kind)
                  + switch (kind.form()) {
                    case GLOBAL -> "";
                    case CELL -> " at " + cell();
                    case PAIR ->
                        " at "
                            + first
                            + " "
                            + cells.name(
                                pick(
                                    cells
                                        .neighbours(
                                            new CellNames(cells, BadInputException::new)
                                                .read(first))
                                        .stream()
                                        .boxed()
                                        .toList()));
                    case SIDE -> " at " + cells.sideName(pick(cells.seenFrom(random.nextInt(4))));
                    default -> some;
                  };
        };
  }

  private String value(ClueKind kind) {
    return switch (kind.value()) {
      case SYMBOLS -> " " + several(1, 3, " ", this::symbol);
      case CONDITION ->
          " "
              + pick(List.of("sum", "difference"))
              + pick(List.of(" < ", " = ", " > "))
              + random.nextInt(6);
      case OPTIONAL, REQUIRED -> " " + random.nextInt(pick(List.of(4, 11)));
      default -> "";
    };
  }

  private String inner(int most) {
    return several(
        1,
        most,
        " and ",
        () ->
            "("
                + line(
                    ClueKinds.named(
                        new Scalar(RandomPuzzles.PLACE, pick(INNER), Scalar.Style.PLAIN)))
                + ")");
  }

  private String condition(Supplier<String> name, int depth) {
    return switch (depth == 0 ? 0 : random.nextInt(6)) {
      case 1 -> several(2, 3, " or ", () -> condition(name, depth - 1));
      case 2 -> "(" + condition(name, depth - 1) + ") and not (" + condition(name, depth - 1) + ")";
      default ->
          number(name, depth)
              + pick(List.of(" = ", " != ", " < ", " <= ", " > ", " >= "))
              + number(name, depth);
    };
  }

  private String number(Supplier<String> name, int depth) {
    Supplier<String> part = () -> number(name, depth - 1);
    return switch (random.nextInt(depth == 0 ? 3 : 12)) {
      case 0, 1 -> name.get();
      case 2 -> Integer.toString(random.nextInt(-2, 8));
      case 3 -> "(" + part.get() + ") * (" + part.get() + ")";
      case 4 -> "abs(" + part.get() + " - " + part.get() + ")";
      case 5 -> pick(List.of("min(", "max(")) + several(1, 3, ", ", part) + ")";
      case 6 -> "(" + part.get() + ") mod (" + part.get() + ")";
      case 7 -> "(" + condition(name, depth - 1) + ")";
      case 8 -> random.nextInt(4) + " * (" + part.get() + " - " + part.get() + ")";
      default -> several(2, 3, pick(List.of(" + ", " - ")), part);
    };
  }

  private String pattern(int depth) {
    return several(
        1,
        3,
        "",
        () ->
            switch (random.nextInt(depth == 0 ? 4 : 6)) {
                  case 0 -> symbol();
                  case 1 -> ".";
                  case 2 -> "[^" + symbol() + "]";
                  case 3 -> "[1-2" + symbol() + "]";
                  default ->
                      "(" + pattern(depth - 1) + "|" + pick(List.of("", pattern(depth - 1))) + ")";
                }
                + pick(List.of("", "", "*", "+", "?", "{2}", "{1,}", "{0,2}")));
  }
}
