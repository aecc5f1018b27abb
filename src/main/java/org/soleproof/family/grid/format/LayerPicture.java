package org.soleproof.family.grid.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.soleproof.document.Node;
import org.soleproof.document.Place;
import org.soleproof.document.TextGrid;
import org.soleproof.document.YamlText;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.Cuts;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.Sites;
import org.soleproof.family.grid.layer.Spec;
import org.soleproof.geometry.Board;
import org.soleproof.geometry.Site;

/**
 * One layer of a design file, as it was typed.
 *
 * @param clues each with the line that has it
 */
record LayerPicture(Board board, List<Map.Entry<Clue, Place>> clues) {
  static final String EMPTY = ".";
  static final String HOLE = "_";

  static LayerPicture read(Node node, Spec spec, Layer layer) {
    List<TextGrid.PictureLine> rows = new ArrayList<>(TextGrid.rows(node, layer.key()));
    while (!rows.isEmpty() && rows.get(rows.size() - 1).text().isEmpty()) {
      rows.remove(rows.size() - 1);
    }
    rows = rows.stream().dropWhile(row -> row.text().isEmpty()).toList();
    String help =
        "Write . for "
            + (layer.sites().areCells() ? "an empty" : "a")
            + " cell, "
            + (spec.holes() ? "_ for a hole, " : "")
            + layer.values().legend(layer.noun());
    return layer.sites() != Sites.INSIDE
        ? CellPicture.read(rows, layer, help, node.place())
        : SitePicture.read(rows, layer, help, node.place());
  }

  /**
   * A picture of the rooms if there are several or it must give the board, and a list of the
   * borders inside rooms.
   */
  static String writeRooms(Sheet sheet) {
    var grid = new CellGrid(sheet);
    Map<Site, String> letters = RoomLabels.letters(grid);
    List<String> stubs = RoomLabels.stubs(grid).stream().map(Site::name).toList();
    return (grid.rooms().size() == 1 && sheet.spec().clues().get(0).sites() == Sites.CELLS
            ? ""
            : YamlText.block(
                Layer.BORDERS.key(),
                CellPicture.write(sheet.board(), cell -> letters.getOrDefault(cell, HOLE))))
        + (stubs.isEmpty()
            ? ""
            : Cuts.GIVEN.symbols().get(0).name() + ": " + String.join(" ", stubs) + "\n");
  }

  static String write(Sheet sheet, Layer layer) {
    Map<Site, Integer> values = sheet.values(layer);
    Function<Site, String> tokens =
        site -> {
          Integer value = values.get(site);
          if (value != null) {
            return layer.values().token(value);
          }
          return site.kind() != Site.Kind.CELL ? " " : sheet.board().touches(site) ? EMPTY : HOLE;
        };
    return YamlText.block(
        layer.key(),
        layer.sites().areCells()
            ? CellPicture.write(sheet.board(), tokens)
            : SitePicture.write(sheet.board(), tokens));
  }
}
