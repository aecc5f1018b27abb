package org.soleproof.format;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.stream.Stream;
import org.soleproof.document.LineReader;
import org.soleproof.document.Scalar;
import org.soleproof.result.BadInputException;

/** The puzzles of a list's lines, each with what the text round it may mean for it. */
final class ListEntries implements Iterator<Unread> {
  private static final int MOST_RULE_LINES = 3;
  private static final int MOST_LINK_LINES = 200;

  private final LineReader lines;
  private final LineFormats formats;
  private final String source;
  private final Deque<PastedLine> ahead = new ArrayDeque<>();
  private final Deque<Unread> ready = new ArrayDeque<>();
  private boolean started;

  /** The text since the last puzzle. */
  private Interlude above = Interlude.NOTHING;

  /** The lines of the last heading that may state rules, which hold until the next heading. */
  private List<String> headingRules = List.of();

  /** The text between two puzzles: a warning that it is passed over, and its possible rules. */
  private record Interlude(List<String> warnings, List<String> rules) {
    static final Interlude NOTHING = new Interlude(List.of(), List.of());
  }

  ListEntries(LineReader lines, LineFormats formats, String source) {
    this.lines = lines;
    this.formats = formats;
    this.source = source;
  }

  @Override
  public boolean hasNext() {
    if (!started) {
      above = text();
    }
    if (ready.isEmpty() && hasLine()) {
      addEntries();
    }
    started = true;
    return !ready.isEmpty();
  }

  @Override
  public Unread next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return ready.remove();
  }

  private boolean hasLine() {
    if (ahead.isEmpty() && lines.hasNext()) {
      ahead.add(new PastedLine(lines.next(), formats));
    }
    return !ahead.isEmpty();
  }

  private void addEntries() {
    PastedLine first = ahead.remove();
    PastedLine line = first.endsInLink() ? mended(first) : first;
    Interlude below = text();
    boolean last = !hasLine();
    headingRules = above.warnings().isEmpty() ? headingRules : above.rules();
    List<String> around = joined(headingRules, below.rules());
    List<String> rules =
        RuleWords.mayStateRule(line.words()) ? joined(around, List.of(line.words())) : around;
    List<String> warnings = joined(above.warnings(), last ? below.warnings() : List.of());
    if (!line.raw().equals(first.raw())) {
      warnings =
          joined(
              warnings, List.of(line.place().say("this link is taken to go on in the next line")));
    }
    // What is ignored must be the same when the puzzle is read again.
    Source own =
        Source.ofText(
            around.isEmpty() ? line.raw() : String.join("\n", around) + "\n" + line.raw(), ".txt");
    int count = line.puzzles().size();
    for (int i = 0; i < count; i++) {
      Unread.Reading puzzle = line.puzzles().get(i);
      List<String> told = i == 0 ? warnings : List.of();
      String within = count == 1 ? "" : ", puzzle " + (i + 1);
      ready.add(
          new Unread(
              !started && last && count == 1
                  ? source
                  : source + " (line " + line.place().line() + within + ")",
              game -> RuleWords.noting(puzzle.read(game), rules).noting(told, List.of()),
              own.at(i)));
    }
    above = below;
  }

  private static List<String> joined(List<String> some, List<String> more) {
    return more.isEmpty() ? some : Stream.concat(some.stream(), more.stream()).toList();
  }

  /** Takes the lines up to the next puzzle or fault. */
  private Interlude text() {
    PastedLine first = null;
    int count = 0;
    List<String> rules = List.of();
    while (hasLine() && ahead.element().puzzles().isEmpty()) {
      PastedLine line = ahead.remove();
      if (line.kind() == PastedLine.Kind.TEXT) {
        first = first == null ? line : first;
        count++;
        if (rules.size() < MOST_RULE_LINES && RuleWords.mayStateRule(line.words())) {
          rules = joined(rules, List.of(line.words()));
        }
      }
    }
    if (first == null) {
      return Interlude.NOTHING;
    }
    String more =
        count == 1
            ? ""
            : count == 2 ? ", with 1 more line" : ", with " + (count - 1) + " more lines";
    return new Interlude(
        List.of(
            first
                .place()
                .say(
                    "the text "
                        + Scalar.quote(first.raw())
                        + " holds no puzzle that can be read, and is passed over"
                        + more)),
        rules);
  }

  /** Joins a link that a mail program has broken, if it is whole only with the next lines. */
  private PastedLine mended(PastedLine line) {
    Deque<PastedLine> taken = new ArrayDeque<>();
    var text = new StringBuilder(line.raw().stripTrailing());
    while (taken.size() < MOST_LINK_LINES
        && hasLine()
        && ahead.element().asLinkPart().isPresent()
        && !(taken.isEmpty() && isWhole(line))) {
      taken.push(ahead.remove());
      text.append(taken.element().asLinkPart().orElseThrow());
      var longer = new PastedLine(new LineReader.Line(line.place(), text.toString()), formats);
      if (isWhole(longer)) {
        return longer;
      }
    }
    taken.forEach(ahead::push);
    return line;
  }

  private static boolean isWhole(PastedLine line) {
    try {
      List<Unread.Reading> puzzles = line.puzzles();
      return !puzzles.isEmpty()
          && !PuzzLink.wasCutShort(puzzles.get(puzzles.size() - 1).read(Optional.empty()));
    } catch (BadInputException e) {
      return false;
    }
  }
}
