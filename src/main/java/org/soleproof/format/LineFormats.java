package org.soleproof.format;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.soleproof.document.Place;
import org.soleproof.document.Scalar;
import org.soleproof.document.Spelling;
import org.soleproof.family.DesignFile;

/** Hands a link, an ID or a line to the format that recognises it. */
final class LineFormats {
  /** A longer part of a link may be a puzzle, or rules for one. */
  private static final int LONGEST_WORD = 40;

  private static final Place ANYWHERE = Place.of("a link");

  private final List<Format> formats =
      Formats.all().stream().filter(format -> format.extent() != Format.Extent.FILE).toList();

  Optional<Format> of(Passage passage) {
    for (Format format : formats) {
      if (format.recognises(passage)) {
        return Optional.of(format);
      }
    }
    return Optional.empty();
  }

  DesignFile read(Passage passage) {
    return only(of(passage).orElseThrow(() -> passage.place().error(whyUnknown(passage))), passage);
  }

  private static DesignFile only(Format format, Passage passage) {
    List<Supplier<DesignFile>> puzzles = format.readEach(passage);
    if (puzzles.size() > 1) {
      throw passage.place().error("this holds several puzzles; put each on a line of its own");
    }
    return puzzles.get(0).get();
  }

  /** Whether a link holds a puzzle or leads to one, even if that cannot be read. */
  boolean isKnown(String link) {
    return TathamIds.isLink(link)
        || of(new Passage(ANYWHERE, link, Optional.empty())).isPresent()
        || LinkRefusals.of(link).isPresent()
        || of(partsOf(link, ANYWHERE)).isPresent();
  }

  DesignFile readLink(String link, Place place) {
    Passage passage = TathamIds.passage(place, link, Optional.empty());
    if (passage.game().isPresent() || of(passage).isPresent()) {
      return read(passage);
    }
    Optional<Passage> file =
        PuzzLink.fileIn(link).map(text -> new Passage(place, text, Optional.empty()));
    for (Format format : file.isPresent() ? Formats.all() : List.<Format>of()) {
      if (format.extent() == Format.Extent.FILE && format.recognises(file.get())) {
        return only(format, file.get());
      }
    }
    Optional<String> refusal = LinkRefusals.of(link);
    Passage parts = partsOf(link, place);
    // SudokuPad takes plain digits for an id too.
    if (of(parts).isEmpty() || refusal.filter(cause -> !cause.contains("SudokuPad")).isPresent()) {
      throw place.error(refusal.orElse(LinkRefusals.UNKNOWN));
    }
    return read(parts).noting(List.of(), furtherData(parts));
  }

  /** Many sites put a puzzle's plain line in their links, each under a name of its own. */
  private static Passage partsOf(String link, Place place) {
    String parts = Links.unescaped(link).replaceFirst("^https?://", "").replaceAll("[/?=&#]", " ");
    // A short run of digits is more likely an id.
    boolean likely =
        parts.toLowerCase(Locale.ROOT).contains("sudoku")
            || Stream.of(parts.split(" ", 0)).anyMatch(part -> part.length() > 2 * LONGEST_WORD);
    return new Passage(place, likely ? "link " + parts : "link", Optional.empty());
  }

  private List<String> furtherData(Passage parts) {
    return Stream.of(parts.text().replaceAll(" (?:fbclid|gclid|utm_\\w+) \\S+", "").split(" ", 0))
        .filter(part -> part.length() > LONGEST_WORD)
        .filter(part -> of(new Passage(parts.place(), part, Optional.empty())).isEmpty())
        .map(part -> "the part " + Scalar.quote(part) + " of the link")
        .toList();
  }

  private static String whyUnknown(Passage passage) {
    if (passage.game().isPresent()) {
      return "Simon Tatham's game '"
          + passage.game().get()
          + "' cannot be read"
          + Spelling.advice(passage.game().get(), Formats.games());
    }
    return TathamIds.isId(passage.text())
        ? "this looks like an ID from Simon Tatham's puzzles, which does not name its game; add"
            + " --as "
            + String.join("|", Formats.games())
        : "this is not a puzzle of a known kind, though it looks like data; a line of a list holds"
            + " links, IDs or sudokus, and a comment starts with #";
  }
}
