package org.soleproof.game;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.function.BiFunction;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.document.LineReader;
import org.soleproof.document.Place;
import org.soleproof.document.Scalar;
import org.soleproof.document.TextDecoder;

/** A strategy as it was read: who is said to win, and the move in each position. */
final class StrategyFile {
  static final String FORMAT = "soleproof-strategy";
  static final int VERSION = 1;
  static final int MAX_ROWS = 4_000_000;

  private final Map<String, String> moves = new HashMap<>();
  private final LineReader lines;
  private final Winner winner;
  private Place place;

  private StrategyFile(LineReader lines, String source, Referee<?> referee, Run run)
      throws Stopped {
    this.lines = lines;
    place = new Place(source, 1);
    List<String> version = header(FORMAT);
    if (!version.equals(List.of(String.valueOf(VERSION)))) {
      throw place.error(
          "this release reads version "
              + VERSION
              + " of the strategy format, not '"
              + String.join(" ", version)
              + "'");
    }
    List<String> heading =
        referee.heading().isEmpty() ? List.of() : header(referee.heading().get(0));
    BiFunction<List<String>, Place, List<String>> rows = referee.rowsUnder(heading, place);
    String claim = String.join(" ", header("winner:"));
    winner =
        Winner.valueOf(
            new Scalar(place, claim, Scalar.Style.PLAIN)
                .keyword("winner", List.of("first", "second", "draw"))
                .toUpperCase(Locale.ROOT));
    for (List<String> row = next(); !row.isEmpty(); row = next()) {
      run.checkpoint();
      add(rows.apply(row, place));
    }
  }

  /**
   * Throws {@link org.soleproof.result.BadInputException} if the input is faulty, or about another
   * game.
   */
  static StrategyFile read(InputStream input, String source, Referee<?> referee, Run run)
      throws IOException, Stopped {
    return new StrategyFile(
        new LineReader(input.readNBytes(TextDecoder.MAX_BYTES + 1), input, source),
        source,
        referee,
        run);
  }

  Winner winner() {
    return winner;
  }

  Optional<String> move(String position) {
    return Optional.ofNullable(moves.get(position));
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
    String earlier = moves.put(row.get(0), row.get(1));
    if (earlier != null && !earlier.equals(row.get(1))) {
      throw place.error("this position has another move in an earlier row");
    }
    if (moves.size() > MAX_ROWS) {
      throw place.error("there are more positions than the limit of " + MAX_ROWS);
    }
  }
}
