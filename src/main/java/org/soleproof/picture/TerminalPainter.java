package org.soleproof.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.soleproof.picture.LabelGrid.Arrangement;

/** Sets a {@link Drawing} in characters, with its panels side by side as far as they fit. */
public final class TerminalPainter {
  /** Each line that is not empty starts with this. */
  public static final String INDENT = "  ";

  private static final int PAGE_WIDTH = 78;
  private static final String GAP = "   ";
  private static final String ESCAPE = "\u001b[";
  private static final Pattern ANY_ESCAPE = Pattern.compile("\\e\\[[\\d;]*m");

  /** Light colours of the 256-colour palette, on which black text is legible. */
  private static final int[] PALETTE = {
    210, 117, 222, 114, 183, 215, 80, 218, 149, 111, 180, 158, 175, 229, 146, 208, 109, 252
  };

  private record Block(String title, Arrangement cells, List<List<Label>> rows) {}

  private final List<Block> blocks = new ArrayList<>();
  private final Set<String> highlighted;
  private final boolean colour;
  private final int textWidth;
  private final StringBuilder text = new StringBuilder();

  private TerminalPainter(Drawing drawing, boolean colour) {
    this.colour = colour;
    highlighted = drawing.highlighted();
    int widest = 1;
    boolean hexagons = false;
    for (LabelGrid panel : drawing.panels()) {
      var block = new Block(panel.title(), panel.cells(), panel.rows(PAGE_WIDTH));
      blocks.add(block);
      hexagons |= block.cells() == Arrangement.HEXAGONS;
      for (List<Label> row : block.rows()) {
        for (Label label : row) {
          widest = Math.max(widest, label.text().length());
        }
      }
    }
    // Half a hexagon must be a whole number of characters.
    textWidth = hexagons ? widest + widest % 2 : widest;
  }

  /** The drawing as lines, each with its line end. Highlighted spots get a {@code *}. */
  public static String paint(Drawing drawing, boolean colour) {
    var painter = new TerminalPainter(drawing, colour);
    StringBuilder text = painter.text;
    if (!drawing.isForPrint() && !drawing.marks().isEmpty()) {
      text.append(BoxPainter.paint(drawing, colour));
    }
    painter.paintPanels();
    text.append(drawing.keyLines().isEmpty() || text.isEmpty() ? "" : "\n");
    drawing.keyLines().forEach(line -> text.append(INDENT).append(Printable.of(line)).append('\n'));
    return text.toString();
  }

  private void paintPanels() {
    int width = blocks.stream().mapToInt(this::width).max().orElse(1);
    int abreast = Math.max(1, (PAGE_WIDTH + GAP.length()) / (width + GAP.length()));
    for (int first = 0; first < blocks.size(); first += abreast) {
      text.append(first > 0 ? "\n" : "");
      paintAbreast(blocks.subList(first, Math.min(first + abreast, blocks.size())), width);
    }
  }

  private int cellWidth() {
    return textWidth + 2;
  }

  private int width(Block block) {
    return Math.max(
        block.title().length() + 1,
        block.rows().stream().mapToInt(List::size).max().orElse(0) * cellWidth()
            + switch (block.cells()) {
              case SQUARES, NODES -> 0;
              case HEXAGONS -> cellWidth() / 2;
              case TRIANGLES -> 1;
            });
  }

  private void paintAbreast(List<Block> abreast, int width) {
    boolean titled = abreast.stream().anyMatch(block -> !block.title().isEmpty());
    int height = abreast.stream().mapToInt(block -> block.rows().size()).max().orElse(0);
    for (int y = titled ? -1 : 0; y < height; y++) {
      var line = new StringBuilder(INDENT);
      for (Block block : abreast) {
        List<Label> row = y >= 0 && y < block.rows().size() ? block.rows().get(y) : List.of();
        String drawn = y < 0 ? " " + block.title() : paint(row, y, block.cells());
        int seen = (colour ? ANY_ESCAPE.matcher(drawn).replaceAll("") : drawn).length();
        line.append(drawn).append(" ".repeat(Math.max(0, width - seen))).append(GAP);
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
  }

  private String paint(List<Label> row, int y, Arrangement cells) {
    var line =
        new StringBuilder(cells == Arrangement.HEXAGONS ? " ".repeat(y % 2 * cellWidth() / 2) : "");
    for (int x = 0; x <= row.size(); x++) {
      boolean slanted = cells == Arrangement.TRIANGLES && (isCell(row, x) || isCell(row, x - 1));
      String edge = !slanted ? " " : (x + y) % 2 == 0 ? "/" : "\\";
      if (x < row.size()) {
        line.append(paint(edge, row.get(x)));
      } else if (slanted) {
        line.append(edge);
      }
    }
    return line.toString();
  }

  private static boolean isCell(List<Label> row, int x) {
    return x >= 0 && x < row.size() && !row.get(x).text().isEmpty();
  }

  private String paint(String edge, Label label) {
    boolean marked = !highlighted.isEmpty() && highlighted.contains(label.spot());
    String cell =
        edge + label.text() + (marked ? "*" : " ") + " ".repeat(textWidth - label.text().length());
    if (!colour || label.shade() == Label.UNSHADED) {
      return cell;
    }
    return ESCAPE
        + (marked ? "1;" : "")
        + "38;5;16;48;5;"
        + PALETTE[label.shade() % Label.SHADES]
        + "m"
        + cell
        + ESCAPE
        + "0m";
  }
}
