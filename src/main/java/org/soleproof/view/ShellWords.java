package org.soleproof.view;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** Writes a command so that a POSIX shell reads back the same words. */
public final class ShellWords {
  private ShellWords() {}

  public static String join(List<String> words) {
    return words.stream()
        .map(word -> word.matches("[\\w@%+:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'")
        .collect(joining(" "));
  }
}
