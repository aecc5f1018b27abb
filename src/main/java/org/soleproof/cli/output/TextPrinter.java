package org.soleproof.cli.output;

import java.math.BigInteger;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import org.soleproof.advice.AdviceWording;
import org.soleproof.cli.option.Durations;
import org.soleproof.job.Instance;
import org.soleproof.job.Settings;
import org.soleproof.picture.Numbers;
import org.soleproof.picture.Printable;
import org.soleproof.result.Count;
import org.soleproof.result.DisagreementException;
import org.soleproof.result.Evidence;
import org.soleproof.result.Separability;
import org.soleproof.result.Solution;
import org.soleproof.result.Verdict;

/** Sentences and drawings for a designer. */
public final class TextPrinter implements Printer {
  private final Instance design;
  private final Settings settings;
  private final Consumer<String> output;
  private final boolean colour;
  private final long start = System.nanoTime();
  private boolean needsGap;
  private long listed;

  /** Prepares to print, after an empty line if {@code needsGap} says that something came before. */
  public TextPrinter(
      Instance design,
      Settings settings,
      Consumer<String> output,
      boolean colour,
      boolean needsGap) {
    this.design = design;
    this.settings = settings;
    this.output = output;
    this.colour = colour;
    this.needsGap = needsGap;
  }

  @Override
  public void verdict(Verdict verdict) {
    if (verdict instanceof Verdict.Multiple both) {
      headline("NOT UNIQUE. There are at least two solutions; * marks where they differ.");
      paragraph(
          "First solution:\n" + design.draw(both.first(), Optional.of(both.second()), colour));
      paragraph(
          "Second solution:\n" + design.draw(both.second(), Optional.of(both.first()), colour));
    } else {
      if (verdict instanceof Verdict.None none) {
        headline(noSolution(none.reason()));
      } else if (verdict instanceof Verdict.Unknown unknown) {
        headline(
            "UNKNOWN: "
                + unknown.reason()
                + ". "
                + (unknown.solutions().isEmpty()
                    ? "No solution was found, but there may be some."
                    : "One solution was found, but there may be more."));
      } else {
        headline("UNIQUE. This is the only solution.");
      }
      verdict
          .solutions()
          .forEach(solution -> paragraph(design.draw(solution, Optional.empty(), colour)));
    }
    footer(verdict.evidence());
  }

  @Override
  public void text(String text) {
    output.accept(text);
  }

  @Override
  public void listed(Solution solution) {
    paragraph(
        "Solution "
            + Numbers.grouped(++listed)
            + ":\n"
            + design.draw(solution, Optional.empty(), colour));
  }

  @Override
  public void count(Count count) {
    headline(inWords(count));
    footer(count.evidence());
  }

  @Override
  public void separability(Separability result) {
    headline(inWords(result.separable()));
    result
        .level()
        .ifPresent(
            level -> {
              Count all = result.assemblies();
              paragraph(
                  (all.complete() ? "Assemblies: " : "Assemblies met: ")
                      + Numbers.grouped(all.count())
                      + ". Coming apart: "
                      + Numbers.grouped(result.separable().count())
                      + ". Highest level: "
                      + level
                      + " (the moves that free the first part).\n");
            });
    footer(result.separable().evidence());
  }

  private static String inWords(Count count) {
    if (count instanceof Count.None none) {
      return noSolution(none.reason());
    }
    if (count instanceof Count.Exact) {
      return solutions(count.count())
          + (count.rawCount().equals(count.count())
              ? "."
              : " (" + Numbers.grouped(count.rawCount()) + " with symmetric ones counted apart).");
    }
    if (count instanceof Count.Unknown unknown && count.count().signum() == 0) {
      return "UNKNOWN: " + unknown.reason() + ". No solution was found, but there may be some.";
    }
    return "at least "
        + solutions(count.count())
        + (count instanceof Count.Unknown unknown
            ? ". The whole number is unknown: " + unknown.reason() + "."
            : ". The search stopped there, as asked.");
  }

  @Override
  public void disagreement(DisagreementException disagreement) {
    headline("NO VERDICT: two backends disagree, so at least one of them is wrong.");
    for (DisagreementException.Side side : disagreement.sides()) {
      paragraph(Printable.of(side.backend() + " says: " + side.answer()) + "\n");
      side.solutions()
          .forEach(solution -> paragraph(design.draw(solution, Optional.empty(), colour)));
    }
  }

  private static String noSolution(String reason) {
    return "NO SOLUTION: " + reason + ".";
  }

  private static String solutions(BigInteger count) {
    return Numbers.counted(count, "solution");
  }

  private void headline(String text) {
    paragraph(bold(AdviceWording.headline(design, text), colour) + "\n");
  }

  public static String bold(String text, boolean colour) {
    String line = Printable.of(text);
    return colour ? "\u001b[1m" + line + "\u001b[0m" : line;
  }

  private void footer(Evidence evidence) {
    if (!(evidence instanceof Evidence.Argued)) {
      String time = Durations.exact(Duration.ofNanos(System.nanoTime() - start));
      paragraph(
          design.convention(settings)
              + design.scope(settings).map(scope -> "\n" + scope.sentence()).orElse("")
              + "\n"
              + Printable.of(
                  evidence instanceof Evidence.Searched
                      ? work(evidence) + " for " + time
                      : work(evidence) + ", in " + time)
              + ".\n");
    }
  }

  private static String work(Evidence evidence) {
    if (evidence instanceof Evidence.CrossChecked both) {
      return work(both.first())
          + "; cross-checked by "
          + both.secondBackend()
          + " on the encoding '"
          + both.secondEncoding()
          + "'";
    }
    if (evidence instanceof Evidence.Certified certified) {
      return "Certified by "
          + certified.backend()
          + ", written to "
          + certified.folder()
          + " and verified";
    }
    return evidence instanceof Evidence.Argued
        ? "Argued by counting"
        : "Searched by " + evidence.backend();
  }

  private void paragraph(String lines) {
    output.accept(needsGap ? "\n" + lines : lines);
    needsGap = true;
  }
}
