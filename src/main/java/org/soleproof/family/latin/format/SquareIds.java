package org.soleproof.family.latin.format;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.soleproof.document.Place;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.ClueList;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.clue.cage.Product;
import org.soleproof.family.latin.clue.cage.Sum;
import org.soleproof.family.latin.clue.outside.Skyscraper;
import org.soleproof.family.latin.clue.pair.Difference;
import org.soleproof.family.latin.clue.pair.Greater;
import org.soleproof.family.latin.clue.pair.Ratio;
import org.soleproof.family.latin.clue.rule.Nonconsecutive;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Phrases;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.model.Ints;
import org.soleproof.picture.Numbers;

/** Unequal, Keen and Towers, which are played on a plain Latin square. */
final class SquareIds {
  private static final Pattern UNEQUAL_CELL = Pattern.compile("([a-z]*)(\\d+)([URDL]*)(?:,|$)");
  private static final Pattern KEEN_CLUE = Pattern.compile("([amsd])(\\d+)");

  private final Place place;
  private final int size;
  private final LatinGrid grid;
  private final TathamFields reader;
  private final ClueList clues;

  /** {@code flags} is a pattern for what may follow the size. */
  SquareIds(String parameters, String flags, Place place) {
    this.place = place;
    Matcher parts = Pattern.compile("(\\d+)" + flags).matcher(parameters);
    if (!parts.matches()) {
      throw place.error(
          "an ID of this game starts with its size, such as 6:, not " + Phrases.quoted(parameters));
    }
    size = Scalars.size(Scalars.at(place, parts.group(1)));
    grid = LatinGrid.plain(size);
    reader = new TathamFields(size, place);
    clues = new ClueList(grid);
  }

  Latin unequal(String description, boolean adjacent) {
    int[] givens = grid.blanks();
    Set<Ints> marks = new LinkedHashSet<>();
    int cell = 0;
    for (MatchResult item : reader.tokens(UNEQUAL_CELL, description, "cells")) {
      cell += item.group(1).chars().map(letter -> letter - 'a' + 1).sum();
      if (cell < givens.length) {
        int number = reader.number(item.group(2));
        givens[cell] = number == 0 ? Symbols.BLANK : reader.given(number, cell);
        for (char side : item.group(3).toCharArray()) {
          marks.add(Ints.of(cell, neighbour(cell, side)));
        }
      }
      cell++;
    }
    reader.require(cell, givens.length, "cells", "cell");
    for (Ints mark : marks) {
      if (!adjacent) {
        clues.add(LatinClue.of(new Greater(), mark), place);
      } else if (!marks.contains(Ints.of(mark.get(1), mark.get(0)))) {
        throw place.error(
            "in adjacent mode both cells carry a mark, but of "
                + Cells.square(size).names(mark)
                + " only the first does");
      } else if (mark.get(0) < mark.get(1)) {
        clues.add(LatinClue.of(new Difference(), mark, 1), place);
      }
    }
    if (adjacent) {
      clues.add(LatinClue.of(new Nonconsecutive(), Ints.EMPTY), place);
    }
    return new Latin(grid, Ints.of(givens), clues.list(), place);
  }

  private int neighbour(int cell, char side) {
    Ints beyond =
        Cells.square(size)
            .ray(
                cell / size,
                cell % size,
                side == 'D' ? 1 : side == 'U' ? -1 : 0,
                side == 'R' ? 1 : side == 'L' ? -1 : 0);
    if (beyond.isEmpty()) {
      throw place.error(
          "the mark " + side + " of " + Cells.square(size).name(cell) + " points out of the grid");
    }
    return beyond.get(0);
  }

  Latin keen(String description) {
    String[] fields = description.split(",", 2);
    if (fields.length < 2) {
      throw place.error("a Keen ID has walls, a comma and clues, and this one has no comma");
    }
    List<Ints> cages = reader.groups(fields[0], true);
    List<MatchResult> values = reader.tokens(KEEN_CLUE, fields[1], "clues");
    if (values.size() != cages.size()) {
      throw place.error(
          "this ID has "
              + Numbers.counted(cages.size(), "cage")
              + " and "
              + Numbers.counted(values.size(), "clue"));
    }
    for (int i = 0; i < cages.size(); i++) {
      ClueKind kind =
          List.of(new Sum(), new Product(), new Difference(), new Ratio())
              .get("amsd".indexOf(values.get(i).group(1)));
      clues.add(LatinClue.of(kind, cages.get(i), reader.number(values.get(i).group(2))), place);
    }
    return new Latin(grid, Ints.of(grid.blanks()), clues.list(), place);
  }

  Latin towers(String description) {
    String[] fields = description.split(",", 2);
    String[] views = fields[0].split("/", -1);
    reader.require(views.length, 4 * size, "clues", "place");
    for (int i = 0; i < views.length; i++) {
      if (!views[i].isEmpty()) {
        clues.add(
            LatinClue.of(
                new Skyscraper(),
                Cells.square(size).seenFrom(i / size, i % size),
                reader.number(views[i])),
            place);
      }
    }
    return new Latin(
        grid,
        fields.length > 1 ? reader.givens(fields[1]) : Ints.of(grid.blanks()),
        clues.list(),
        place);
  }
}
