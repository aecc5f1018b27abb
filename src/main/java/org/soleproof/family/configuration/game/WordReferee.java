package org.soleproof.family.configuration.game;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.diagram.NamedDiagram;
import org.soleproof.document.Place;
import org.soleproof.document.Scalar;
import org.soleproof.game.Referee;
import org.soleproof.game.Winner;
import org.soleproof.model.Ints;

/**
 * The rules of a game on words. A position has X on First's words, O on Second's, and a dot on the
 * free ones.
 */
final class WordReferee implements Referee<String> {
  private static final char FREE = '.';

  private final Game game;
  private final List<String> words;
  private final GameRules rules;
  private final Map<String, Integer> indexes = new HashMap<>();

  WordReferee(Game game) {
    this.game = game;
    words = game.board().nodes();
    rules = game.rules();
    words.forEach(word -> indexes.put(word.toUpperCase(Locale.ROOT), indexes.size()));
  }

  private static char markOf(Winner player) {
    return player == Winner.FIRST ? 'X' : 'O';
  }

  private static int owned(String position, Winner player) {
    int count = 0;
    for (int word = 0; word < position.length(); word++) {
      count += position.charAt(word) == markOf(player) ? 1 : 0;
    }
    return count;
  }

  @Override
  public String start() {
    return String.valueOf(FREE).repeat(words.size());
  }

  @Override
  public Winner mover(String position) {
    return owned(position, Winner.FIRST) == owned(position, Winner.SECOND)
        ? Winner.FIRST
        : Winner.SECOND;
  }

  @Override
  public Optional<Winner> result(String position) {
    Winner last = mover(position).opponent();
    if (winnerByLineOf(last) != Winner.DRAW && canOwnLine(position, last, 0)) {
      return Optional.of(winnerByLineOf(last));
    }
    return movesLeft(position, last.opponent()) == 0 ? Optional.of(awarded()) : Optional.empty();
  }

  private Winner awarded() {
    return rules.win() == GameRules.Win.MAKER_BREAKER ? Winner.SECOND : rules.draw();
  }

  /** A draw stands for a line that ends nothing. */
  private Winner winnerByLineOf(Winner owner) {
    return switch (rules.win()) {
      case FIRST_LINE -> owner;
      case MAKER_BREAKER -> owner == Winner.FIRST ? owner : Winner.DRAW;
      case AVOID_LINE -> owner.opponent();
    };
  }

  private boolean canOwnLine(String position, Winner owner, int moves) {
    for (Ints line : game.board().lines()) {
      int needed = 0;
      for (int i = 0; i < line.size() && needed <= moves; i++) {
        char mark = position.charAt(line.get(i));
        needed += mark == FREE ? 1 : mark == markOf(owner) ? 0 : moves + 1;
      }
      if (needed <= moves) {
        return true;
      }
    }
    return false;
  }

  private int movesLeft(String position, Winner player) {
    int turns = (words.size() + (player == Winner.FIRST ? 1 : 0)) / 2;
    return Math.min(turns, rules.tokens().orElse(turns)) - owned(position, player);
  }

  @Override
  public boolean isSafe(String position, Winner player, Winner result) {
    return (awarded() == player || awarded() == result)
        && Stream.of(Winner.FIRST, Winner.SECOND)
            .noneMatch(
                owner ->
                    winnerByLineOf(owner) == player.opponent()
                        && canOwnLine(position, owner, movesLeft(position, owner)));
  }

  @Override
  public List<String> moves(String position) {
    return IntStream.range(0, words.size())
        .filter(word -> position.charAt(word) == FREE)
        .mapToObj(words::get)
        .toList();
  }

  @Override
  public Optional<String> after(String position, String move) {
    int word = words.indexOf(move);
    return word < 0 || position.charAt(word) != FREE
        ? Optional.empty()
        : Optional.of(
            position.substring(0, word) + markOf(mover(position)) + position.substring(word + 1));
  }

  @Override
  public String write(String position) {
    return position;
  }

  @Override
  public String legend() {
    return "Each row has a position, with X on First's words and O on Second's, and the word to claim.";
  }

  @Override
  public List<String> heading() {
    return Stream.concat(Stream.of("words:"), words.stream()).toList();
  }

  /** A file may list the words in any order. */
  @Override
  public BiFunction<List<String>, Place, List<String>> rowsUnder(
      List<String> heading, Place place) {
    int[] columns = heading.stream().mapToInt(word -> index(word, place)).toArray();
    if (columns.length != words.size()
        || Arrays.stream(columns).distinct().count() != words.size()) {
      throw place.error(
          "this strategy is for another game: it must list each of the design's "
              + words.size()
              + " words once");
    }
    return (row, line) -> {
      String marks = row.get(0).toUpperCase(Locale.ROOT);
      if (row.size() != 2
          || marks.length() != columns.length
          || !marks.chars().allMatch(mark -> "XO.".indexOf(mark) >= 0)) {
        throw line.error(
            "a row has a position, with X, O or . for each of the "
                + columns.length
                + " words, and then one word");
      }
      char[] position = new char[columns.length];
      for (int i = 0; i < columns.length; i++) {
        position[columns[i]] = marks.charAt(i);
      }
      return List.of(new String(position), words.get(index(row.get(1), line)));
    };
  }

  private int index(String word, Place place) {
    Integer index =
        indexes.get(Normalizer.normalize(word, Normalizer.Form.NFC).toUpperCase(Locale.ROOT));
    if (index == null) {
      throw place.error(Scalar.quote(word) + " is not one of the design's words");
    }
    return index;
  }

  @Override
  public List<String> show(String position) {
    List<String> labels =
        IntStream.range(0, words.size())
            .mapToObj(
                word ->
                    switch (position.charAt(word)) {
                      case 'X' -> "[" + words.get(word) + "]";
                      case 'O' -> "(" + words.get(word) + ")";
                      default -> words.get(word);
                    })
            .toList();
    List<String> rows = new ArrayList<>(NamedDiagram.asText(game.board(), labels));
    if (!rows.isEmpty()) {
      rows.add("");
    }
    game.letters()
        .forEach(
            (letter, own) -> {
              if (own.size() > 1) {
                rows.add(
                    "  "
                        + letter
                        + ": "
                        + own.stream().map(labels::get).collect(Collectors.joining(" ")));
              }
            });
    return rows;
  }
}
