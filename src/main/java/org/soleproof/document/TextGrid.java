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

  /** What other programs and people draw in place of a dot, and in place of a {@code #}. */
  private static final String GAPS = "_-·□░⬜";

  private static final String BLOCKS = "*█■⬛";

  private final List<Mark> marks = new ArrayList<>();
  private String blocks = "";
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
    if (what.equals("board")) {
      refuseSize(node, what);
    }
    return read(rows(node, what), what, symbols);
  }

  /** Digits are cells too, so a size in brackets would pass for a picture one cell wide. */
  public static void refuseSize(Node node, String what) {
    if (!(node instanceof Sequence list) || list.items().isEmpty() || list.items().size() > 3) {
      return;
    }
    List<String> sides = new ArrayList<>();
    for (Node item : list.items()) {
      if (!(item instanceof Scalar side)
          || !side.word().matches("[1-9]\\d?(\\.0)?(?: ?[xX×] ?\\d+){0,2}")
          || (side.style() == Scalar.Style.QUOTED && side.word().equals("11"))) {
        return;
      }
      sides.add(side.word().replace(".0", ""));
    }
    throw node.place()
        .error(
            what
                + " is a list of numbers, which may be a size or the rows of a picture; "
                + (what.equals("board")
                    ? "write a size as "
                        + (sides.size() == 1 && sides.get(0).length() < 3
                            ? "6x10"
                            : String.join("x", sides))
                        + ", and "
                    : "write ")
                + "a picture on the lines below a |");
  }

  /** Like {@link #read(Node, String, String)}, for rows that have been taken out already. */
  public static TextGrid read(List<PictureLine> rows, String what, String symbols) {
    var grid = new TextGrid();
    boolean spaced = rows.stream().allMatch(row -> isSpaced(row.text()));
    // Beside a #, a further kind of block would have some other meaning.
    grid.blocks = rows.stream().anyMatch(row -> row.text().contains("#")) ? "" : BLOCKS;
    int y = 0;
    for (PictureLine row : rows) {
      if (row.text().isEmpty()) {
        y = 0;
      } else {
        grid.depth += y == 0 ? 1 : 0;
        grid.addRow(
            spaced ? row.text().replaceAll("[ ,;]", "") : row.text(),
            y++,
            row.place(),
            what,
            symbols);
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
      if ((" ,;".indexOf(row.charAt(i)) >= 0) != (i % 2 == 1)) {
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
    return Scalar.narrowed(text).replace("…", "...").replace("\uFE0F", "");
  }

  private void addRow(String row, int y, Place place, String what, String symbols) {

    for (int x = 0; x < row.length(); x++) {
      char symbol = meaning(row.charAt(x));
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

  private char meaning(char typed) {
    if (blocks.indexOf(typed) >= 0) {
      blocks = String.valueOf(typed);
      return '#';
    }
    return GAPS.indexOf(typed) >= 0 ? '.' : typed;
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

  /** This picture, which must be one layer with no side past the limit. */
  public TextGrid flat(String what, int longestSide, Place place) {
    if (depth > 1) {
      throw place.error(what + " has an empty line, but can have only one layer");
    }
    if (Math.max(width, height) > longestSide) {
      throw place.error(
          what
              + " is "
              + width
              + "x"
              + height
              + ", past the limit of "
              + longestSide
              + " cells a side");
    }
    return this;
  }
}
