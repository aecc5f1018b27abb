package org.soleproof.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.soleproof.document.LineReader;
import org.soleproof.document.Place;
import org.soleproof.document.TextDecoder;
import org.soleproof.family.DesignFile;

/** A line of a list or of prose, and the puzzles in it. */
final class PastedLine {
  /** What a line is. */
  enum Kind {
    /** Empty, a comment, or a rule drawn across the page. */
    NOTHING,
    /** A heading, a label or talk. */
    TEXT,
    /** Data that is no puzzle, and may be a damaged one. */
    FAULT,
    PUZZLES
  }

  private static final Pattern COMMENT = Pattern.compile(" #(?!\\d)");
  private static final Pattern WORD = Pattern.compile("[^\\s\"'`<>()\\[\\]|“”]++");
  private static final Pattern DATA =
      Pattern.compile("\\{.*|[\\d.,;|\\s]{9,}|.*?(?:[\\d.]{16}|[\\w+/=.~%-]{50}).*|\\.\\w*~.*");
  private static final Pattern DATE_OR_NUMBER =
      Pattern.compile("\\d{1,4}\\. ?\\d\\d?\\. ?\\d{1,4}\\.?|[1-9][\\d,]{0,11}");
  private static final Pattern LINK_PART = Pattern.compile("[> ]*+([!-~]++)");
  private static final int SHORTEST_BARE_DATA = 20;

  private final LineReader.Line line;
  private final LineFormats formats;
  private final List<Unread.Reading> puzzles = new ArrayList<>();
  private List<FoundLink> links = List.of();
  private String words = "";
  private boolean needsGame;
  private final Kind kind;

  PastedLine(LineReader.Line line, LineFormats formats) {
    this.line = line;
    this.formats = formats;
    kind = sort();
  }

  Kind kind() {
    return kind;
  }

  Place place() {
    return line.place();
  }

  String raw() {
    return line.raw();
  }

  /** Its puzzles, or for a fault one reading that tells it. */
  List<Unread.Reading> puzzles() {
    return puzzles;
  }

  /** The text that no format has seen. */
  String words() {
    return words;
  }

  boolean hasLink() {
    return !links.isEmpty();
  }

  /** Whether it has a bare ID, which cannot be read until its game is known. */
  boolean needsGame() {
    return needsGame;
  }

  boolean endsInLink() {
    return kind == Kind.PUZZLES && hasLink() && links.get(links.size() - 1).isLast();
  }

  /** The line, if it could be the next part of a link that a mail program has broken. */
  Optional<String> asLinkPart() {
    Matcher part = LINK_PART.matcher(line.raw().stripTrailing());
    return kind != Kind.PUZZLES && !hasLink() && part.matches() && !line.raw().startsWith("#")
        ? Optional.of(part.group(1))
        : Optional.empty();
  }

  private Kind sort() {
    String raw = line.raw();
    // The lines of a long list of sudokus need no tidying, and hold no link or ID.
    if (isNumeric(raw) && addWhole(passage(raw), formats.of(passage(raw)))) {
      return Kind.PUZZLES;
    }
    if (raw.length() > TextDecoder.MAX_BYTES || !TextDecoder.isText(raw)) {
      return raw.startsWith("#") ? Kind.NOTHING : fault(line::text);
    }
    String whole = line.text().strip();
    if (whole.isEmpty()
        || whole.startsWith("#")
        || (whole.startsWith("```") && whole.matches("`+\\w*"))) {
      return Kind.NOTHING;
    }
    String text = bare(whole);
    // A puzzle in JSON may cite a link, and is known without that link's query.
    if (!text.startsWith("{") || formats.of(passage(text.replace('?', ' '))).isEmpty()) {
      text = LinkFinder.mayFind(text) ? withoutLinks(text) : text;
    }

    if (!addPlain(text)) {
      words = text;
    }
    if (!puzzles.isEmpty()) {
      return Kind.PUZZLES;
    }
    boolean hasWords = text.chars().anyMatch(Character::isLetterOrDigit);
    if (hasLink() && !hasWords) {
      return fault(() -> formats.readLink(links.get(0).text(), place()));
    }
    if (!hasWords && text.indexOf("...") < 0) {
      return Kind.NOTHING;
    }
    Passage passage = passage(text);
    return !hasLink() && DATA.matcher(text).matches() && !DATE_OR_NUMBER.matcher(text).matches()
        ? fault(() -> formats.read(passage))
        : Kind.TEXT;
  }

  private Kind fault(Runnable failing) {
    puzzles.add(
        game -> {
          failing.run();
          throw new IllegalStateException("a faulty line was read");
        });
    return Kind.FAULT;
  }

  private Passage passage(String text) {
    return new Passage(place(), text, Optional.empty());
  }

  private String withoutLinks(String text) {
    var finder = new LinkFinder(text, formats::isKnown);
    links = finder.links();
    for (FoundLink link : links) {
      if (link.forms().stream().anyMatch(formats::isKnown)) {
        puzzles.add(game -> link.read(form -> formats.readLink(form, place()), place()));
      }
    }
    return links.isEmpty() ? text : finder.rest().strip();
  }

  /** Adds the puzzles that are no links, and says whether they take all of the text. */
  private boolean addPlain(String text) {
    if (text.isEmpty()) {
      return true;
    }
    if (TathamIds.isId(text) && !text.matches("\\d+[:#][\\d:.]{0,8}(?:[ap]m)?")) {
      addWord(text);
      return true;
    }
    Passage passage = passage(text);
    Optional<Format> format = formats.of(passage);
    boolean mayHaveSeveral =
        format.isEmpty() || (format.get().extent() == Format.Extent.LINK && !text.startsWith("{"));
    List<String> found = mayHaveSeveral ? puzzleWords(text) : List.of();
    if (format.isEmpty()
        || found.size() > 1
        || (!found.isEmpty() && !text.startsWith(found.get(0)))) {
      found.forEach(this::addWord);
      return false;
    }
    return addWhole(passage, format);
  }

  private boolean addWhole(Passage passage, Optional<Format> format) {
    if (format.isEmpty()) {
      return false;
    }
    for (Supplier<DesignFile> puzzle : format.get().readEach(passage)) {
      puzzles.add(game -> puzzle.get());
    }
    return true;
  }

  private static boolean isNumeric(String raw) {
    for (int i = 0; i < raw.length(); i++) {
      char c = raw.charAt(i);
      if ((c < '0' || c > '9') && c != '.' && c != ',') {
        return false;
      }
    }
    return !raw.isEmpty() && raw.length() <= TextDecoder.MAX_BYTES;
  }

  /** The words that are IDs, or the data of links without their addresses. */
  private List<String> puzzleWords(String text) {
    return WORD.matcher(text)
        .results()
        .map(MatchResult::group)
        .map(
            word ->
                ".;!".indexOf(word.charAt(word.length() - 1)) < 0
                    ? word
                    : word.substring(0, word.length() - 1))
        .filter(
            word ->
                TathamIds.isSurelyId(word)
                    || (word.length() >= SHORTEST_BARE_DATA
                        && formats.of(passage(word)).isPresent()))
        .toList();
  }

  private void addWord(String word) {
    needsGame |= TathamIds.isId(word);
    // Only Unequal's IDs, which have commas throughout, may end in one.
    String own = word.indexOf(',') == word.length() - 1 ? word.replace(",", "") : word;
    puzzles.add(game -> formats.read(TathamIds.passage(place(), own, game)));
  }

  /**
   * The line without a comment after it, or the quotes and brackets that spreadsheets and mail put
   * round it.
   */
  private static String bare(String line) {
    String text = line.replace('\t', ' ');
    if (!text.startsWith("{") && text.contains(" #")) {
      text = COMMENT.split(text, 2)[0].strip();
    }
    int opener = text.length() < 2 ? -1 : "\"'<“`".indexOf(text.charAt(0));
    return opener >= 0 && text.indexOf("\"'>”`".charAt(opener), 1) == text.length() - 1
        ? text.substring(1, text.length() - 1).strip()
        : text;
  }
}
