package org.soleproof.family.latin;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.soleproof.Design;
import org.soleproof.Options;
import org.soleproof.Soleproof;
import org.soleproof.family.Explainable;
import org.soleproof.family.latin.reasoning.LatinReasoner;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Verdict;

/**
 * Prints the grade and the warm processor time of {@code explain}. Unreadable files count as
 * unsolved.
 */
public final class ExplainBenchmark {
  private ExplainBenchmark() {}

  public static void main(String[] files) {
    Map<String, Latin> puzzles = new LinkedHashMap<>();
    Options options = Options.defaults().withThreads(1).withTimeout(Duration.ofSeconds(2));
    int unreadable = 0;
    for (String file : files) {
      try {
        Design design = Soleproof.load(Path.of(file));
        if (!isKnownNotUnique(design.check(options))) {
          puzzles.put(String.valueOf(Path.of(file).getFileName()), RandomPuzzles.latin(design));
        }
      } catch (BadInputException unread) {
        System.err.println(unread.getMessage());
        unreadable++;
      }
    }
    puzzles.values().forEach(LatinReasoner::explain);
    System.out.println("| Puzzle | Grade | Steps | Trials | Warm time |\n|---|---|---|---|---|");
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    int solved = 0;
    int quick = 0;
    for (Map.Entry<String, Latin> puzzle : puzzles.entrySet()) {
      long start = clock.getCurrentThreadCpuTime();
      Explainable.Reasoning path = LatinReasoner.explain(puzzle.getValue());
      long millis = Duration.ofNanos(clock.getCurrentThreadCpuTime() - start).toMillis();
      solved += path.grade().isPresent() ? 1 : 0;
      quick += path.grade().isPresent() && millis <= 1000 ? 1 : 0;
      System.out.printf(
          Locale.ROOT,
          "| %s | %s | %d | %d | %d ms |%n",
          puzzle.getKey(),
          path.grade().orElse("search"),
          path.steps().size(),
          path.steps().stream().filter(step -> step.technique().equals("trial")).count(),
          millis);
    }
    System.out.printf(
        Locale.ROOT,
        "%nOf %d puzzles, %d are solved, and %d within a second. The target is 80%%.%n",
        puzzles.size() + unreadable,
        solved,
        quick);
  }

  private static boolean isKnownNotUnique(Verdict verdict) {
    return verdict instanceof Verdict.Multiple || verdict instanceof Verdict.None;
  }
}
