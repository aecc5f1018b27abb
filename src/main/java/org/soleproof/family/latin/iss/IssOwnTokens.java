package org.soleproof.family.latin.iss;

import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.soleproof.family.latin.clue.ClueDetail;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.clue.general.Alternatives;
import org.soleproof.family.latin.clue.general.LineRegex;
import org.soleproof.family.latin.clue.general.Quota;
import org.soleproof.family.latin.clue.general.Repetition;
import org.soleproof.family.latin.clue.general.StateMachine;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.model.Ints;

/** Writes clues as the tokens that ISS has for them, so that a setter can go on editing there. */
final class IssOwnTokens {
  private static final int LONGEST_PIECE = 30;

  private final LatinGrid grid;
  private final Function<Ints, String> names;
  private final List<String> cellNames;
  private final boolean knowsRegions;
  private final boolean hasBoxes;

  /** Places where ISS would let a later clue replace an earlier one. */
  private final Set<String> taken = new HashSet<>();

  IssOwnTokens(
      LatinGrid grid,
      Function<Ints, String> names,
      List<String> cellNames,
      boolean knowsRegions,
      boolean hasBoxes) {
    this.grid = grid;
    this.names = names;
    this.cellNames = cellNames;
    this.knowsRegions = knowsRegions;
    this.hasBoxes = hasBoxes;
  }

  /**
   * {@code isInner} says that the clue lies within another, where a mark must not lift a strict
   * rule.
   */
  List<String> of(LatinClue clue, boolean isInner) {
    ClueDetail detail = clue.detail().orElse(null);
    if (detail instanceof Alternatives either) {
      return List.of(IssTerms.or(either.cases().stream().map(this::inner).toList()));
    }
    if (detail instanceof Repetition repetition) {
      return inner(repetition.clues());
    }
    Ints all =
        Ints.of(
            IntStream.concat(
                    clue.cells().stream(),
                    clue.kind().secondGroup().isPresent()
                        ? clue.others().stream()
                        : IntStream.empty())
                .toArray());
    boolean mayRepeat =
        List.of("machine", "pattern", "same-run", "sum-line", "count-distinct")
            .contains(clue.kind().key());
    String own =
        mayRepeat || all.stream().distinct().count() == all.size() ? own(clue, isInner) : null;
    return own != null ? List.of(own) : IssTerms.tokens(clue, grid, names);
  }

  private List<String> inner(List<LatinClue> clues) {
    return clues.stream().flatMap(clue -> of(clue, true).stream()).toList();
  }

  private static Optional<String> typeOf(String key, Map<String, String> table) {
    return table.keySet().stream().filter(type -> key.equals(table.get(type))).findFirst();
  }

  private @Nullable String own(LatinClue clue, boolean isInner) {
    String key = clue.kind().key();
    String cells = names.apply(clue.cells());
    String value = clue.values().isEmpty() ? "" : "~" + clue.value();
    Symbols symbols = grid.symbols();
    if (!suits(clue) || (isInner && key.equals("rellik"))) {
      return null;
    }
    Optional<String> mark = typeOf((key + value).replace('~', ' '), IssCellClues.MARKS);
    if (mark.isPresent()) {
      return !isInner && grid.cells().shareSide(clue.cells()) ? "." + mark.get() + cells : null;
    }
    Optional<String> global = typeOf(key, IssGridRules.PLAIN);
    if (global.isPresent()) {
      return "." + global.get();
    }
    Optional<String> same =
        typeOf(key, IssCellClues.LINES).or(() -> typeOf(key, IssCellClues.NUMBERED));
    if (same.isPresent()) {
      return "." + same.get() + value + cells;
    }
    if (clue.kind().isOutside()) {
      return grid.rowRule() ? outside(clue, isInner) : null;
    }
    String held = clue.kind().value() == ClueKind.Value.SYMBOLS ? symbols.text(clue.values()) : "";
    return switch (key) {
      case "whispers" -> ".Whisper" + value + cells;
      case "renban" -> ".Renban" + cells;
      case "modular" -> ".Modular" + (value.isEmpty() ? "~3" : value) + cells;
      case "double-arrow" -> ".DoubleArrow" + cells;
      case "arrow" -> arrow(clue);
      case "region-sum" ->
          knowsRegions && clue.cells().stream().allMatch(cell -> cell < grid.area())
              ? ".RegionSumLine" + cells
              : null;
      case "disjoint-groups" -> hasBoxes ? ".DisjointSets" : null;
      case "sum-line" -> sumLine(clue);
      case "quadruple" ->
          grid.cells().block(clue.cells().sorted().get(0)).equals(clue.cells().sorted())
                  && taken.add(names.apply(clue.cells().sorted()))
              ? ".Quad"
                  + names.apply(Ints.of(clue.cells().sorted().get(0)))
                  + "~"
                  + held.replace(' ', '~')
              : ".ContainAtLeast~" + held.replace(' ', '_') + cells;
      case "exactly" -> ".ContainExact~" + held.replace(' ', '_') + cells;
      case "equal-sets" -> ".SameValues~" + clue.groups().size() + cells;
      case "equal-sums" -> ".EqualSum" + segments(clue);
      case "count-distinct" ->
          ".CountDistinct"
              + names.apply(clue.others())
              + names.apply(Ints.of(clue.cells().stream().distinct().toArray()));
      case "row-indexer", "column-indexer" ->
          grid.rowRule()
              ? ".Indexing~" + key.substring(0, 1).toUpperCase(Locale.ROOT) + cells
              : null;
      case "machine" ->
          ".NFA~"
              + IssCodes.code(clue.detail(StateMachine.class))
              + "~_"
              + clue.detail(StateMachine.class).name()
              + segments(clue);
      case "pattern" ->
          ".Regex~"
              + IssCodes.text(clue.detail(LineRegex.class).text().getBytes(StandardCharsets.UTF_8))
              + cells;
      case "connected" -> isInner ? null : connected(clue);
      case "same-count", "same-run" ->
          !isInner
                  && clue.value() <= 1
                  && clue.cells().stream().allMatch(cell -> cellNames.get(cell).startsWith("CC"))
              ? (key.equals("same-run") ? ".ChaosArrow" : ".ChaosCount")
                  + names.apply(clue.others())
                  + value
                  + segments(clue)
              : null;
      default -> null;
    };
  }

  /** Whether ISS takes its own token on this grid, and means the same by it. */
  private boolean suits(LatinClue clue) {
    Symbols symbols = grid.symbols();
    return switch (clue.kind().key()) {
      case "entropic", "global-entropy", "global-modular" ->
          symbols.areDigits() && symbols.count() == 9;
      case "dutch-flatmates" -> grid.hasFullLines() && symbols.count() == 9;
      case "antiknight", "antiking" -> grid.rowRule();
      case "antitaxicab" -> symbols.areDigits();
      case "disjoint-groups" -> grid.hasFullLines();
      case "lockout" -> clue.value() > 0;
      case "skyscraper" -> clue.value() <= clue.cells().size();
      // With a 0 among the digits, its sandwiches lose solutions.
      case "lunchbox", "sandwich" ->
          symbols.areDigits() && clue.value() < symbols.count() * (symbols.count() - 1) / 2;
      default -> true;
    };
  }

  private String segments(LatinClue clue) {
    return clue.groups().stream().map(names).collect(Collectors.joining("~-"));
  }

  private @Nullable String arrow(LatinClue clue) {
    Ints bulb = clue.others();
    String cells = names.apply(bulb) + names.apply(clue.cells());
    boolean readsOn =
        IntStream.range(1, bulb.size())
            .allMatch(
                i ->
                    bulb.get(i) > bulb.get(i - 1)
                        && grid.cells().shareSide(Ints.of(bulb.get(i - 1), bulb.get(i))));
    return bulb.size() == 1
        ? ".Arrow" + cells
        : bulb.size() <= 3 && readsOn && grid.symbols().highest() <= 9
            ? ".PillArrow~" + bulb.size() + cells
            : null;
  }

  private @Nullable String sumLine(LatinClue clue) {
    Ints cells = clue.cells();
    boolean ring = cells.get(0) == cells.get(cells.size() - 1);
    Ints line = ring ? Ints.of(cells.stream().limit(cells.size() - 1L).toArray()) : cells;
    return clue.value() <= LONGEST_PIECE && line.stream().distinct().count() == line.size()
        ? ".SumLine~" + clue.value() + names.apply(line) + (ring ? "~LOOP" : "")
        : null;
  }

  private @Nullable String connected(LatinClue clue) {
    Quota quota = clue.detail(Quota.class);
    Cells.Plane plane = grid.cells().planeOf(clue.cells().get(0));
    boolean anySize = quota.least() == 1 && quota.most() == Quota.ANY;
    return plane.cells().equals(clue.cells().sorted())
            && (anySize || (quota.least() == quota.most() && quota.least() > 0))
        ? ".ConnectedValues~"
            + (plane.group().isEmpty() ? "" : cellNames.get(plane.first()).replace("1", ""))
            + "~"
            + grid.symbols().text(quota.symbols()).replace(' ', '_')
            + (anySize ? "" : "~" + quota.least())
        : null;
  }

  private @Nullable String outside(LatinClue clue, boolean isInner) {
    String key = clue.kind().key();
    Ints cells = clue.cells();
    if (key.equals("little-killer")) {
      for (int end : new int[] {cells.get(0), cells.get(cells.size() - 1)}) {
        boolean isListed =
            end < grid.area()
                && cells.size() > 1
                && end != grid.area() - 1
                && end != grid.area() - grid.width();
        if (isListed
            && grid.width() == grid.height()
            && IssGridRules.diagonalFrom(end, grid.cells()).sorted().equals(cells.sorted())
            && taken.add(key + end)) {
          return ".LittleKiller~" + clue.value() + names.apply(Ints.of(end));
        }
      }
      return null;
    }
    if (cells.size() < 2 || clue.values().isEmpty()) {
      return null;
    }
    boolean isRow = cells.get(0) / grid.width() == cells.get(1) / grid.width();
    String line =
        isRow ? "R" + (cells.get(0) / grid.width() + 1) : "C" + (cells.get(0) % grid.width() + 1);
    if (key.equals("sandwich")) {
      return taken.add(key + line) ? ".Sandwich~" + clue.value() + "~" + line : null;
    }
    String ends = cells.get(0) < cells.get(1) ? "~%s~" : "~~%s";
    boolean isSymbol = grid.symbols().indexOf(Integer.toString(clue.value())) != Symbols.BLANK;
    boolean isValid = key.matches("hidden-skyscraper|numbered-room") ? isSymbol : clue.value() > 0;
    return typeOf(key, IssGridRules.OUTSIDE)
        .filter(type -> isValid && !(isInner && key.equals("rank")) && taken.add(key + line + ends))
        .map(type -> "." + type + "~" + line + ends.formatted(clue.value()))
        .orElse(null);
  }
}
