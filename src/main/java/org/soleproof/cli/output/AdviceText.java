package org.soleproof.cli.output;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.soleproof.advice.Advice;
import org.soleproof.advice.AdviceWording;
import org.soleproof.job.Instance;
import org.soleproof.job.Settings;
import org.soleproof.picture.Printable;
import org.soleproof.result.Solution;

/** The advice for a terminal. */
public final class AdviceText {
  private static final int MOST_PLACES = 81;

  private AdviceText() {}

  public static String of(Instance design, Settings settings, Advice advice, boolean colour) {
    List<String> paragraphs = new ArrayList<>();
    paragraphs.add(
        line(AdviceWording.headline(design, AdviceWording.sentence(advice.verdict())))
            + line(AdviceWording.terms(design, settings)));
    advice
        .difference()
        .ifPresent(
            pair -> {
              paragraphs.add(line(AdviceWording.summary(pair) + " They are marked with *."));
              paragraphs.add(
                  "Solution 1:\n" + design.draw(pair.first(), Optional.of(pair.second()), colour));
              paragraphs.add(
                  "Solution 2:\n" + design.draw(pair.second(), Optional.of(pair.first()), colour));
            });
    advice.candidates().ifPresent(candidates -> paragraphs.add(candidates(candidates)));
    if (!advice.repairs().isEmpty()) {
      Solution kept = advice.kept().orElseThrow();
      int number =
          advice
              .difference()
              .map(pair -> List.of(pair.first(), pair.second()).indexOf(kept) + 1)
              .orElse(0);
      paragraphs.add(
          number > 0
              ? "The repairs keep solution " + number + "; --keep names another.\n"
              : "The repairs keep this solution:\n" + design.draw(kept, Optional.empty(), colour));
    }
    AdviceWording.sections(advice).forEach(section -> paragraphs.add(section(section)));
    return String.join("\n", paragraphs);
  }

  private static String candidates(Advice.Candidates candidates) {
    return line(AdviceWording.summary(candidates))
        + candidates.open().entrySet().stream()
            .limit(MOST_PLACES)
            .map(open -> line("  " + open.getKey() + ": " + AdviceWording.listed(open.getValue())))
            .collect(joining())
        + (candidates.open().size() > MOST_PLACES ? "  --json lists the rest.\n" : "");
  }

  private static String section(AdviceWording.Section section) {
    var text = new StringBuilder(line((section.heading() + ". " + section.text()).strip()));
    for (int i = 0; i < section.items().size(); i++) {
      text.append(line("  " + (section.ranked() ? (i + 1) + ". " : "- ") + section.items().get(i)));
    }
    return text.toString();
  }

  private static String line(String text) {
    return Printable.of(text) + "\n";
  }
}
