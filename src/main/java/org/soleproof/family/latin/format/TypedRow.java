package org.soleproof.family.latin.format;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.soleproof.document.Place;

/** A line of a typed or pasted sudoku, and the cells into which it is cut. */
record TypedRow(Place place, String text, List<String> cells) {
  int width() {
    return cells.size();
  }

  /** Whether it is a spreadsheet's row in which nothing is written. */
  boolean isEmpty() {
    return cells.stream().allMatch(String::isEmpty);
  }

  TypedRow with(List<String> otherCells) {
    return new TypedRow(place, text, otherCells);
  }

  /** So many cells from a column on, which are empty past the row's end. */
  TypedRow slice(int from, int count) {
    return with(
        IntStream.range(from, from + count)
            .mapToObj(x -> x < width() ? cells.get(x) : "")
            .toList());
  }

  /** The width that most rows have. */
  static int usualWidth(List<TypedRow> rows) {
    return rows.stream()
        .collect(groupingBy(TypedRow::width, TreeMap::new, counting()))
        .descendingMap()
        .entrySet()
        .stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(0);
  }
}
