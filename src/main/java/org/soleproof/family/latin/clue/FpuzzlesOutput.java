package org.soleproof.family.latin.clue;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.model.Ints;
import org.soleproof.result.BadInputException;

/**
 * The JSON that a {@link FpuzzlesCodec} writes to.
 *
 * @param cells the entries of the grid, in reading order
 */
public record FpuzzlesOutput(LatinGrid grid, ObjectNode root, List<ObjectNode> cells) {
  public static BadInputException cannotSay(String what) {
    return new BadInputException(
        "f-puzzles has no way to say " + what + "; write this puzzle as design");
  }

  public void addCells(ArrayNode list, Ints members) {
    members.stream().forEach(cell -> list.add(grid.cells().name(cell)));
  }

  public void addDigits(ArrayNode list, Ints symbols) {
    symbols.stream().forEach(symbol -> list.add(symbol + 1));
  }
}
