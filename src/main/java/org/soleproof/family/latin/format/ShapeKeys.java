package org.soleproof.family.latin.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.soleproof.document.Mapping;
import org.soleproof.document.Node;
import org.soleproof.document.Scalar;
import org.soleproof.document.Size;
import org.soleproof.family.latin.clue.ClueReader;
import org.soleproof.family.latin.grid.CellNames;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.grid.Diagonals;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.family.latin.grid.Unknowns;
import org.soleproof.model.Ints;
import org.soleproof.picture.Numbers;

/** Reads the keys of a design file that say which cells there are and what they may hold. */
final class ShapeKeys {

  private ShapeKeys() {}

  /** The width and the height. */
  static int[] sides(Scalar size) {
    if (size.word().matches("(?is)\\d+\\s*(x|×|by)\\s*\\d+")) {
      String[] sides = size.word().split("(?i)\\s*(x|×|by)\\s*", -1);
      return Stream.of(sides)
          .mapToInt(side -> Scalars.size(Scalars.at(size.place(), side)))
          .toArray();
    }
    int side = Scalars.size(size);
    return new int[] {side, side};
  }

  /** Reads {@code 0-9}, or {@code 9} for 1 to 9. */
  static Symbols digits(Scalar range, int longestSide, boolean rowRule) {
    String[] ends = range.word().split("\\s*(-|–|\\.\\.|to)\\s*", -1);
    if (ends.length > 2 || (ends.length == 2 && !ends[0].matches("[01]"))) {
      throw range
          .place()
          .error("digits must run from 0 or 1, as in 0-8 or 1-9, not " + range.quoted());
    }
    int lowest = ends.length == 2 ? Integer.parseInt(ends[0]) : 1;
    int highest =
        range.number(ends[ends.length - 1], "the highest digit", LatinGrid.MAX_SIZE - 1 + lowest);
    int count = highest - lowest + 1;
    if (count < (rowRule ? longestSide : 1)) {
      throw range
          .place()
          .error(
              "there are "
                  + Numbers.counted(count, "digit")
                  + ", too few for a row or column of "
                  + longestSide);
    }
    return Symbols.range(lowest, highest);
  }

  static List<Unknowns> unknowns(Node node, Cells grid, Symbols symbols) {
    if (!(node instanceof Mapping groups)) {
      throw node.place()
          .error("unknowns gives each name a size, as in: unknowns: {shade: grid, total: 1}");
    }
    List<Unknowns> all = new ArrayList<>();
    int cells = 0;
    for (Scalar key : groups.keys()) {
      String name = key.word();
      if (!Unknowns.isName(name)) {
        throw key.place()
            .error(
                "the name of unknowns is up to 20 letters from A to Z, and none of "
                    + String.join(", ", Unknowns.RESERVED)
                    + "; not "
                    + key.quoted());
      }
      all.add(group(name, groups.require(name.toLowerCase(Locale.ROOT)), grid, symbols));
      cells += all.get(all.size() - 1).count();
      if (cells > Unknowns.MAX_CELLS || all.size() > Unknowns.MAX_GROUPS) {
        throw key.place()
            .error(
                "there are more unknowns than the limit of "
                    + Unknowns.MAX_CELLS
                    + " in "
                    + Unknowns.MAX_GROUPS
                    + " groups");
      }
    }
    return all;
  }

  private static Unknowns group(String name, Node node, Cells grid, Symbols symbols) {
    Ints allowed = symbols.all();
    Node sizeNode = node;
    if (node instanceof Mapping keys) {
      keys.allowOnly(List.of("size", "values"));
      sizeNode = keys.require("size");
      allowed = keys.get("values").map(values -> values(values, name, symbols)).orElse(allowed);
    }
    Scalar size = sizeNode.scalar("the size of " + name);
    if (size.word().equalsIgnoreCase(CellNames.GRID)) {
      return new Unknowns(name, grid.area(), grid.width(), allowed);
    }
    if (!size.word().matches("\\d+")) {
      int[] sides = Size.read(size, "the size of " + name, 2, Unknowns.MAX_CELLS);
      return new Unknowns(name, sides[0] * sides[1], sides[0], allowed);
    }
    int count = size.number("the size of " + name, Unknowns.MAX_CELLS);
    if (count == 0) {
      throw size.place().error("the size of " + name + " must be 1 or more");
    }
    return new Unknowns(name, count, 0, allowed);
  }

  private static Ints values(Node values, String name, Symbols symbols) {
    var reader =
        new ClueReader(
            new LatinGrid(1, symbols, Ints.EMPTY, Diagonals.NONE, 1), Map.of(), values.place());
    return Ints.of(
        reader.symbols(DefinitionKeys.words(values, "values"), name).stream()
            .distinct()
            .sorted()
            .toArray());
  }
}
