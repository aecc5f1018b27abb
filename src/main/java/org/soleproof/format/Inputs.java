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
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.soleproof.document.FileFaults;
import org.soleproof.document.Place;
import org.soleproof.document.TextDecoder;
import org.soleproof.document.Yaml;
import org.soleproof.family.DesignFile;
import org.soleproof.result.BadInputException;

/** Tells from its content what kind of file an input is, and cuts it into puzzles. */
public final class Inputs {
  private static final Pattern FAMILY_KEY = Pattern.compile("(?im)^[\\W_]{0,8}family[\"' ]*:");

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
      if (whole && TextDecoder.isText(text)) {
        var passage =
            new Passage(new Place(source, 1), TextDecoder.tidy(text, source), Optional.empty());
        for (Format format : Formats.all()) {
          if (format.extent() != Format.Extent.FILE) {
            continue;
          }
          Passage own =
              format.keepsTabs() && text.contains("\t")
                  ? new Passage(
                      passage.place(), TextDecoder.tidyKeepingTabs(text, source), Optional.empty())
                  : passage;
          if (format.recognises(own)) {
            return Stream.of(new Unread(source, game -> format.read(own)));
          }
        }
      }
      Optional<Stream<Unread>> list = new PuzzleList().read(head, input, source);
      if (list.isPresent()) {
        return list.get();
      }
    }
    return designs(TextDecoder.read(head, source), source);
  }

  /**
   * Whether a command's argument is a puzzle itself, such as a link, and not the name of a file.
   */
  public static boolean isPuzzle(String argument) {
    return new PuzzleList().isPuzzle(argument, new Place(argument, 1));
  }

  private static boolean namesFamily(String text) {
    return FAMILY_KEY.matcher(text).find();
  }

  private static Stream<Unread> designs(String text, String source) {
    List<Yaml.Document> documents = Yaml.documents(text, source);
    if (documents.isEmpty()) {
      throw Place.of(source)
          .error("the file is empty" + (text.isBlank() ? "" : " but for comments"));
    }
    if (!text.toLowerCase(Locale.ROOT).contains("family")) {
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
