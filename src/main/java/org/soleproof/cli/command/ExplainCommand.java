package org.soleproof.cli.command;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.soleproof.advice.AdviceWording;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.cli.ExitStatus;
import org.soleproof.cli.SearchCommand;
import org.soleproof.cli.output.JsonLine;
import org.soleproof.family.Explainable;
import org.soleproof.job.Instance;
import org.soleproof.job.Settings;
import org.soleproof.picture.Printable;
import org.soleproof.proof.Results;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Verdict;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "explain",
    description = "Solves Spiral Galaxies step by step, as a person would, and grades the puzzle.")
public final class ExplainCommand extends SearchCommand {
  @Option(names = "--brief", description = "Give the grade without the steps.")
  boolean brief;

  private Settings settings = Settings.defaults();
  private boolean anyPrinted;

  @Override
  public Map<String, Object> unknownFields() {
    return Map.of("verdict", "unknown");
  }

  @Override
  public void prepare() {
    settings = limits.settings();
  }

  @Override
  public ExitStatus answer(Instance design) {
    long start = System.nanoTime();
    Explainable puzzle =
        design
            .as(Explainable.class)
            .orElseThrow(
                () ->
                    new BadInputException(
                        design.name()
                            + ": explain is for Spiral Galaxies, not "
                            + design.family()));
    Explainable.Explanation explanation;
    try {
      Run run = limits.newRun();
      explanation = run.enforce(() -> puzzle.explain(run));
    } catch (Stopped stopped) {
      return undecided(design.name(), stopped);
    }
    // The search says why reasoning stalled, and is a second opinion where it did not.
    Verdict verdict = design.check(settings).verdict();
    if (explanation.grade().isPresent()
        && (verdict instanceof Verdict.None || verdict instanceof Verdict.Multiple)) {
      throw new IllegalStateException("reasoning solved a puzzle that is not unique");
    }
    List<Explainable.Step> steps =
        brief || verdict instanceof Verdict.None ? List.of() : explanation.steps();
    terminal()
        .print(
            json
                ? asJson(design, start, explanation, verdict, steps)
                : asText(design, explanation, verdict, steps));
    anyPrinted = true;
    return verdict instanceof Verdict.Unknown ? ExitStatus.UNDECIDED : ExitStatus.ANSWERED;
  }

  private static String asJson(
      Instance design,
      long start,
      Explainable.Explanation explanation,
      Verdict verdict,
      List<Explainable.Step> steps) {
    return JsonLine.answer(
        design,
        start,
        line -> {
          line.writeStringField("verdict", Results.inWords(verdict));
          if (verdict instanceof Verdict.Unique) {
            line.writeStringField("grade", explanation.grade().orElse("search"));
          }
          line.writeArrayFieldStart("steps");
          for (Explainable.Step step : steps) {
            line.writeStartObject();
            line.writeStringField("technique", step.technique());
            line.writeStringField("text", step.text());
            line.writeEndObject();
          }
          line.writeEndArray();
        });
  }

  private String asText(
      Instance design,
      Explainable.Explanation explanation,
      Verdict verdict,
      List<Explainable.Step> steps) {
    var text = new StringBuilder(anyPrinted && !brief ? "\n" : "");
    int digits = String.valueOf(steps.size()).length();
    for (int i = 0; i < steps.size(); i++) {
      text.append(
              String.format(
                  Locale.ROOT,
                  "%" + digits + "d. %-10s  %s",
                  i + 1,
                  steps.get(i).technique(),
                  steps.get(i).text()))
          .append('\n');
    }
    return text
        + (steps.isEmpty() ? "" : "\n")
        + Printable.of(AdviceWording.headline(design, conclusion(explanation, verdict)))
        + "\n";
  }

  private static String conclusion(Explainable.Explanation explanation, Verdict verdict) {
    if (verdict instanceof Verdict.None none) {
      return "NO SOLUTION: " + none.reason() + ".";
    }
    if (explanation.grade().isPresent()) {
      Map<String, Long> uses =
          explanation.steps().stream()
              .collect(
                  Collectors.groupingBy(
                      Explainable.Step::technique, LinkedHashMap::new, Collectors.counting()));
      return explanation.grade().get().toUpperCase(Locale.ROOT)
          + ". Steps: "
          + uses.entrySet().stream()
              .map(use -> use.getKey() + " " + use.getValue())
              .collect(Collectors.joining(", "))
          + ".";
    }
    String stalled = "Reasoning stalls with " + explanation.openCells() + " cells open";
    if (verdict instanceof Verdict.Unknown unknown) {
      return "UNKNOWN: " + unknown.reason() + ". " + stalled + ".";
    }
    return verdict instanceof Verdict.Unique
        ? "NEEDS SEARCH. " + stalled + ", though there is only one solution."
        : "NOT UNIQUE. " + stalled + ".";
  }
}
