package org.soleproof.family.configuration.command;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.soleproof.advice.AdviceWording;
import org.soleproof.cli.option.Durations;
import org.soleproof.cli.output.JsonLine;
import org.soleproof.family.configuration.game.Analysis;
import org.soleproof.family.configuration.game.Winner;
import org.soleproof.job.Instance;
import org.soleproof.picture.Printable;

/** Words a game's analysis for people and for programs. */
final class GameText {
  private GameText() {}

  static void writeJson(JsonGenerator json, Analysis analysis) throws IOException {
    List<String> winning = analysis.openingsFor(Winner.FIRST);
    json.writeStringField("winner", analysis.winner().map(Winner::keyword).orElse("unknown"));
    if (analysis.stop().isPresent()) {
      json.writeStringField("reason", analysis.stop().get());
    }
    JsonLine.writeStrings(json, "winningOpenings", winning);
    if (analysis.complete()) {
      json.writeBooleanField("onlyOpening", winning.size() == 1);
    }
    json.writeObjectFieldStart("openings");
    for (String word : analysis.game().words()) {
      json.writeStringField(
          word,
          Optional.ofNullable(analysis.openings().get(word))
              .map(Winner::keyword)
              .orElse("unknown"));
    }
    json.writeEndObject();
    json.writeBooleanField("complete", analysis.complete());
    json.writeStringField("backend", analysis.backend());
  }

  static String of(Instance design, Analysis analysis, Duration time, boolean colour) {
    List<String> lines = new ArrayList<>(List.of(""));
    for (Winner value : Winner.values()) {
      addOpenings(lines, result(value), analysis.openingsFor(value));
    }
    addOpenings(lines, "Undecided", analysis.undecided());
    lines.addAll(
        List.of(
            "",
            analysis.game().rules().inWords(),
            "Backend: " + analysis.backend() + ", " + Durations.exact(time) + "."));
    String headline = Printable.of(AdviceWording.headline(design, headline(analysis)));
    return (colour ? "\u001b[1m" + headline + "\u001b[0m" : headline) + "\n" + printable(lines);
  }

  private static void addOpenings(List<String> lines, String value, List<String> openings) {
    if (!openings.isEmpty()) {
      lines.add("  " + value + " after: " + String.join(" ", openings));
    }
  }

  private static String headline(Analysis analysis) {
    List<String> winning = analysis.openingsFor(Winner.FIRST);
    if (analysis.stop().isPresent()) {
      return (winning.isEmpty() ? "UNKNOWN: " : "FIRST WINS, but some openings are unknown: ")
          + analysis.stop().get()
          + ".";
    }
    if (winning.isEmpty()) {
      return analysis.winner().orElseThrow() == Winner.DRAW
          ? "DRAW. Neither player can force a win."
          : "SECOND WINS, whatever the opening.";
    }
    int openings = analysis.game().words().size();
    return "FIRST WINS, "
        + (winning.size() == 1
            ? "and " + winning.get(0) + " is the only winning opening."
            : winning.size() == openings
                ? "with any opening."
                : "with " + winning.size() + " of the " + openings + " openings.");
  }

  static String result(Winner winner) {
    return winner == Winner.DRAW ? "A draw" : player(winner) + " wins";
  }

  static String player(Winner side) {
    return side == Winner.FIRST ? "First" : "Second";
  }

  static String printable(List<String> lines) {
    return lines.stream().map(line -> Printable.of(line) + "\n").collect(Collectors.joining());
  }
}
