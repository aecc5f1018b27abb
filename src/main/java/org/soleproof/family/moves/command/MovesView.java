package org.soleproof.family.moves.command;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.soleproof.family.moves.MoveList;
import org.soleproof.family.moves.MoveSeries;
import org.soleproof.family.moves.MoveSurvey;
import org.soleproof.picture.Numbers;
import org.soleproof.proof.Witness;
import org.soleproof.result.Solution;
import org.soleproof.result.Symmetry;
import org.soleproof.view.Composite;
import org.soleproof.view.JsonText;
import org.soleproof.view.Prose;
import org.soleproof.view.Ruling;
import org.soleproof.view.VerdictView;
import org.soleproof.view.View;

/**
 * The answer of {@code moves}.
 *
 * @param growth whether several numbers of pieces were asked for
 * @param hardestStarts if the start is one of the hardest, how many there are
 */
record MovesView(MoveSeries series, boolean growth, OptionalInt hardestStarts)
    implements View, Composite {
  private static final long MOST_MOVES_LISTED = 100L * MoveList.MOST_SHOWN;

  record MoveFigures(
      @Nullable Integer pieces,
      Ruling verdict,
      @Nullable Long moves,
      @Nullable BigInteger shortestSolutions,
      @Nullable Long fullMoves,
      long states,
      long deadEnds,
      boolean complete) {
    static MoveFigures of(MoveSeries.SurveyFigures row) {
      return new MoveFigures(
          row.pieces().isPresent() ? row.pieces().getAsInt() : null,
          ruling(row),
          JsonText.orNull(row.moves()),
          row.moves().isPresent() ? row.shortestSolutions() : null,
          JsonText.orNull(row.fullMoves()),
          row.states(),
          row.deadEnds(),
          row.complete());
    }
  }

  record Details(
      @Nullable String reason,
      @Nullable List<Solution> solutions,
      @Nullable List<MoveFigures> growth) {}

  record Extras(
      @Nullable Boolean solvable,
      @Nullable Integer most,
      @Nullable List<String> start,
      @Nullable Integer hardestStarts) {}

  /** The fields when no search could begin. */
  static Composite undecided(String reason) {
    return () ->
        List.of(
            new MoveFigures(null, Ruling.UNKNOWN, null, null, null, 0, 0, false),
            new Details(reason, List.of(), null));
  }

  private static Ruling ruling(MoveSeries.SurveyFigures row) {
    if (row.moves().isEmpty()) {
      return row.decided() ? Ruling.NONE : Ruling.UNKNOWN;
    }
    return row.shortestSolutions().equals(BigInteger.ONE) ? Ruling.UNIQUE : Ruling.MULTIPLE;
  }

  private VerdictView verdict() {
    return VerdictView.of(series.survey().verdict());
  }

  private Extras extras() {
    MoveSurvey survey = series.survey();
    return new Extras(
        (series.last().decided() || survey.solvable()) ? survey.solvable() : null,
        survey.shown().stream()
            .flatMapToInt(way -> series.puzzle().score(way).stream())
            .boxed()
            .findFirst()
            .orElse(null),
        hardestStarts.isPresent() ? series.puzzle().startRows() : null,
        hardestStarts.isPresent() ? hardestStarts.getAsInt() : null);
  }

  private String remarks() {
    if (hardestStarts.isPresent()) {
      return hardestStarts.getAsInt() == 1
          ? "No other start that can be reached is so far from the goal.\n"
          : "This is one of "
              + Numbers.grouped(hardestStarts.getAsInt())
              + " starts that can be reached and are farthest from the goal.\n";
    }
    return series.survey().solvable() && series.survey().shown().isEmpty()
        ? "There is a solution, since the goal is in the group that the moves generate.\n"
        : "";
  }

  @Override
  public List<Object> parts() {
    return List.of(
        MoveFigures.of(series.last()),
        extras(),
        new Details(
            verdict().reason(),
            series.last().moves().orElse(0) <= MOST_MOVES_LISTED
                ? series.survey().verdict().solutions()
                : null,
            growth ? series.rows().stream().map(MoveFigures::of).toList() : null));
  }

  @Override
  public String text(Prose prose) {
    return prose.boldHeadline(growth ? growthHeadline() : headline())
        + "\n"
        + (growth ? table() : solutions(prose) + remarks() + series.survey().statesInWords())
        + "\n"
        + series.puzzle().convention(Symmetry.NONE)
        + "\nSearched for "
        + prose.timeInWords()
        + ".\n";
  }

  private String growthHeadline() {
    return series.last().decided()
        ? "how the shortest solution grows with the number of pieces."
        : "UNKNOWN from "
            + Numbers.counted(series.last().pieces().orElseThrow(), "piece")
            + " on: "
            + verdict().reason()
            + ".";
  }

  private String headline() {
    MoveSeries.SurveyFigures row = series.last();
    if (row.moves().isEmpty()) {
      return verdict().label() + ".";
    }
    return series.puzzle().length(row.moves().getAsLong())
        + (ruling(row) == Ruling.UNIQUE
            ? ". UNIQUE: this is the only shortest solution."
            : ". NOT UNIQUE: there are "
                + Numbers.grouped(row.shortestSolutions())
                + " shortest solutions.");
  }

  private String solutions(Prose prose) {
    List<Witness> shown = series.survey().shown();
    if (shown.size() > 1) {
      return "One of them; * marks where the next parts from it:\n"
          + prose.draw(shown.get(0), Optional.of(shown.get(1)))
          + "\nAnother:\n"
          + prose.draw(shown.get(1), Optional.of(shown.get(0)))
          + "\n";
    }
    return shown.stream().map(only -> prose.draw(only, Optional.empty()) + "\n").collect(joining());
  }

  private String table() {
    boolean full = series.rows().stream().anyMatch(row -> row.fullMoves().isPresent());
    List<List<String>> lines = new ArrayList<>();
    lines.add(
        List.of(
            "pieces",
            "moves",
            full ? "in full" : "",
            "growth",
            "shortest solutions",
            "states",
            "dead ends"));
    long before = 0;
    for (MoveSeries.SurveyFigures row : series.rows()) {
      long moves = row.moves().orElse(0);
      String bound = row.complete() ? "" : "+";
      lines.add(
          List.of(
              String.valueOf(row.pieces().orElseThrow()),
              row.moves().isPresent() ? Numbers.grouped(moves) : ruling(row).toString(),
              row.fullMoves().isPresent() ? Numbers.grouped(row.fullMoves().getAsLong()) : "",
              before > 0 && moves > 0
                  ? "x" + BigDecimal.valueOf(Math.round(1000.0 * moves / before), 3)
                  : "",
              row.moves().isPresent() ? Numbers.grouped(row.shortestSolutions()) : "",
              Numbers.grouped(row.states()) + bound,
              Numbers.grouped(row.deadEnds()) + bound));
      before = moves;
    }
    return rightAligned(lines);
  }

  private static String rightAligned(List<List<String>> lines) {
    var text = new StringBuilder();
    for (List<String> line : lines) {
      for (int i = 0; i < line.size(); i++) {
        int column = i;
        int width = lines.stream().mapToInt(other -> other.get(column).length()).max().orElse(0);
        text.append(" ".repeat(width == 0 ? 0 : width + 2 - line.get(i).length()))
            .append(line.get(i));
      }
      text.append('\n');
    }
    return text.toString();
  }
}
