package org.soleproof.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.util.List;
import org.soleproof.Design;
import org.soleproof.Soleproof;

/** Reads a text as a user's file. */
final class Pasted {
  private Pasted() {}

  static List<Design> designs(String text) {
    return Soleproof.entries(new ByteArrayInputStream(text.getBytes(UTF_8)), "my.txt")
        .map(entry -> entry.designAs("galaxies"))
        .toList();
  }

  /** Each puzzle as a design file. */
  static List<String> puzzles(String text) {
    return designs(text).stream().map(design -> design.export("design")).toList();
  }
}
