package org.soleproof.document;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A picture in a design file: one character a cell, with an empty line before each further layer.
 * Short rows are taken to end in dots, and a space between all cells is allowed.
 */
public final class TextGrid {
  /** A character other than a dot, and where it stands. */
  public record Mark(int x, int y, int z, char symbol, Place place) {}

  /** A line of a picture, without spaces at its end. */
  public record PictureLine(String text, Place place) {}

  private final List<Mark> marks = new ArrayList<>();
  private int width;
  private int height;
  private int depth;

  private TextGrid() {}

  /**
   * Reads block text, a quoted string or a list of rows.
   *
   * @param what the key, for messages
   * @param symbols the characters that are allowed besides letters, digits and dots
   */
  public static TextGrid read(Node node, String what, String symbols) {
    return read(rows(node, what), what, symbols);
  }

  /** Like {@link #read(Node, String, String)}, for rows that have been taken out already. */
  public static TextGrid read(List<PictureLine> rows, String what, String symbols) {
    var grid = new TextGrid();
    boolean spaced = rows.stream().allMatch(row -> isSpaced(row.text()));
    int y = 0;
    for (PictureLine row : rows) {
      if (row.text().isEmpty()) {
        y = 0;
      } else {
        grid.depth += y == 0 ? 1 : 0;
        grid.addRow(
            spaced ? row.text().replace(" ", "") : row.text(), y++, row.place(), what, symbols);
      }
    }
    return grid;
  }

  /** The lines of block text, a quoted string or a list of rows. */
  public static List<PictureLine> rows(Node node, String what) {
    List<PictureLine> rows = new ArrayList<>();
    if (node instanceof Sequence list) {
      for (Node item : list.items()) {
        boolean layerBreak =
            item instanceof Scalar row && row.isMissing() && row.style() == Scalar.Style.QUOTED;
        rows.add(
            new PictureLine(
                layerBreak ? "" : asTyped(item.scalar("a row of " + what).text()).stripTrailing(),
                item.place()));
      }
      return rows;
    }
    Scalar scalar = node.scalar(what);
    // Written these ways, YAML joins the rows into one and drops those that start with #.
    if (scalar.style() == Scalar.Style.PLAIN || scalar.style() == Scalar.Style.FOLDED) {
      throw node.place()
          .error(
              what
                  + " cannot be "
                  + scalar.quoted()
                  + ". If it is a picture, put it on the lines below a |, indented");
    }
    for (String line : asTyped(scalar.text()).lines().toList()) {
      rows.add(
          new PictureLine(
              line.stripTrailing(),
              node.place().below(scalar.style() == Scalar.Style.BLOCK ? rows.size() + 1 : 0)));
    }
    return rows;
  }

  private static boolean isSpaced(String row) {
    for (int i = 0; i < row.length(); i++) {
      if ((row.charAt(i) == ' ') != (i % 2 == 1)) {
        return false;
      }
    }
    return true;
  }

  /**
   * Undoes what word processors and East Asian keyboards do to pictures, such as making three dots
   * an ellipsis.
   */
  public static String asTyped(String text) {
    return Scalar.narrowed(text).replace("…", "...");
  }

  private void addRow(String row, int y, Place place, String what, String symbols) {

    for (int x = 0; x < row.length(); x++) {
      char symbol = row.charAt(x);
      if (symbol == ' ') {
        throw place.error(
            "this row of "
                + what
                + " has a space, which may or may not be a gap; write . for no cell, and indent all rows alike");
      }
      if (symbol != '.') {
        if (!Character.isLetterOrDigit(symbol) && symbols.indexOf(symbol) < 0) {
          throw place.error(
              "this row of "
                  + what
                  + " has '"
                  + Character.toString(row.codePointAt(x))
                  + "', but only letters and . "
                  + String.join(" ", symbols.split("", 0))
                  + " have a meaning there");
        }
        marks.add(new Mark(x, y, depth - 1, symbol, place));
      }
    }
    width = Math.max(width, row.length());
    height = Math.max(height, y + 1);
  }

  /** In reading order. */
  public List<Mark> marks() {
    return Collections.unmodifiableList(marks);
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  public int depth() {
    return depth;
  }
}
