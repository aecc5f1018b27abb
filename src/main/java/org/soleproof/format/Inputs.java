package org.soleproof.format;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.document.FileFaults;
import org.soleproof.document.LineReader;
import org.soleproof.document.Place;
import org.soleproof.document.TextDecoder;
import org.soleproof.document.Yaml;
import org.soleproof.family.DesignFile;
import org.soleproof.family.Families;
import org.soleproof.result.BadInputException;

/** Tells from its content what kind of file an input is, and cuts it into puzzles. */
public final class Inputs {
  private static final Pattern FAMILY_KEY =
      Pattern.compile("(?im)^[^a-z\\d#\\n\\r]{0,8}family[\"' ]*:\\W*(\\w*)");
  private static final Pattern INNER_FAMILY_KEY =
      Pattern.compile("(?i),\\s*[\"']?family[\"']?\\s*:");
  private static final Pattern KEY = Pattern.compile("(?m)^[ {\"]{0,8}([a-z-]{1,30})\"? ?:(.*)");

  private static final int KEYS_SAMPLED = 100;

  private Inputs() {}

  /** The puzzles of a file. Close the stream. */
  public static Stream<Unread> read(Path file) {
    InputStream input = FileFaults.open(file);
    Runnable closing =
        () -> {
          try {
            input.close();
          } catch (IOException e) {
            throw FileFaults.unreadable(file.toString(), e);
          }
        };
    try {
      return read(input, file.toString()).onClose(closing);
    } catch (RuntimeException e) {
      closing.run();
      throw e;
    }
  }

  public static Stream<Unread> read(byte[] bytes, String source) {
    return read(new ByteArrayInputStream(bytes), source);
  }

  /** The puzzles, of which a long list is read only as it is consumed. The input is left open. */
  public static Stream<Unread> read(InputStream input, String source) {
    try {
      return withSources(input, source);
    } catch (IOException e) {
      throw FileFaults.unreadable(source, e);
    }
  }

  /** The one puzzle of an input. Closes the stream. */
  public static Unread only(Stream<Unread> puzzles, String ifSeveral) {
    try (puzzles) {
      List<Unread> found = puzzles.limit(2).toList();
      if (found.size() > 1) {
        throw new BadInputException(ifSeveral);
      }
      return found.get(0);
    }
  }

  private static Stream<Unread> withSources(InputStream input, String source) throws IOException {
    byte[] head = input.readNBytes(TextDecoder.MAX_BYTES + 1);
    var entry = new AtomicInteger();
    return cut(head, input, source)
        .map(
            unread ->
                unread.source().isKnown()
                    ? unread
                    : new Unread(
                        unread.name(),
                        unread.reading(),
                        new Source(
                            () -> requireWhole(head, source),
                            suffixOf(source),
                            entry.getAndIncrement(),
                            Optional.empty())));
  }

  private static byte[] requireWhole(byte[] head, String source) {
    if (head.length > TextDecoder.MAX_BYTES) {
      throw Place.of(source)
          .error(
              "the file is larger than the limit of "
                  + (TextDecoder.MAX_BYTES >> 20)
                  + " MiB for keeping a copy");
    }
    return head;
  }

  private static String suffixOf(String source) {
    return source.matches(".*\\.\\w{1,10}") ? source.substring(source.lastIndexOf('.')) : ".txt";
  }

  private static Stream<Unread> cut(byte[] head, InputStream input, String source)
      throws IOException {
    for (Format format : Formats.all()) {
      Optional<Stream<Unread>> foreign = format.unpack(head, input, source);
      if (foreign.isPresent()) {
        return foreign.get();
      }
    }
    boolean whole = head.length <= TextDecoder.MAX_BYTES;
    String text = whole ? TextDecoder.decode(head) : "";
    if (!namesFamily(text)) {
      Optional<Stream<Unread>> puzzles =
          (whole && TextDecoder.isText(text)
                  ? inFileFormat(text, source)
                  : Optional.<Stream<Unread>>empty())
              .or(
                  () ->
                      hasDesignKey(text)
                          ? Optional.empty()
                          : new PuzzleList(head, source).read(input));
      if (puzzles.isPresent()) {
        return puzzles.get();
      }
    }
    return designs(TextDecoder.read(head, source), source);
  }

  private static Optional<Stream<Unread>> inFileFormat(String text, String source) {
    var start = new Place(source, 1);
    var passage = new Passage(start, TextDecoder.tidy(text, source), Optional.empty());
    for (Format format : Formats.all()) {
      if (format.extent() != Format.Extent.FILE) {
        continue;
      }
      Passage own =
          format.keepsTabs() && text.contains("\t")
              ? new Passage(start, TextDecoder.tidyKeepingTabs(text, source), Optional.empty())
              : passage;
      if (format.recognises(own)) {
        List<Supplier<DesignFile>> puzzles = format.readEach(own);
        return Optional.of(
            IntStream.range(0, puzzles.size())
                .mapToObj(
                    i ->
                        new Unread(
                            puzzles.size() == 1 ? source : source + " (puzzle " + (i + 1) + ")",
                            game -> puzzles.get(i).get())));
      }
    }
    if (PzprFile.typeOf(passage.text()).isPresent()) {
      throw start.error(PzprFile.refusal(passage.text()));
    }
    return Optional.empty();
  }

  /**
   * Whether a command's argument is a puzzle itself, such as a link, and not the name of a file.
   */
  public static boolean isPuzzle(String argument) {
    return PuzzleList.isPuzzle(argument);
  }

  /**
   * Whether a line is an ID of Simon Tatham's, or a whole puzzle in a format of lines other than
   * this one.
   */
  public static boolean isOtherPuzzle(String line, Class<? extends Format> own) {
    var passage = new Passage(Place.of("a line"), line.strip(), Optional.empty());
    return TathamIds.isSurelyId(passage.text())
        || Formats.all().stream()
            .anyMatch(
                format ->
                    format.extent() == Format.Extent.LINE
                        && !own.isInstance(format)
                        && format.recognises(passage));
  }

  /** The links and sudokus that can be read in a line which another format has no use for. */
  public static List<DesignFile> strayPuzzles(String line, Place place) {
    List<DesignFile> files = new ArrayList<>();
    for (Unread.Reading puzzle :
        new PastedLine(new LineReader.Line(place, line), new LineFormats()).puzzles()) {
      try {
        files.add(puzzle.read(Optional.empty()));
      } catch (BadInputException e) {
        // It is then mere text, of which that format tells.
      }
    }
    return files;
  }

  private static boolean namesFamily(String text) {
    // This spares a long list the patterns.
    if (text.indexOf(':') < 0) {
      return false;
    }
    return FAMILY_KEY.matcher(text).results().anyMatch(Inputs::isFamilyKey)
        || (text.stripLeading().startsWith("{") && INNER_FAMILY_KEY.matcher(text).find());
  }

  /** A heading such as "Family: easy" is not. */
  private static boolean isFamilyKey(MatchResult key) {
    return key.group().matches("(?s)[^/]*?family.*")
        || Families.all().containsKey(key.group(1).toLowerCase(Locale.ROOT));
  }

  /** A design that lacks its family must be told so, and not be read for a link that it cites. */
  private static boolean hasDesignKey(String text) {
    return text.indexOf(':') >= 0
        && KEY.matcher(text)
            .results()
            .limit(KEYS_SAMPLED)
            .filter(key -> !key.group(2).startsWith("//") && !key.group(1).equals("size"))
            .filter(
                key ->
                    Families.all().values().stream()
                        .anyMatch(family -> family.keys().contains(key.group(1))))
            .anyMatch(key -> !PuzzleList.isPuzzle(key.group()));
  }

  private static Stream<Unread> designs(String text, String source) {
    List<Yaml.Document> documents = Yaml.documents(text, source);
    if (documents.isEmpty()) {
      throw Place.of(source)
          .error("the file is empty" + (text.isBlank() ? "" : " but for comments"));
    }
    if (!text.toLowerCase(Locale.ROOT).contains("family")) {
      if (!text.contains(":") && !text.stripLeading().matches("(?s)[\\[{].*")) {
        throw new Place(source, documents.get(0).firstLine())
            .error(
                "this is not a design, which has a 'family' key, nor a grid, link, ID or sudoku"
                    + " that can be read");
      }
      // No part can be a design, so lines of dashes in some other text must not multiply the
      // message.
      documents = documents.subList(0, 1);
    }
    List<Unread> designs = new ArrayList<>();
    for (Yaml.Document document : documents) {
      String name =
          documents.size() == 1 ? source : source + " (design " + (designs.size() + 1) + ")";
      designs.add(
          new Unread(
              name,
              game -> DesignFile.read(document.parse()),
              Source.ofText(document.text(), ".yaml")));
    }
    return designs.stream();
  }
}
