package org.soleproof.family.latin.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.family.latin.rules.LatinRules;
import org.soleproof.picture.Picture;
import org.soleproof.result.Solution;

/** Draws the squares side by side, with gaps between boxes. In colour, each region has a shade. */
final class LatinPainter {
  private static final Picture.Tile GAP = new Picture.Tile("", Picture.Tile.UNSHADED, false);

  private LatinPainter() {}

  static Picture draw(Latin latin, Solution solution, Optional<Solution> rival) {
    LatinGrid grid = latin.grid();
    var rules = new LatinRules(latin);
    int[] symbols = rules.symbolsOf(solution).orElseThrow();
    int[] others = rival.flatMap(rules::symbolsOf).orElse(symbols);
    List<Picture.Panel> panels = new ArrayList<>();
    for (int square = 0; square < grid.squares(); square++) {
      panels.add(
          new Picture.Panel(
              grid.squares() == 1 ? "" : "Square " + (square + 1),
              rows(grid, square * grid.area(), symbols, others)));
    }
    return new Picture(panels, List.of());
  }

  private static List<List<Picture.Tile>> rows(
      LatinGrid grid, int start, int[] symbols, int[] others) {
    int size = grid.size();
    int width = grid.boxWidth().orElse(size);
    boolean gaps = width > 1 && width < size;
    List<List<Picture.Tile>> rows = new ArrayList<>();
    for (int row = 0; row < size; row++) {
      if (gaps && row > 0 && row % (size / width) == 0) {
        rows.add(List.of());
      }
      List<Picture.Tile> tiles = new ArrayList<>();
      for (int column = 0; column < size; column++) {
        if (gaps && column > 0 && column % width == 0) {
          tiles.add(GAP);
        }
        int cell = start + row * size + column;
        int region = grid.regionOf(row * size + column);
        tiles.add(
            new Picture.Tile(
                grid.symbols().names().get(symbols[cell]),
                region == LatinGrid.NO_REGION
                    ? Picture.Tile.UNSHADED
                    : region % Picture.Tile.SHADES,
                symbols[cell] != others[cell]));
      }
      rows.add(tiles);
    }
    return rows;
  }
}
