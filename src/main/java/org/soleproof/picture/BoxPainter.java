package org.soleproof.picture;

import java.util.Arrays;

/**
 * Sets walls, lines, circles and text on a square grid in box characters. Without colour, the dark
 * cells get a picture of their own.
 */
final class BoxPainter {
  /** By the arms that meet, as in {@link Raster}. */
  private static final String JOINTS = " ───│┘└┴│┐┌┬│┤├┼";

  private static final String DARK = "\u001b[38;5;231;48;5;239m";
  private static final String LIGHT = "\u001b[38;5;16;48;5;255m";
  private static final String PLAIN = "\u001b[0m";

  /** Beyond this many columns a cell is one character wide, not three, if its text allows. */
  private static final int MOST_WIDE_COLUMNS = 30;

  /** A circle that is smaller is a point of the grid, and lines cover it. */
  private static final double SMALLEST_RING = 0.1;

  private final Raster raster;

  /** The characters from one point of the raster to the next. */
  private final int pitch;

  private final char[][] page;

  private BoxPainter(Drawing drawing) {
    raster = new Raster(drawing.coarseMarks());
    boolean narrow =
        raster.width / 2 > MOST_WIDE_COLUMNS
            && drawing.coarseMarks().stream()
                .noneMatch(mark -> mark instanceof Drawing.Text text && text.text().length() > 1);
    pitch = narrow ? 1 : 2;
    page = new char[raster.height][raster.width * pitch];
  }

  static String paint(Drawing drawing, boolean colour) {
    var painter = new BoxPainter(drawing);
    painter.lines();
    drawing.coarseMarks().forEach(painter::symbol);
    for (String name : drawing.highlighted()) {
      Polygon spot = drawing.spots().get(name);
      if (spot != null) {
        painter.star(spot.centre());
      }
    }
    var text = new StringBuilder();
    for (int y = 0; y < painter.page.length; y++) {
      String line = colour ? painter.inColour(y) : new String(painter.page[y]);
      text.append((TerminalPainter.INDENT + line).stripTrailing()).append('\n');
    }
    return text + (colour ? "" : painter.darkCells());
  }

  private void lines() {
    for (int y = 0; y < raster.height; y++) {
      for (int x = 0; x < raster.width; x++) {
        int arms = raster.arms(x, y);
        boolean ruled = x % 2 == 1 && y % 2 == 1 && (raster.cell(x / 2, y / 2) & Raster.RULED) != 0;
        page[y][x * pitch] = arms == 0 && ruled ? '·' : JOINTS.charAt(arms);
        if (pitch > 1) {
          page[y][x * pitch + 1] = JOINTS.charAt(arms & Raster.RIGHT);
        }
      }
    }
  }

  private void symbol(Drawing.Mark mark) {
    if (mark instanceof Drawing.Circle circle) {
      Xy at = circle.centre();
      if (circle.radius() >= SMALLEST_RING) {
        write(at, Raster.isDark(circle.pen().fill()) ? "●" : "○");
      } else if (raster.arms(raster.x(at), raster.y(at)) == 0) {
        write(at, "·");
      }
    } else if (mark instanceof Drawing.Text text) {
      write(text.centre(), Printable.of(text.text()));
    }
  }

  private void write(Xy centre, String text) {
    int y = raster.y(centre);
    int start = Math.max(0, raster.x(centre) * pitch - text.length() / 2);
    int length = page[y].length;
    if (start + text.length() > length) {
      page[y] = Arrays.copyOf(page[y], start + text.length());
      Arrays.fill(page[y], length, page[y].length, ' ');
    }
    text.getChars(0, text.length(), page[y], start);
  }

  /** A side is marked only where it has a line, since a lone star would pass for one. */
  private void star(Xy spot) {
    int x = raster.x(spot);
    int y = raster.y(spot);
    if (y < 0 || y >= raster.height || x < 0 || x >= raster.width) {
      return;
    }
    char there = page[y][x * pitch];
    if (there != ' ' || x % 2 == y % 2) {
      boolean beside = pitch > 1 && " ·─".indexOf(there) < 0;
      page[y][x * pitch + (beside ? 1 : 0)] = '*';
    }
  }

  private String inColour(int y) {
    var line = new StringBuilder();
    String current = PLAIN;
    for (int column = 0; column < page[y].length; column++) {
      // A wide cell's three characters all belong to its middle.
      int x = pitch == 1 ? column : column / 4 * 2 + Math.min(1, column % 4);
      String shade = shade(x, y);
      line.append(shade.equals(current) ? "" : shade).append(page[y][column]);
      current = shade;
    }
    String text = line.toString();
    return current.equals(PLAIN) ? text : text + PLAIN;
  }

  private String shade(int x, int y) {
    int any = 0;
    int all = Raster.DARK;
    for (int row = (y - 1) >> 1; row <= y >> 1; row++) {
      for (int column = (x - 1) >> 1; column <= x >> 1; column++) {
        any |= raster.cell(column, row);
        all &= raster.cell(column, row);
      }
    }
    return any == 0 ? PLAIN : all != 0 ? DARK : LIGHT;
  }

  private String darkCells() {
    var text = new StringBuilder("\n");
    for (int row = 0; row < raster.height / 2; row++) {
      var line = new StringBuilder(TerminalPainter.INDENT);
      for (int column = 0; column < raster.width / 2; column++) {
        int cell = raster.cell(column, row);
        line.append((cell & Raster.DARK) != 0 ? "██" : cell == 0 ? "  " : "··");
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    return text.indexOf("█") < 0 ? "" : text.toString();
  }
}
