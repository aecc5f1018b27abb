package org.soleproof;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.Ticker;
import org.soleproof.certificate.Verifier;
import org.soleproof.document.FileFaults;
import org.soleproof.family.Inputs;
import org.soleproof.family.Unread;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Verification;

/** Reads designs. */
public final class Soleproof {
  private Soleproof() {}

  /**
   * Reads a file that holds one design.
   *
   * @throws BadInputException if it cannot be read, is faulty, or holds several
   */
  public static Design load(Path file) {
    return only(entries(file), file.toString());
  }

  /**
   * Reads one design from its text or its link.
   *
   * @throws BadInputException if it is faulty, or there are several
   */
  public static Design parse(String text) {
    return only(entries(new ByteArrayInputStream(text.getBytes(UTF_8)), "text"), "text");
  }

  /**
   * The designs in a file, in order. A fault in one does not hide the others. Close the stream.
   *
   * @throws BadInputException if the file cannot be read or is empty
   */
  public static Stream<Entry> entries(Path file) {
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
      return entries(input, file.toString()).onClose(closing);
    } catch (RuntimeException e) {
      closing.run();
      throw e;
    }
  }

  /**
   * The designs in an input, which is left open. A long list is read only as it is consumed.
   *
   * @param source what to call the input in messages
   * @throws BadInputException if it cannot be read or is empty
   */
  public static Stream<Entry> entries(InputStream input, String source) {
    try {
      return Inputs.read(input, source).map(Entry::new);
    } catch (IOException e) {
      throw FileFaults.unreadable(source, e);
    }
  }

  /**
   * Rechecks a certificate, without any solver.
   *
   * @throws BadInputException if the folder holds none, or one from a later release
   */
  public static Verification verify(Path folder) {
    return verify(folder, Options.defaults());
  }

  /** The same, under the options' time limit and with their progress listener. */
  public static Verification verify(Path folder, Options options) {
    Run run = options.newRun();
    Ticker ticker = options.startTicker(run, found -> 0);
    try (ticker) {
      return run.enforce(() -> Verifier.verify(folder, run));
    } catch (Stopped stopped) {
      return new Verification.Unknown(stopped.reason());
    }
  }

  /** The number of this release, such as {@code 1.2.3}. */
  public static String version() {
    try (InputStream input = requireNonNull(Soleproof.class.getResourceAsStream("version.txt"))) {
      return new String(input.readAllBytes(), UTF_8).strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Design only(Stream<Entry> entries, String source) {
    try (entries) {
      List<Entry> found = entries.limit(2).toList();
      if (found.size() > 1) {
        throw new BadInputException(
            source + ": there are several designs; read them with Soleproof.entries");
      }
      return found.get(0).design();
    }
  }

  /** One design of a file, not yet read. */
  public static final class Entry {
    private final Unread unread;

    private Entry(Unread unread) {
      this.unread = unread;
    }

    /** The file's name, and the design's number or line if there are several. */
    public String name() {
      return unread.name();
    }

    /**
     * Reads the design.
     *
     * @throws BadInputException if it is faulty or past a limit
     */
    public Design design() {
      return read(Optional.empty());
    }

    /**
     * Like {@link #design}, but takes a bare ID from Simon Tatham's puzzles to be of this game,
     * such as {@code galaxies}.
     */
    public Design designAs(String game) {
      return read(Optional.of(game.toLowerCase(Locale.ROOT)));
    }

    private Design read(Optional<String> game) {
      return new Design(unread.reading().read(game), name(), unread.source().as(game));
    }
  }
}
