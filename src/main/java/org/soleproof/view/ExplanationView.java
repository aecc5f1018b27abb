package org.soleproof.view;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.Stopped;
import org.soleproof.family.Explainable;
import org.soleproof.job.Walkthrough;

/**
 * A puzzle's steps and its grade.
 *
 * @param brief whether the steps are left out
 */
public record ExplanationView(Walkthrough walkthrough, boolean brief) implements View, Composite {
  record Fields(
      Ruling verdict,
      @Nullable String reason,
      @Nullable String grade,
      List<Explainable.Step> steps) {}

  /** The fields when the reasoning was stopped. */
  public static Record undecided(String reason) {
    return new Fields(Ruling.UNKNOWN, reason, null, List.of());
  }

  private List<Explainable.Step> steps() {
    return brief ? List.of() : walkthrough.steps();
  }

  @Override
  public List<Object> parts() {
    return List.of(
        new Fields(
            VerdictView.of(walkthrough.outcome()).ruling(),
            walkthrough.outcome().stop().map(Stopped::reason).orElse(null),
            walkthrough.grade().orElse(null),
            steps()));
  }

  @Override
  public String text(Prose prose) {
    List<Explainable.Step> steps = steps();
    String format = "%" + String.valueOf(steps.size()).length() + "d. %-10s  %s\n";
    var text = new StringBuilder();
    for (int i = 0; i < steps.size(); i++) {
      text.append(
          String.format(Locale.ROOT, format, i + 1, steps.get(i).technique(), steps.get(i).text()));
    }
    return Prose.paragraphs(List.of(text.toString(), prose.headline(conclusion())));
  }

  @Override
  public boolean needsGap() {
    return !brief;
  }

  private String conclusion() {
    VerdictView verdict = VerdictView.of(walkthrough.outcome());
    Explainable.Reasoning explanation = walkthrough.explanation();
    if (verdict.ruling() == Ruling.NONE) {
      return verdict.headline();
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
              .collect(joining(", "))
          + ".";
    }
    String stalled = "Reasoning stalls with " + explanation.openCells() + " cells open";
    return verdict.ruling() == Ruling.UNIQUE
        ? "NEEDS SEARCH. " + stalled + ", though there is only one solution."
        : verdict.label() + ". " + stalled + ".";
  }
}
