package org.soleproof.family.grid.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.Cuts;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.Owners;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.Sites;
import org.soleproof.geometry.Board;
import org.soleproof.geometry.Site;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Solution;

/**
 * Marks as the rows of a {@link Solution#grid}, with one token a cell. Where sides are marked, a
 * cell's token lists its own by the points of the compass, such as {@code NW}, with a letter twice
 * for a double line. Where they cut the board up, it is the number of the cell's region.
 */
public final class FillingText {
  private static final String BLANK = ".";

  /** In the order of {@link Site#sides}. */
  private static final String COMPASS = "NESW";

  private FillingText() {}

  public static List<String> write(Sheet sheet, Filling marks) {
    List<String> rows = new ArrayList<>();
    Map<Site, Integer> regions =
        sheet.spec().answer().values() instanceof Cuts
            ? RoomLabels.numbers(
                new CellGrid(sheet).groups(unused -> true, side -> !marks.isMarked(side)))
            : Map.of();
    for (int row = 0; row < sheet.board().height(); row++) {
      var text = new StringBuilder();
      for (int column = 0; column < sheet.board().width(); column++) {
        Site cell = Site.cell(column, row);
        Integer region = regions.get(cell);
        text.append(column == 0 ? "" : " ")
            .append(
                region == null
                    ? token(sheet.spec().answer(), marks, cell)
                    : String.valueOf(region + 1));
      }
      rows.add(text.toString());
    }
    return rows;
  }

  private static String token(Layer answer, Filling marks, Site cell) {
    if (answer.sites() == Sites.CELLS) {
      return marks.isMarked(cell) ? answer.values().token(marks.at(cell)) : BLANK;
    }
    var token = new StringBuilder();
    for (int side = 0; side < Board.SIDES; side++) {
      token.append(COMPASS.substring(side, side + 1).repeat(marks.at(cell.sides().get(side))));
    }
    return token.isEmpty() ? BLANK : token.toString();
  }

  /**
   * Reads marks, which may break the rules.
   *
   * @throws BadInputException with the cause alone, if the rows are no marks on this board
   */
  public static Filling read(Sheet sheet, List<String> rows) {
    Board board = sheet.board();
    if (rows.size() != board.height()
        || rows.stream().anyMatch(row -> row.split(" ", -1).length != board.width())) {
      throw new BadInputException("the solution is not the size of the board");
    }
    String[] tokens = String.join(" ", rows).split(" ", -1);
    Layer answer = sheet.spec().answer();
    if (answer.values() instanceof Cuts) {
      return Filling.of(
          board,
          RoomLabels.borders(
              board,
              IntStream.range(0, tokens.length)
                  .boxed()
                  .collect(Collectors.toMap(board::siteOf, cell -> tokens[cell]))));
    }
    Function<String, OptionalInt> values =
        answer.values() instanceof Owners ? byLabel(sheet, tokens) : answer.values()::read;
    Map<Site, Integer> marks = new HashMap<>();
    for (int cell = 0; cell < tokens.length; cell++) {
      Site site = board.siteOf(cell);
      if (board.isHole(cell)) {
        if (answer.sites() == Sites.CELLS && !tokens[cell].equals(BLANK)) {
          throw new BadInputException(site.name() + " is a hole");
        }
      } else if (answer.sites() != Sites.CELLS) {
        readSides(tokens[cell], site, sheet, marks);
      } else if (!tokens[cell].equals(BLANK)) {
        marks.put(
            site,
            values.apply(tokens[cell]).stream()
                .filter(value -> value > Filling.BLANK)
                .findFirst()
                .orElseThrow(
                    () ->
                        new BadInputException(
                            site.name()
                                + " has no "
                                + answer.noun()
                                + " and no dot; write "
                                + answer.values().legend(answer.noun()))));
      }
    }
    return Filling.of(board, marks);
  }

  /** A label that no clue has gets the number after the last clue's. */
  private static Function<String, OptionalInt> byLabel(Sheet sheet, String[] tokens) {
    Map<String, Integer> owners = new HashMap<>();
    List<Clue> clues = sheet.clues();
    for (int i = 0; i < clues.size(); i++) {
      owners.putIfAbsent(tokens[sheet.board().cellsUnder(clues.get(i).site())[0]], i + 1);
    }
    return label -> OptionalInt.of(owners.getOrDefault(label, clues.size() + 1));
  }

  private static void readSides(String token, Site cell, Sheet sheet, Map<Site, Integer> marks) {
    String letters = token.toUpperCase(Locale.ROOT);
    if (!letters.matches("\\.|[" + COMPASS + "]{1,8}")) {
      throw new BadInputException(
          cell.name() + " must list its marked sides from N, E, S and W, or be a dot");
    }
    for (int i = 0; i < Board.SIDES; i++) {
      Site side = cell.sides().get(i);
      int value = letters.length() - letters.replace(COMPASS.substring(i, i + 1), "").length();
      Layer answer = sheet.spec().answer();
      if (value > (answer.sites().contains(sheet.board(), side) ? answer.values().size() : 0)) {
        throw new BadInputException(
            cell.name()
                + " has more "
                + answer.noun()
                + "s to the "
                + COMPASS.charAt(i)
                + " than there can be");
      }
      Integer before = marks.put(side, value);
      if (before != null && before != value) {
        throw new BadInputException(
            "only one of the two cells beside " + side.name() + " has that side marked");
      }
    }
  }
}
