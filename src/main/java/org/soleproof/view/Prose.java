package org.soleproof.view;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.soleproof.picture.Printable;
import org.soleproof.proof.Witness;

/**
 * What the text of any answer needs.
 *
 * @param time how long the work took
 * @param colour whether to use a terminal's colours
 */
public record Prose(DesignView design, Duration time, boolean colour) {
  /** An answer's first line, after the design's name. */
  public String headline(String answer) {
    return line(design.name() + ": " + design.qualified(answer));
  }

  public String boldHeadline(String answer) {
    String line = headline(answer);
    return colour ? "\u001b[1m" + line.substring(0, line.length() - 1) + "\u001b[0m\n" : line;
  }

  public String timeInWords() {
    return Times.exact(time);
  }

  /** Draws a solution, and marks where it differs from the rival, if there is one. */
  public String draw(Witness solution, Optional<Witness> rival) {
    return solution.toText(rival, colour);
  }

  /** One line, in which a user's text cannot steer the terminal. */
  public static String line(String text) {
    return Printable.of(text) + "\n";
  }

  public static String lines(List<String> lines) {
    return lines.stream().map(Prose::line).collect(joining());
  }

  /** Puts an empty line between those that are not empty. */
  public static String paragraphs(List<String> paragraphs) {
    return paragraphs.stream().filter(paragraph -> !paragraph.isEmpty()).collect(joining("\n"));
  }
}
