package org.soleproof.family.latin.sudokupad;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.soleproof.family.latin.format.ImportedGrid;
import org.soleproof.family.latin.format.JsonFields;
import org.soleproof.family.latin.grid.Diagonals;
import org.soleproof.model.Ints;

/**
 * Reads cages. Those that only keep digits apart also stand for diagonals, disjoint groups and
 * extra regions.
 */
final class PadCages {
  private final PadSheet sheet;
  private final PadCanvas canvas;
  private final ImportedGrid board;

  PadCages(PadSheet sheet, PadCanvas canvas) {
    this.sheet = sheet;
    this.canvas = canvas;
    board = canvas.board;
  }

  /** The cells, ascending, of each cage with no label or outline whose digits differ. */
  static Set<Ints> houses(PadSheet sheet) {
    return sheet.cages.stream()
        .filter(PadCages::isHouse)
        .map(cage -> sheet.members(cage.items("cells")).sorted())
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  private static boolean isHouse(JsonFields cage) {
    return cage.has("unique")
        && label(cage).isEmpty()
        && (cage.has("hidden") || cage.has("type") || style(cage).equals("extraregion"));
  }

  private static String style(JsonFields cage) {
    return cage.text("style").orElse("");
  }

  private static String label(JsonFields cage) {
    return cage.text("value")
        .or(() -> cage.text("sum").filter(sum -> !style(cage).equals("extraregion")))
        .orElse("");
  }

  void read() {
    readHouses();
    Map<String, List<String>> clues = new TreeMap<>();
    List<String> apart = new ArrayList<>();
    for (JsonFields cage : sheet.cages) {
      Ints members = sheet.members(cage.items("cells"));
      String label = label(cage);
      boolean unique = cage.has("unique");
      boolean sum = label.matches("[1-9]\\d{0,5}");
      if (!unique && (label.matches("FOW|FOGLIGHT") || (label.isEmpty() && cage.has("hidden")))) {
        continue;
      }
      String kind = kindOf(cage, sum);
      if (members.isEmpty()) {
        canvas.leave("cages outside the grid");
      } else if (!kind.isEmpty()) {
        clues
            .computeIfAbsent(kind, none -> new ArrayList<>())
            .add(board.clue(kind + (sum ? " " + label : ""), members));
        apart.addAll(unique && sum ? List.of(board.clue("killer", members)) : List.of());
      } else if (!isHouse(cage)) {
        canvas.state(unique ? List.of(board.clue("killer", members)) : List.of());
        if (!unique || !label.matches("0?")) {
          canvas.leave(unique ? "labels of cages" : "cages");
        }
      }
    }
    clues.forEach(
        (kind, own) -> {
          if (!canvas.read("cages", kind, own) && kind.equals("killer")) {
            canvas.state(apart);
          }
        });
  }

  /** What a cage says beyond that its digits differ, or nothing. */
  private String kindOf(JsonFields cage, boolean hasSum) {
    if (style(cage).matches("fp(Row|Column|Box)Indexer") && label(cage).isEmpty()) {
      return style(cage).substring(2).replace("I", "-i").toLowerCase(Locale.ROOT);
    }
    if (!hasSum || cage.has("unique")) {
      return hasSum ? "killer" : "";
    }
    return canvas.rules.cagesDiffer ? "killer" : canvas.rules.cagesAddUp ? "sum" : "";
  }

  private void readHouses() {
    Set<Ints> houses = houses(sheet);
    List<Ints> disjoint = board.disjointGroups().stream().map(Ints::sorted).toList();
    if (!disjoint.isEmpty() && houses.containsAll(disjoint)) {
      canvas.state(board.disjointRule());
      disjoint.forEach(houses::remove);
    }
    board.regions().forEach(houses::remove);
    if (board.grid().rowRule()) {
      ImportedGrid.rowsAndColumns(sheet.cells).forEach(houses::remove);
    }
    canvas.state(board.houses(List.copyOf(houses)));
    for (Diagonals one :
        sheet.cells.width() == sheet.cells.height()
            ? List.of(Diagonals.FALLING, Diagonals.RISING)
            : List.<Diagonals>of()) {
      diagonal(one, houses.remove(ImportedGrid.diagonal(sheet.cells, one)));
    }
    takeShading(houses);
  }

  private void diagonal(Diagonals which, boolean stated) {
    int side = sheet.cells.width();
    var top = new PadPoint(0, which == Diagonals.FALLING ? 0 : side);
    var bottom = new PadPoint(side, side - top.x());
    List<PadStroke> drawn =
        canvas.strokes(
            line ->
                !line.arrow()
                    && line.points().size() == 2
                    && Stream.of(top, bottom)
                        .allMatch(
                            end ->
                                line.points().stream()
                                    .anyMatch(point -> point.distance(end) < 0.15))
                    && (stated
                        || line.colour().is("34bbe6")
                        || canvas.rules.says(
                            "(repeat|contain)[^.\n]{0,60}diagonal|diagonal[^.\n]{0,60}(repeat|contain)|sudoku.x\\b")));
    canvas.take(drawn, List.of());
    if (!stated && !drawn.isEmpty()) {
      canvas.read(
          "lines from corner to corner",
          "diagonals",
          board.houses(List.of(ImportedGrid.diagonal(sheet.cells, which))));
    }
  }

  /** Takes the shading of a colour that covers whole extra regions and nothing else. */
  private void takeShading(Set<Ints> houses) {
    canvas
        .shapes(
            shape ->
                !shape.round()
                    && shape.text().isEmpty()
                    && shape.isUpright()
                    && shape.border().isWhite()
                    && Math.max(shape.width(), shape.height()) <= 1)
        .stream()
        .collect(Collectors.groupingBy(PadShape::fill))
        .values()
        .forEach(
            shades -> {
              Set<Integer> shaded =
                  shades.stream()
                      .map(shape -> shape.at().cell(sheet.cells))
                      .collect(Collectors.toSet());
              Set<Integer> covered =
                  houses.stream()
                      .filter(house -> house.stream().allMatch(shaded::contains))
                      .flatMap(house -> house.stream().boxed())
                      .collect(Collectors.toSet());
              canvas.take(List.of(), covered.equals(shaded) ? shades : List.of());
            });
  }
}
