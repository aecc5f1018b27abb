package org.soleproof.family.latin.sudokumaker;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.soleproof.family.latin.clue.ClueList;
import org.soleproof.family.latin.format.ImportNotes;
import org.soleproof.family.latin.format.ImportedGrid;
import org.soleproof.family.latin.format.JsonFields;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.model.Ints;

/**
 * The marks between neighbours, and the rules for neighbours that have none, as lines of a design
 * file.
 */
final class MakerDots {
  private final ImportedGrid board;
  private final Cells cells;
  private final Map<MakerType, List<JsonFields>> entries;
  private final ImportNotes notes;
  private final Map<String, Set<Ints>> gathered = new HashMap<>();
  private final Set<String> stated = new HashSet<>();

  MakerDots(ImportedGrid board, Map<MakerType, List<JsonFields>> entries, ImportNotes notes) {
    this.board = board;
    this.entries = entries;
    this.notes = notes;
    cells = board.grid().cells();
  }

  /** The field by which an entry's dots also lift the other colour's rule for unmarked pairs. */
  static String overrideKey(MakerType type) {
    return type == MakerType.RATIO ? "overrideNegativeDifferences" : "overrideNegativeRatios";
  }

  List<String> lines(MakerType type, JsonFields entry) {
    List<String> lines = new ArrayList<>();
    for (JsonFields clue : entry.objects("clues")) {
      Ints pair = new MakerPlaces(cells).edge(clue);
      if (type == MakerType.XV) {
        int sum = clue.required("value", ClueList.MAX_VALUE);
        lines.add(board.clue((sum == 5 || sum == 10 ? "xv " : "sum ") + sum, pair));
      } else {
        lines.add(
            board.clue(
                type.key
                    + clue.number("value", ClueList.MAX_VALUE).map(value -> " " + value).orElse(""),
                pair));
      }
    }
    Set<Integer> negative = new TreeSet<>();
    entry
        .items("negative")
        .forEach(
            value ->
                negative.add(
                    value.scalar("negative").number("a negative value", 2 * LatinGrid.MAX_SIZE)));
    if (negative.isEmpty()) {
      return lines;
    }
    Set<Ints> free = new HashSet<>(pairs(entry));
    if (type != MakerType.XV) {
      free.addAll(marked(type == MakerType.RATIO ? MakerType.DIFFERENCE : MakerType.RATIO, true));
    } else if (negative.containsAll(List.of(5, 10)) && hasOnlyXv()) {
      negative.removeAll(List.of(5, 10));
      lines.addAll(named("negative-xv", "a + b != 5 and a + b != 10", marked(type, false), free));
    }
    for (int value : negative) {
      lines.addAll(
          type == MakerType.XV
              ? unmarked("a + b != " + value, pair -> !free.contains(pair))
              : type == MakerType.RATIO
                  ? named(
                      "negative-ratio " + value,
                      "a != " + value + " * b and b != " + value + " * a",
                      dotted(),
                      free)
                  : value == 1
                      ? notConsecutive(free)
                      : unmarked("abs(a - b) != " + value, pair -> !free.contains(pair)));
    }
    return lines;
  }

  /** SudokuMaker offers a black dot's override against this rule too. A white dot has none. */
  List<String> nonconsecutive(JsonFields entry) {
    if (!dotted().isEmpty()) {
      notes.warn(
          entry.place(),
          "the rule that neighbours are not consecutive is taken to hold at dots too, except at black dots that override negative differences");
    }
    return notConsecutive(marked(MakerType.RATIO, true));
  }

  private List<String> notConsecutive(Set<Ints> free) {
    return named("nonconsecutive", "abs(a - b) != 1", dotted(), free);
  }

  /** Our rule spares all marked pairs, so those that are not free get the condition besides. */
  private List<String> named(String rule, String condition, Set<Ints> spared, Set<Ints> free) {
    List<String> lines = new ArrayList<>(stated.add(rule) ? List.of(rule) : List.of());
    lines.addAll(unmarked(condition, pair -> spared.contains(pair) && !free.contains(pair)));
    return lines;
  }

  /** The condition along each run of a row or column in which it binds all neighbours. */
  private List<String> unmarked(String condition, Predicate<Ints> binds) {
    List<Ints> runs = new ArrayList<>();
    for (Ints line : ImportedGrid.rowsAndColumns(cells)) {
      for (int i = 0; i < line.size(); i++) {
        boolean joins = i > 0 && binds.test(Ints.of(line.get(i - 1), line.get(i)));
        runs.add((joins ? runs.remove(runs.size() - 1) : Ints.EMPTY).plus(line.get(i)));
      }
    }
    return board.clues("relation " + condition, runs, 2);
  }

  private boolean hasOnlyXv() {
    return entries.getOrDefault(MakerType.XV, List.of()).stream()
        .flatMap(entry -> entry.objects("clues").stream())
        .allMatch(clue -> List.of(5, 10).contains(clue.required("value", ClueList.MAX_VALUE)));
  }

  private Set<Ints> dotted() {
    Set<Ints> dotted = new HashSet<>(marked(MakerType.DIFFERENCE, false));
    dotted.addAll(marked(MakerType.RATIO, false));
    return dotted;
  }

  private Set<Ints> marked(MakerType type, boolean onlyOverriding) {
    return gathered.computeIfAbsent(
        type.key + onlyOverriding,
        key ->
            entries.getOrDefault(type, List.of()).stream()
                .filter(entry -> !onlyOverriding || entry.flag(overrideKey(type), true))
                .flatMap(entry -> pairs(entry).stream())
                .collect(Collectors.toSet()));
  }

  private List<Ints> pairs(JsonFields entry) {
    return entry.objects("clues").stream().map(new MakerPlaces(cells)::edge).toList();
  }
}
