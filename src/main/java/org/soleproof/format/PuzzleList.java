package org.soleproof.format;

import java.io.InputStream;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.soleproof.document.LineReader;
import org.soleproof.document.Place;
import org.soleproof.result.BadInputException;

/** A text of any length with links, IDs or sudokus in its lines. */
final class PuzzleList {
  /** Among so many lines of a list, most look like puzzles even if all are faulty. */
  private static final int LINES_SAMPLED = 20;

  private final LineFormats formats = new LineFormats();
  private final byte[] head;
  private final String source;

  /** Takes the first bytes of an input, by which a list is known. */
  PuzzleList(byte[] head, String source) {
    this.head = head;
    this.source = source;
  }

  /** Whether a text on its own is a link, an ID or a sudoku. */
  static boolean isPuzzle(String text) {
    var line = new PastedLine(new LineReader.Line(new Place(text, 1), text), new LineFormats());
    return line.kind() == PastedLine.Kind.PUZZLES || line.hasLink();
  }

  /** The puzzles, or empty if the input has nothing like one. */
  Optional<Stream<Unread>> read(InputStream rest) {
    List<PastedLine> sample = start().limit(LINES_SAMPLED).toList();
    if (!isMostlyPuzzles(sample) && start().noneMatch(PuzzleList::isSurelyPuzzle)) {
      Optional<PastedLine> nearest =
          start()
              .filter(line -> line.kind() == PastedLine.Kind.PUZZLES || line.hasLink())
              .filter(line -> !isDecoration(line))
              .findFirst();
      if (nearest.isEmpty()) {
        return Optional.empty();
      }
      throw noPuzzle(nearest.get());
    }
    return Optional.of(
        stream(new ListEntries(new LineReader(head, rest, source), formats, source)));
  }

  private Stream<PastedLine> start() {
    return stream(new LineReader(head, InputStream.nullInputStream(), source))
        .map(line -> new PastedLine(line, formats))
        .filter(line -> line.kind() != PastedLine.Kind.NOTHING);
  }

  private static <T> Stream<T> stream(Iterator<T> items) {
    return StreamSupport.stream(
        Spliterators.spliteratorUnknownSize(items, Spliterator.ORDERED), false);
  }

  /** Any text may hold an address, or a rule of dashes that looks like a sudoku. */
  private static boolean isMostlyPuzzles(List<PastedLine> sample) {
    long alike =
        sample.stream()
            .filter(
                line ->
                    line.kind() == PastedLine.Kind.PUZZLES
                        || (line.kind() == PastedLine.Kind.FAULT && line.hasLink()))
            .filter(line -> sample.size() == 1 || !isDecoration(line) || faultOf(line).isEmpty())
            .count();
    return alike > 0 && 2 * alike >= sample.size();
  }

  private static boolean isSurelyPuzzle(PastedLine line) {
    return line.kind() == PastedLine.Kind.PUZZLES
        && !isDecoration(line)
        && (line.needsGame() || line.hasLink() || faultOf(line).isEmpty());
  }

  private static boolean isDecoration(PastedLine line) {
    return line.raw().chars().noneMatch(c -> c == '.' || Character.isLetterOrDigit(c));
  }

  private static Optional<String> faultOf(PastedLine line) {
    if (line.puzzles().isEmpty()) {
      return Optional.of(line.place().say(LinkRefusals.UNKNOWN));
    }
    try {
      line.puzzles().get(0).read(Optional.empty());
      return Optional.empty();
    } catch (BadInputException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }

  private BadInputException noPuzzle(PastedLine nearest) {
    return Place.of(source)
        .error(
            "this is no puzzle of a known kind: it has no 'family' key, as a design has, and no"
                + " link, ID or sudoku that can be read"
                + faultOf(nearest).map(fault -> ". The nearest to one is " + fault).orElse(""));
  }
}
