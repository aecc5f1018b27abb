package org.soleproof.family.configuration.game;

import java.io.IOException;
import java.io.InputStream;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringTokenizer;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.document.LineReader;
import org.soleproof.document.Place;
import org.soleproof.document.Scalar;
import org.soleproof.document.TextDecoder;

/** A strategy as it was read: who is said to win, and the word to claim in each position. */
public final class StrategyFile {
  static final String FORMAT = "soleproof-strategy";
  static final int VERSION = 1;
  static final int MAX_ROWS = 4_000_000;

  private final Map<GamePosition, Integer> moves = new HashMap<>();
  private final Map<String, Integer> indexes = new HashMap<>();
  private final LineReader lines;
  private final Winner winner;
  private final int[] columns;
  private Place place;

  private StrategyFile(LineReader lines, String source, List<String> words, Run run)
      throws Stopped {
    this.lines = lines;
    place = new Place(source, 1);
    for (int word = 0; word < words.size(); word++) {
      indexes.put(words.get(word).toUpperCase(Locale.ROOT), word);
    }
    List<String> version = header(FORMAT);
    if (!version.equals(List.of(String.valueOf(VERSION)))) {
      throw place.error(
          "this release reads version "
              + VERSION
              + " of the strategy format, not '"
              + String.join(" ", version)
              + "'");
    }
    columns = header("words:").stream().mapToInt(this::index).toArray();
    if (columns.length != words.size()
        || Arrays.stream(columns).distinct().count() != words.size()) {
      throw place.error(
          "this strategy is for another game: it must list each of the design's "
              + words.size()
              + " words once");
    }
    String claim = String.join(" ", header("winner:"));
    winner =
        Winner.valueOf(
            new Scalar(place, claim, Scalar.Style.PLAIN)
                .keyword("winner", List.of("first", "second", "draw"))
                .toUpperCase(Locale.ROOT));
    for (List<String> row = next(); !row.isEmpty(); row = next()) {
      run.checkpoint();
      add(row);
    }
  }

  /**
   * Reads a strategy for a game on these words. The input is left open.
   *
   * @throws org.soleproof.result.BadInputException if it is faulty, or about other words
   */
  public static StrategyFile read(InputStream input, String source, List<String> words, Run run)
      throws IOException, Stopped {
    if (words.size() > Game.MAX_WORDS) {
      throw new Stopped("the game has more words than the limit of " + Game.MAX_WORDS);
    }
    return new StrategyFile(
        new LineReader(input.readNBytes(TextDecoder.MAX_BYTES + 1), input, source),
        source,
        words,
        run);
  }

  public Winner winner() {
    return winner;
  }

  public int positions() {
    return moves.size();
  }

  /** The word to claim, or -1 if the strategy does not say. */
  int move(long first, long second) {
    return moves.getOrDefault(new GamePosition(first, second), -1);
  }

  private List<String> header(String key) {
    List<String> fields = next();
    if (fields.isEmpty() || !fields.get(0).equalsIgnoreCase(key)) {
      throw place.error(
          "this is not a strategy as 'game --strategy' writes it: a line that starts with '"
              + key
              + "' is expected here");
    }
    return fields.subList(1, fields.size());
  }

  /** The fields of the next line that is not empty or a comment; none at the end of the file. */
  private List<String> next() {
    while (lines.hasNext()) {
      LineReader.Line line = lines.next();
      place = line.place();
      List<String> fields = new ArrayList<>();
      for (var parts = new StringTokenizer(line.text()); parts.hasMoreTokens(); ) {
        fields.add(parts.nextToken());
      }
      if (!fields.isEmpty() && !fields.get(0).startsWith("#")) {
        return fields;
      }
    }
    return List.of();
  }

  private void add(List<String> row) {
    String marks = row.get(0).toUpperCase(Locale.ROOT);
    if (row.size() != 2
        || marks.length() != columns.length
        || !marks.chars().allMatch(mark -> "XO.".indexOf(mark) >= 0)) {
      throw place.error(
          "a row has a position, with X, O or . for each of the "
              + columns.length
              + " words, and then one word");
    }
    long first = 0;
    long second = 0;
    for (int i = 0; i < columns.length; i++) {
      first |= marks.charAt(i) == 'X' ? 1L << columns[i] : 0;
      second |= marks.charAt(i) == 'O' ? 1L << columns[i] : 0;
    }
    int word = index(row.get(1));
    Integer earlier = moves.put(new GamePosition(first, second), word);
    if (earlier != null && earlier != word) {
      throw place.error("this position has another move in an earlier row");
    }
    if (moves.size() > MAX_ROWS) {
      throw place.error("there are more positions than the limit of " + MAX_ROWS);
    }
  }

  private int index(String word) {
    Integer index =
        indexes.get(Normalizer.normalize(word, Normalizer.Form.NFC).toUpperCase(Locale.ROOT));
    if (index == null) {
      throw place.error(
          new Scalar(place, word, Scalar.Style.PLAIN).quoted()
              + " is not one of the design's words");
    }
    return index;
  }
}
