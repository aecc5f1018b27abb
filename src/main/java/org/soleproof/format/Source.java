package org.soleproof.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Optional;
import java.util.function.Supplier;
import org.soleproof.document.Place;
import org.soleproof.family.DesignFile;

/**
 * Bytes from which {@link Inputs} reads one puzzle again, so that it can be stored or sent to
 * another process whether or not its family can write it.
 *
 * @param suffix for the name of a file that holds them
 * @param entry how many other puzzles come before it there
 * @param game the game that a bare ID is of
 */
public record Source(Supplier<byte[]> bytes, String suffix, int entry, Optional<String> game) {
  /** Stands for a source that is not known. */
  static final Source UNKNOWN = new Source(() -> new byte[0], "", -1, Optional.empty());

  static Source ofText(String text, String suffix) {
    return new Source(
        () -> (text.endsWith("\n") ? text : text + "\n").getBytes(UTF_8),
        suffix,
        0,
        Optional.empty());
  }

  /** For a design that was not read, but made. It is written only when asked for. */
  public static Source of(DesignFile file) {
    return new Source(() -> file.write().getBytes(UTF_8), ".yaml", 0, Optional.empty());
  }

  boolean isKnown() {
    return entry >= 0;
  }

  /** The same bytes, as the source of the puzzle that has so many before it. */
  Source at(int otherEntry) {
    return new Source(bytes, suffix, otherEntry, game);
  }

  public Source as(Optional<String> otherGame) {
    return new Source(bytes, suffix, entry, otherGame);
  }

  /**
   * Reads the puzzle.
   *
   * @param name what to call the bytes in messages
   */
  public DesignFile read(String name) {
    return Inputs.read(bytes.get(), name).limit(entry + 1L).toList().stream()
        .skip(entry)
        .findFirst()
        .orElseThrow(() -> Place.of(name).error("there is no puzzle " + (entry + 1L)))
        .reading()
        .read(game);
  }
}
