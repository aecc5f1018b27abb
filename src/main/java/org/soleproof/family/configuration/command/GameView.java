package org.soleproof.family.configuration.command;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.soleproof.family.configuration.game.Analysis;
import org.soleproof.family.configuration.game.Winner;
import org.soleproof.view.Composite;
import org.soleproof.view.Prose;
import org.soleproof.view.View;

/** Who wins a game, and with which openings. */
record GameView(Analysis analysis) implements View, Composite {
  private static final String UNKNOWN = "unknown";

  record Fields(
      String winner,
      @Nullable String reason,
      List<String> winningOpenings,
      @Nullable Boolean onlyOpening,
      Map<String, String> openings,
      boolean complete,
      String backend) {}

  /** The fields when no opening was tried. */
  static Record undecided(String reason, String backend) {
    return new Fields(UNKNOWN, reason, List.of(), null, Map.of(), false, backend);
  }

  @Override
  public List<Object> parts() {
    List<String> winning = analysis.openingsFor(Winner.FIRST);
    Map<String, String> openings = new LinkedHashMap<>();
    for (String word : analysis.game().words()) {
      openings.put(word, keyword(Optional.ofNullable(analysis.openings().get(word))));
    }
    return List.of(
        new Fields(
            keyword(analysis.winner()),
            analysis.stop().orElse(null),
            winning,
            analysis.complete() ? winning.size() == 1 : null,
            openings,
            analysis.complete(),
            analysis.backend()));
  }

  private static String keyword(Optional<Winner> winner) {
    return winner.map(Winner::keyword).orElse(UNKNOWN);
  }

  @Override
  public String text(Prose prose) {
    List<String> lines = new ArrayList<>(List.of(""));
    for (Winner value : Winner.values()) {
      addOpenings(lines, result(value), analysis.openingsFor(value));
    }
    addOpenings(lines, "Undecided", analysis.undecided());
    lines.addAll(
        List.of(
            "",
            analysis.game().rules().inWords(),
            "Backend: " + analysis.backend() + ", " + prose.timeInWords() + "."));
    return prose.boldHeadline(headline()) + Prose.lines(lines);
  }

  private String headline() {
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

  private static void addOpenings(List<String> lines, String value, List<String> openings) {
    if (!openings.isEmpty()) {
      lines.add("  " + value + " after: " + String.join(" ", openings));
    }
  }

  static String result(Winner winner) {
    return winner == Winner.DRAW ? "A draw" : player(winner) + " wins";
  }

  static String player(Winner side) {
    return side == Winner.FIRST ? "First" : "Second";
  }
}
