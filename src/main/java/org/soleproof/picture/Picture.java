package org.soleproof.picture;

import java.util.List;
import java.util.Set;

/**
 * A solution as rows of tiles and lines of text, for a plug-in that makes no {@link Drawing}.
 *
 * @param key lines that explain the labels
 */
public record Picture(List<Panel> panels, List<String> key) {
  public Picture {
    panels = List.copyOf(panels);
    key = List.copyOf(key);
  }

  /** One grid, with a title that may be empty. */
  public record Panel(String title, List<List<Tile>> rows) {}

  /**
   * One cell.
   *
   * @param shade which colour to use, from 0, or {@link #UNSHADED}
   * @param marked whether to draw attention to it
   */
  public record Tile(String text, int shade, boolean marked) {
    public static final int UNSHADED = Label.UNSHADED;
    public static final int SHADES = Label.SHADES;
  }

  public Drawing toDrawing() {
    var drawing = new Drawing();
    for (Panel panel : panels) {
      int columns = panel.rows().stream().mapToInt(List::size).max().orElse(0);
      LabelGrid grid =
          drawing.panel(panel.title(), LabelGrid.Arrangement.SQUARES, columns, panel.rows().size());
      for (int y = 0; y < panel.rows().size(); y++) {
        for (int x = 0; x < panel.rows().get(y).size(); x++) {
          Tile tile = panel.rows().get(y).get(x);
          String spot = drawing.panels().size() + " " + x + " " + y;
          grid.put(x, y, new Label(spot, tile.text(), tile.shade()));
          drawing.highlight(tile.marked() ? Set.of(spot) : Set.of());
        }
      }
    }
    drawing.key(key);
    return drawing;
  }
}
