package org.soleproof.family.latin.reasoning;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.model.Ints;

/** The phrases that steps are made of. */
record StepWords(LatinGrid grid) {
  private static final int LONGEST_NAME = 72;

  /** A clue's name, cut after a word if it is too long for a sentence. */
  static String shortened(String name) {
    int cut = name.lastIndexOf(' ', LONGEST_NAME);
    return name.length() <= LONGEST_NAME ? name : name.substring(0, cut) + " ...";
  }

  static String listed(List<String> items, String joint) {
    int last = items.size() - 1;
    return last < 1
        ? String.join("", items)
        : String.join(", ", items.subList(0, last)) + " " + joint + " " + items.get(last);
  }

  String cell(int cell) {
    return grid.nameOf(cell);
  }

  String cells(Ints cells, String joint) {
    return listed(cells.stream().mapToObj(this::cell).toList(), joint);
  }

  List<String> names(int symbols) {
    return SmallSets.members(symbols).mapToObj(grid.symbols().names()::get).toList();
  }

  String symbols(int symbols, String joint) {
    return listed(names(symbols), joint);
  }

  /** As pencil marks are written: run together, unless some symbol has several characters. */
  String together(int symbols) {
    return String.join(
        grid.symbols().names().stream().allMatch(name -> name.length() == 1) ? "" : ",",
        names(symbols));
  }

  /**
   * What the cells can still be or what they cannot, whichever is shorter. Like ones go together.
   */
  String conclusion(List<PencilMarks.Loss> losses) {
    return phrase(losses, 0, "; ");
  }

  /** The same within a chain, where a cell with one candidate left is said to hold it. */
  String outcome(List<PencilMarks.Loss> losses) {
    return phrase(losses, 2, ", ");
  }

  private String phrase(List<PencilMarks.Loss> losses, int alwaysNamedBelow, String joint) {
    Map<String, Ints> cellsByPhrase = new LinkedHashMap<>();
    for (PencilMarks.Loss loss : losses) {
      int gone = loss.before() & ~loss.after();
      String phrase =
          loss.after() != 0
                  && Integer.bitCount(loss.after())
                      < Math.max(alwaysNamedBelow, Integer.bitCount(gone))
              ? symbols(loss.after(), "or")
              : "not " + symbols(gone, "or");
      cellsByPhrase.put(
          phrase, cellsByPhrase.getOrDefault(phrase, Ints.EMPTY).plus(loss.variable()));
    }
    return cellsByPhrase.entrySet().stream()
        .map(
            entry ->
                cells(entry.getValue().sorted(), "and")
                    + (entry.getValue().size() == 1 ? " is " : " are ")
                    + entry.getKey())
        .collect(Collectors.joining(joint));
  }

  /** The name of one of the grid's own houses, whose cells are numbered through all squares. */
  String house(Ints cells) {
    int width = grid.width();
    Ints own = cells.map(cell -> cell % grid.area());
    int first = own.get(0);
    int region = grid.regionOf(first);
    String name;
    if (own.size() == width && own.stream().allMatch(cell -> cell / width == first / width)) {
      name = "row " + (first / width + 1);
    } else if (own.size() == grid.height()
        && own.stream().allMatch(cell -> cell % width == first % width)) {
      name = "column " + (first % width + 1);
    } else if (region != LatinGrid.NO_REGION
        && own.stream().allMatch(cell -> grid.regionOf(cell) == region)) {
      name =
          grid.boxWidth().isPresent()
              ? "box " + (region + 1)
              : "the region of " + grid.cells().name(first);
    } else {
      name =
          "the diagonal through "
              + grid.cells().name(first)
              + " and "
              + grid.cells().name(own.get(1));
    }
    return name + (grid.squares() > 1 ? " of square " + (cells.get(0) / grid.area() + 1) : "");
  }
}
