package org.soleproof.format;

import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.soleproof.document.LineReader;
import org.soleproof.document.Place;
import org.soleproof.document.Spelling;
import org.soleproof.document.TextDecoder;
import org.soleproof.family.DesignFile;
import org.soleproof.result.BadInputException;

/** A file of any length with one link, ID or sudoku on each line. */
final class PuzzleList {
  /**
   * A list is known by any of its first lines, so that a slip in the very first does not lose the
   * rest.
   */
  private static final int LINES_SAMPLED = 20;

  private final List<Format> formats =
      Formats.all().stream().filter(format -> format.extent() != Format.Extent.FILE).toList();

  /** The puzzles, or empty if the input is no such list. */
  Optional<Stream<Unread>> read(byte[] head, InputStream rest, String source) {
    List<LineReader.Line> sample =
        lines(head, InputStream.nullInputStream(), source).limit(LINES_SAMPLED).toList();
    if (sample.stream().noneMatch(line -> isPuzzle(line.raw(), line.place()))) {
      return Optional.empty();
    }
    if (!isMostlyPuzzles(sample)
        && lines(head, InputStream.nullInputStream(), source).noneMatch(this::isSurelyPuzzle)) {
      throw noPuzzle(sample, source);
    }
    boolean single = sample.size() == 1 && head.length <= TextDecoder.MAX_BYTES;
    return Optional.of(
        lines(head, rest, source)
            .map(
                line ->
                    new Unread(
                        single ? source : source + " (line " + line.place().line() + ")",
                        game -> read(line, game),
                        Source.ofText(line.raw(), ".txt"))));
  }

  /** Any text may hold an address, a time of day, or a rule of dashes that looks like a sudoku. */
  private boolean isMostlyPuzzles(List<LineReader.Line> sample) {
    long alike =
        sample.stream()
            .filter(line -> isPuzzle(line.raw(), line.place()))
            .filter(
                line ->
                    sample.size() == 1
                        || !isDecoration(line)
                        || (bare(line.text()).chars().distinct().count() == 1
                            && faultOf(line).isEmpty()))
            .count();
    return 2 * alike >= sample.size();
  }

  private boolean isSurelyPuzzle(LineReader.Line line) {
    if (!isPuzzle(line.raw(), line.place()) || isDecoration(line)) {
      return false;
    }
    String text = bare(line.text());
    // A bare ID cannot be read until its game is known.
    return TathamIds.isId(text) ? !text.matches("[\\d:.#]*") : faultOf(line).isEmpty();
  }

  private static boolean isDecoration(LineReader.Line line) {
    return line.raw().chars().noneMatch(c -> c == '.' || Character.isLetterOrDigit(c));
  }

  private Optional<String> faultOf(LineReader.Line line) {
    try {
      read(line, Optional.empty());
      return Optional.empty();
    } catch (BadInputException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }

  private BadInputException noPuzzle(List<LineReader.Line> sample, String source) {
    return Place.of(source)
        .error(
            "this is no puzzle of a known kind: it has no 'family' key, as a design has, and it is"
                + " no list of links, IDs or sudokus"
                + sample.stream()
                    .filter(line -> isPuzzle(line.raw(), line.place()) && !isDecoration(line))
                    .flatMap(line -> faultOf(line).stream())
                    .findFirst()
                    .map(fault -> ". The nearest to one is " + fault)
                    .orElse(""));
  }

  private static Stream<LineReader.Line> lines(byte[] head, InputStream rest, String source) {
    return StreamSupport.stream(
            Spliterators.spliteratorUnknownSize(
                new LineReader(head, rest, source), Spliterator.ORDERED),
            false)
        .filter(line -> !isComment(line));
  }

  private static boolean isComment(LineReader.Line line) {
    String raw = line.raw();
    if (!raw.isEmpty() && (raw.charAt(0) == '.' || Character.isLetterOrDigit(raw.charAt(0)))) {
      return false;
    }
    if (raw.length() > TextDecoder.MAX_BYTES || !TextDecoder.isText(raw)) {
      return raw.startsWith("#");
    }
    String text = line.text().strip();
    return text.isEmpty() || text.startsWith("#") || text.startsWith("```");
  }

  boolean isPuzzle(String raw, Place place) {
    if (raw.length() > TextDecoder.MAX_BYTES || !TextDecoder.isText(raw)) {
      return false;
    }
    String text = bare(new LineReader.Line(place, raw).text());
    var passage = new Passage(place, text, Optional.empty());
    return Links.isLink(text)
        || TathamIds.isId(text)
        || formats.stream().anyMatch(format -> format.recognises(passage));
  }

  private DesignFile read(LineReader.Line line, Optional<String> game) {
    Passage passage = TathamIds.passage(line.place(), bare(line.text()), game);
    for (Format format : formats) {
      if (format.recognises(passage)) {
        return format.read(passage);
      }
    }
    throw line.place().error(whyUnknown(passage));
  }

  /**
   * The line without a comment after it, or the quotes and brackets that spreadsheets and mail put
   * round it.
   */
  private static String bare(String line) {
    String text = line.replace('\t', ' ').strip();
    int comment = text.startsWith("{") ? -1 : text.indexOf(" #");
    text = comment < 0 ? text : text.substring(0, comment).strip();
    int opener = text.length() < 2 ? -1 : "\"'<“`".indexOf(text.charAt(0));
    return opener >= 0 && text.charAt(text.length() - 1) == "\"'>”`".charAt(opener)
        ? text.substring(1, text.length() - 1).strip()
        : text;
  }

  private static String whyUnknown(Passage passage) {
    if (passage.game().isPresent()) {
      return "Simon Tatham's game '"
          + passage.game().get()
          + "' cannot be read"
          + Spelling.advice(passage.game().get(), Formats.games());
    }
    if (TathamIds.isId(passage.text())) {
      return "this looks like an ID from Simon Tatham's puzzles, which does not name its game; add"
          + " --as "
          + String.join("|", Formats.games());
    }
    Optional<String> type = PuzzLink.typeOf(passage.text());
    if (type.isPresent()) {
      return "puzz.link's puzzle type '" + type.get() + "' cannot be read";
    }
    return Links.isLink(passage.text())
        ? "this link holds no puzzle that can be read. Links are never opened, so a short link will"
            + " not do; paste the long one"
        : "this is not a puzzle of a known kind; in a list, each line is one link, ID or sudoku, or"
            + " a comment that starts with #";
  }
}
