package org.soleproof.view;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Set;
import org.soleproof.picture.Printable;

/** A table in plain text. */
public final class Columns {
  private Columns() {}

  /** The first row has the headings, and a column that has none is left out. Numbers go right. */
  public static String of(List<List<String>> rows, Set<Integer> textColumns) {
    List<StringBuilder> lines = rows.stream().map(row -> new StringBuilder()).toList();
    for (int column = 0; column < rows.get(0).size(); column++) {
      int at = column;
      List<String> cells = rows.stream().map(row -> Printable.of(row.get(at))).toList();
      int width = cells.stream().mapToInt(String::length).max().orElseThrow();
      for (int row = 0; row < cells.size() && !cells.get(0).isEmpty(); row++) {
        String padding = " ".repeat(width - cells.get(row).length());
        lines
            .get(row)
            .append("  ")
            .append(
                textColumns.contains(column) ? cells.get(row) + padding : padding + cells.get(row));
      }
    }
    return lines.stream().map(line -> line.toString().stripTrailing() + "\n").collect(joining());
  }
}
