package org.soleproof.format;

import java.util.List;
import java.util.stream.Stream;
import org.soleproof.family.Plugins;
import org.soleproof.family.Puzzle;

/** The formats on the class path, in the order of their registration. */
public final class Formats {
  private Formats() {}

  public static List<Format> all() {
    return Plugins.of(Format.class);
  }

  /** Those that a puzzle can be written in. */
  public static List<Format> writing(Puzzle puzzle) {
    return all().stream().filter(format -> format.writes(puzzle)).toList();
  }

  /**
   * The names of those that write any puzzle at all, which they do by overriding {@link
   * Format#writes}.
   */
  public static List<String> writtenNames() {
    return all().stream().filter(Formats::isWritten).map(Format::name).distinct().toList();
  }

  private static boolean isWritten(Format format) {
    return Stream.of(format.getClass().getMethods())
        .anyMatch(
            method ->
                method.getName().equals("writes") && method.getDeclaringClass() != Format.class);
  }

  /** The games of Simon Tatham's whose IDs can be read. */
  public static List<String> games() {
    return all().stream().flatMap(format -> format.games().stream()).toList();
  }
}
