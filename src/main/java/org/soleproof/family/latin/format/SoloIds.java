package org.soleproof.family.latin.format;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.soleproof.document.Place;
import org.soleproof.family.latin.clue.ClueList;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.clue.cage.Killer;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.grid.Diagonals;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Phrases;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.model.Ints;
import org.soleproof.picture.Numbers;

/** Solo: sudoku with boxes or jigsaw regions, diagonals and killer cages. */
final class SoloIds {
  private static final Pattern PARAMETERS =
      Pattern.compile("(\\d+)(?:x(\\d+))?((?:[jxka]|[rm]d?\\d|d[a-z]){0,8})");

  private SoloIds() {}

  static Latin read(String parameters, String description, Place place) {
    Matcher parts = PARAMETERS.matcher(parameters);
    if (!parts.matches()) {
      throw place.error(
          "a Solo ID starts with such as 3x3:, 3x3xk: or 9j:, not " + Phrases.quoted(parameters));
    }
    String flags = parts.group(3).replaceAll("[rm]d?\\d|d[a-z]", "");
    // To the game, boxes one cell wide are a jigsaw.
    boolean jigsaw = flags.contains("j") || "1".equals(parts.group(2));
    boolean killer = flags.contains("k");
    int height = Scalars.size(Scalars.at(place, parts.group(1)));
    int width =
        parts.group(2) != null
            ? Scalars.size(Scalars.at(place, parts.group(2)))
            : jigsaw ? 1 : height;
    int size = Scalars.size(Scalars.at(place, Integer.toString(width * height)));
    String[] fields = description.split(",", -1);
    int wanted = 1 + (jigsaw ? 1 : 0) + (killer ? 2 : 0);
    if (fields.length != wanted) {
      throw place.error(
          "this Solo ID has "
              + Numbers.counted(fields.length, "part")
              + " between commas, but "
              + Phrases.quoted(parameters)
              + " needs "
              + wanted);
    }
    var reader = new TathamFields(size, place);
    var grid =
        new LatinGrid(
            size,
            Symbols.digits(size),
            jigsaw ? regions(reader, fields[1]) : LatinGrid.boxes(width, height),
            flags.contains("x") ? Diagonals.MAIN : Diagonals.NONE,
            1);
    var clues = new ClueList(grid);
    if (killer) {
      int[] sums = reader.numbers(fields[wanted - 1], "sums");
      for (Ints cage : reader.groups(fields[wanted - 2], false)) {
        int[] own = cage.stream().map(cell -> sums[cell]).filter(sum -> sum > 0).toArray();
        if (own.length > 1) {
          throw place.error(
              "the cage at " + Cells.square(size).name(cage.get(0)) + " has more than one sum");
        }
        clues.add(LatinClue.of(new Killer(), cage, own), place);
      }
    }
    return new Latin(grid, reader.givens(fields[0]), clues.list(), place);
  }

  private static Ints regions(TathamFields reader, String walls) {
    int size = reader.size();
    int[] regions = new int[size * size];
    List<Ints> groups = reader.groups(walls, false);
    for (int region = 0; region < groups.size(); region++) {
      reader.require(
          groups.get(region).size(),
          size,
          "walls round " + Cells.square(size).name(groups.get(region).get(0)),
          "cell");
      for (int cell : groups.get(region).toArray()) {
        regions[cell] = region;
      }
    }
    return Ints.of(regions);
  }
}
