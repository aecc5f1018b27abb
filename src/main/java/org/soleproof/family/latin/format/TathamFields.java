package org.soleproof.family.latin.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.soleproof.document.Place;
import org.soleproof.family.latin.clue.ClueList;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.grid.Phrases;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.model.Ints;
import org.soleproof.picture.Numbers;

/** The notations that Simon Tatham's Latin games share. */
record TathamFields(int size, Place place) {
  static final int NO_NUMBER = -1;

  private static final Pattern NUMBER_OR_GAP = Pattern.compile("\\d+|[a-z_]");
  private static final Pattern WALL = Pattern.compile("([a-z_])(\\d*)");
  private static final int LONGEST_RUN = 25;

  /** The matches of a pattern that make up a whole field. */
  List<MatchResult> tokens(Pattern pattern, String field, String what) {
    List<MatchResult> tokens = new ArrayList<>();
    Matcher token = pattern.matcher(field);
    for (int at = 0; at < field.length(); at = token.end()) {
      if (!token.region(at, field.length()).lookingAt()) {
        throw place.error(
            "the "
                + what
                + " of this ID cannot be read from "
                + Phrases.quoted(field.substring(at))
                + " on; is the game the right one?");
      }
      tokens.add(token.toMatchResult());
    }
    return tokens;
  }

  int number(String digits) {
    return Scalars.at(place, digits).number("a number in this ID", ClueList.MAX_VALUE);
  }

  /** A number or {@link #NO_NUMBER} for each cell. */
  int[] numbers(String field, String what) {
    int[] numbers = new int[size * size];
    Arrays.fill(numbers, NO_NUMBER);
    int cell = 0;
    for (MatchResult token : tokens(NUMBER_OR_GAP, field, what)) {
      char first = token.group().charAt(0);
      if (Character.isDigit(first) && cell < numbers.length) {
        numbers[cell] = number(token.group());
      }
      cell += Character.isDigit(first) ? 1 : first == '_' ? 0 : first - 'a' + 1;
    }
    require(cell, numbers.length, what, "cell");
    return numbers;
  }

  Ints givens(String field) {
    int[] numbers = numbers(field, "givens");
    Arrays.setAll(
        numbers, cell -> numbers[cell] == NO_NUMBER ? Symbols.BLANK : given(numbers[cell], cell));
    return Ints.of(numbers);
  }

  int given(int number, int cell) {
    return Scalars.digit(
        Scalars.at(place, Integer.toString(number)), Cells.square(size).name(cell), size);
  }

  void require(int found, int wanted, String what, String noun) {
    if (found != wanted) {
      throw place.error(
          "the "
              + what
              + " of this ID make "
              + Numbers.counted(found, noun)
              + ", but a side of "
              + size
              + " needs "
              + wanted);
    }
  }

  /**
   * The groups of cells between the walls, in the order of their first cells.
   *
   * @param keen whether a count may follow a letter
   */
  List<Ints> groups(String field, boolean keen) {
    int edges = 2 * size * (size - 1);
    List<MatchResult> tokens = tokens(keen ? WALL : Pattern.compile("([a-z_])()"), field, "walls");
    // The games write z for 25 open edges with no wall after them, but read long runs otherwise.
    BitSet walls = walls(tokens, 'z', LONGEST_RUN, edges);
    if (walls.length() - 1 != edges) {
      BitSet asRead = walls(tokens, keen ? 'y' : 'z', LONGEST_RUN + 1, edges);
      walls = asRead.length() - 1 == edges ? asRead : walls;
    }
    require(Math.max(0, walls.length() - 1), edges, "walls", "edge");
    int[] first = IntStream.range(0, size * size).toArray();
    for (int open = walls.nextClearBit(0); open < edges; open = walls.nextClearBit(open + 1)) {
      int line = open / (size - 1) % size;
      int step = open % (size - 1);
      int one = first[2 * open < edges ? line * size + step : step * size + line];
      int other = first[2 * open < edges ? line * size + step + 1 : (step + 1) * size + line];
      Arrays.setAll(
          first, cell -> first[cell] == Math.max(one, other) ? Math.min(one, other) : first[cell]);
    }
    return Arrays.stream(first)
        .distinct()
        .mapToObj(
            own ->
                Ints.of(
                    IntStream.range(0, first.length).filter(cell -> first[cell] == own).toArray()))
        .toList();
  }

  /** The edges that are walls, with one more after the last edge. */
  private BitSet walls(List<MatchResult> tokens, char withoutWall, int longestRun, int edges) {
    var walls = new BitSet();
    int edge = 0;
    for (MatchResult token : tokens) {
      char letter = token.group(1).charAt(0);
      int open = letter == '_' ? 0 : Math.min(longestRun, letter - 'a' + 1);
      int times = token.group(2).isEmpty() ? 1 : Math.min(number(token.group(2)), edges + 2);
      for (int i = 0; i < times && edge <= edges + 1; i++) {
        edge += open;
        if (letter != withoutWall) {
          walls.set(edge++);
        }
      }
    }
    walls.set(Math.max(0, edge - 1));
    return walls;
  }
}
