package org.soleproof.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.soleproof.format.Source;

/**
 * What to run: every puzzle with every contender and every seed.
 *
 * @param limits the terms that all runs share
 */
public record ComparisonPlan(
    List<Task> tasks, List<Contender> contenders, int seeds, Limits limits) {
  /**
   * One puzzle.
   *
   * @param name different from every other task's
   * @param encodings those that it has
   * @param stated the number of solutions that its file states, if any
   */
  public record Task(
      String name,
      String family,
      List<String> encodings,
      Source source,
      Optional<BigInteger> stated) {
    private static final Pattern STATED =
        Pattern.compile("^# Solutions: (\\d+)\\s*$", Pattern.MULTILINE);

    /**
     * Takes the number of solutions from a comment, as the designs in {@code instances} have it.
     */
    public static Task of(String name, String family, List<String> encodings, Source source) {
      Matcher stated = STATED.matcher(new String(source.bytes().get(), UTF_8));
      return new Task(
          name,
          family,
          encodings,
          source,
          stated.find() ? Optional.of(new BigInteger(stated.group(1))) : Optional.empty());
    }
  }

  /** A backend, with an encoding or else the best one. */
  public record Contender(String backend, Optional<String> encoding) {
    public String name() {
      return backend + encoding.map(name -> " / " + name).orElse("");
    }
  }

  /**
   * The terms of a run.
   *
   * @param counting whether to count all solutions, and not just to check
   * @param seconds processor time for the whole process and its children
   * @param mebibytes resident memory for the same
   */
  public record Limits(boolean counting, double seconds, int mebibytes, int threads) {
    public String inWords() {
      return (counting ? "count" : "check")
          + ", "
          + BigDecimal.valueOf(seconds).stripTrailingZeros().toPlainString()
          + " s of processor time, "
          + mebibytes
          + " MiB, "
          + threads
          + (threads == 1 ? " thread" : " threads");
    }
  }

  /** One run. */
  record Trial(Task task, Contender contender, int seed) {}

  /**
   * Contenders take turns, and a different one goes first each time, so that drift hits all alike.
   */
  List<Trial> trials() {
    List<Trial> trials = new ArrayList<>();
    List<Contender> order = new ArrayList<>(contenders);
    for (int seed = 1; seed <= seeds; seed++) {
      for (Task task : tasks) {
        for (Contender contender : order) {
          trials.add(new Trial(task, contender, seed));
        }
        Collections.rotate(order, -1);
      }
    }
    return trials;
  }
}
