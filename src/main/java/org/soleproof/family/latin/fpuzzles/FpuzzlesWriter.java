package org.soleproof.family.latin.fpuzzles;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import org.soleproof.family.DesignFile;
import org.soleproof.family.latin.clue.FpuzzlesOutput;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.grid.Diagonals;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.family.latin.rules.LatinData;
import org.soleproof.model.Ints;

/** Writes f-puzzles' JSON and links. What they cannot say is refused by name. */
public final class FpuzzlesWriter {
  private final ObjectNode root = new ObjectMapper().createObjectNode();
  private final List<ObjectNode> cells = new ArrayList<>();
  private final LatinGrid grid;
  private final int size;

  private FpuzzlesWriter(LatinGrid grid) {
    this.grid = grid;
    size = grid.size();
  }

  public static String link(DesignFile file) {
    return "https://www.f-puzzles.com/?load=" + LzString.pack(json(file));
  }

  /** The puzzle of a design, with its title, author and rules. */
  public static String json(DesignFile file) {
    ObjectNode root = tree(file.puzzle().as(LatinData.class).orElseThrow().latin());
    file.name().ifPresent(text -> root.put("title", text));
    file.author().ifPresent(text -> root.put("author", text));
    file.rules().ifPresent(text -> root.put("ruleset", text));
    return root.toString();
  }

  public static String json(Latin latin) {
    return tree(latin).toString();
  }

  private static ObjectNode tree(Latin latin) {
    LatinGrid grid = latin.grid();
    if (!grid.isClassic()) {
      throw FpuzzlesOutput.cannotSay(
          grid.hasFullLines()
              ? "unknowns"
              : "a grid whose rows and columns do not hold every digit");
    }
    if (grid.squares() > 1 || !grid.symbols().areDigits() || grid.diagonals() == Diagonals.BROKEN) {
      throw FpuzzlesOutput.cannotSay(
          grid.squares() > 1
              ? "several squares"
              : grid.symbols().areDigits()
                  ? "broken diagonals"
                  : "symbols other than 1 to the size");
    }
    var writer = new FpuzzlesWriter(grid);
    writer.addGrid(latin.givens());
    var out = new FpuzzlesOutput(grid, writer.root, writer.cells);
    for (LatinClue clue : latin.clues()) {
      clue.kind()
          .fpuzzles()
          .orElseThrow(() -> FpuzzlesOutput.cannotSay(clue.name(grid)))
          .write(clue, out);
    }
    return writer.root;
  }

  private void addGrid(Ints givens) {
    ArrayNode rows = root.put("size", size).putArray("grid");

    Ints usual = LatinGrid.usual(size).regions();
    for (int row = 0; row < size; row++) {
      ArrayNode own = rows.addArray();
      for (int cell = row * size; cell < (row + 1) * size; cell++) {
        ObjectNode entry = own.addObject();
        cells.add(entry);
        if (givens.get(cell) != Symbols.BLANK) {
          entry.put("value", givens.get(cell) + 1).put("given", true);
        }
        if (grid.regionOf(cell) == LatinGrid.NO_REGION) {
          entry.putNull("region");
        } else if (grid.regionOf(cell) != usual.get(cell)) {
          entry.put("region", grid.regionOf(cell));
        }
      }
    }
    if (grid.diagonals() == Diagonals.MAIN || grid.diagonals() == Diagonals.RISING) {
      root.put("diagonal+", true);
    }
    if (grid.diagonals() == Diagonals.MAIN || grid.diagonals() == Diagonals.FALLING) {
      root.put("diagonal-", true);
    }
  }
}
