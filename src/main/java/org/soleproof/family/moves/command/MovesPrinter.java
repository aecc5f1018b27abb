package org.soleproof.family.moves.command;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.soleproof.advice.AdviceWording;
import org.soleproof.cli.option.Durations;
import org.soleproof.cli.output.JsonLine;
import org.soleproof.cli.output.TextPrinter;
import org.soleproof.family.moves.MoveList;
import org.soleproof.family.moves.MovePuzzle;
import org.soleproof.family.moves.MoveSurvey;
import org.soleproof.family.moves.sequential.SequentialPuzzle;
import org.soleproof.job.Instance;
import org.soleproof.picture.Numbers;
import org.soleproof.picture.TerminalPainter;
import org.soleproof.proof.Results;
import org.soleproof.result.Solution;
import org.soleproof.result.Symmetry;
import org.soleproof.result.Verdict;

/** The answer of {@code moves} for one design. Its clock starts when it is made. */
final class MovesPrinter {
  /** A survey's figures without its solutions, which can fill the memory. */
  private record Row(
      int pieces,
      String verdict,
      OptionalLong moves,
      OptionalLong fullMoves,
      BigInteger solutions,
      long states,
      long deadEnds,
      boolean complete) {}

  private final Instance design;
  private final long start = System.nanoTime();
  private final List<Row> rows = new ArrayList<>();
  private @Nullable MovePuzzle puzzle;
  private @Nullable Verdict verdict;
  private String states = "";

  MovesPrinter(Instance design) {
    this.design = design;
  }

  /** Takes one search. The last is the answer, and the others show the growth. */
  void add(MovePuzzle searched, MoveSurvey survey) {
    puzzle = searched;
    verdict = survey.verdict();
    states = survey.statesInWords();
    OptionalLong moves =
        verdict instanceof Verdict.Unknown
            ? OptionalLong.empty()
            : survey.moves().stream().mapToLong(List::size).findFirst();
    rows.add(
        new Row(
            searched instanceof SequentialPuzzle table ? table.pieces() : 0,
            Results.inWords(verdict),
            moves,
            searched instanceof SequentialPuzzle table && moves.isPresent()
                ? table.fullCount(moves.getAsLong())
                : OptionalLong.empty(),
            survey.shortestSolutions(),
            survey.states(),
            survey.deadEnds(),
            survey.complete()));
  }

  String json(boolean growth) {
    Verdict last = requireNonNull(verdict);
    return JsonLine.answer(
        design,
        start,
        json -> {
          write(json, last());
          if (last instanceof Verdict.None || last instanceof Verdict.Unknown) {
            json.writeStringField("reason", reason(last));
          }
          if (last().moves().orElse(0) <= 100L * MoveList.MOST_SHOWN) {
            json.writeArrayFieldStart("solutions");
            for (Solution solution : last.solutions()) {
              JsonLine.writeSolution(json, solution);
            }
            json.writeEndArray();
          }
          if (growth) {
            json.writeArrayFieldStart("growth");
            for (Row row : rows) {
              json.writeStartObject();
              write(json, row);
              json.writeEndObject();
            }
            json.writeEndArray();
          }
        });
  }

  private static void write(JsonGenerator json, Row row) throws IOException {
    if (row.pieces() > 0) {
      json.writeNumberField("pieces", row.pieces());
    }
    json.writeStringField("verdict", row.verdict());
    if (row.moves().isPresent()) {
      json.writeNumberField("moves", row.moves().getAsLong());
      json.writeNumberField("shortestSolutions", row.solutions());
    }
    if (row.fullMoves().isPresent()) {
      json.writeNumberField("fullMoves", row.fullMoves().getAsLong());
    }
    json.writeNumberField("states", row.states());
    json.writeNumberField("deadEnds", row.deadEnds());
    json.writeBooleanField("complete", row.complete());
  }

  String text(boolean growth, boolean colour) {
    MovePuzzle searched = requireNonNull(puzzle);
    Verdict last = requireNonNull(verdict);
    String headline = growth ? growthHeadline(last) : headline(searched, last);
    return TextPrinter.bold(AdviceWording.headline(design, headline), colour)
        + "\n\n"
        + (growth ? table() + "\n" : solutions(searched, last, colour) + states + "\n")
        + searched.convention(Symmetry.NONE)
        + "\nSearched for "
        + Durations.exact(Duration.ofNanos(System.nanoTime() - start))
        + ".\n";
  }

  private String growthHeadline(Verdict last) {
    return last instanceof Verdict.Unknown
        ? "UNKNOWN from " + Numbers.counted(last().pieces(), "piece") + " on: " + reason(last) + "."
        : "how the shortest solution grows with the number of pieces.";
  }

  private String headline(MovePuzzle searched, Verdict last) {
    Row row = last();
    if (row.moves().isEmpty()) {
      return (last instanceof Verdict.None ? "NO SOLUTION: " : "UNKNOWN: ") + reason(last) + ".";
    }
    return searched.length(row.moves().getAsLong())
        + (row.solutions().equals(BigInteger.ONE)
            ? ". UNIQUE: this is the only shortest solution."
            : ". NOT UNIQUE: there are "
                + Numbers.grouped(row.solutions())
                + " shortest solutions.");
  }

  private static String reason(Verdict verdict) {
    return verdict instanceof Verdict.Unknown unknown
        ? unknown.reason()
        : "no sequence of moves reaches the goal";
  }

  private static String solutions(MovePuzzle searched, Verdict verdict, boolean colour) {
    if (verdict instanceof Verdict.Multiple both) {
      return "One of them; * marks where the next parts from it:\n"
          + TerminalPainter.paint(searched.draw(both.first(), Optional.of(both.second())), colour)
          + "\nAnother:\n"
          + TerminalPainter.paint(searched.draw(both.second(), Optional.of(both.first())), colour)
          + "\n";
    }
    return verdict.solutions().stream()
        .map(only -> TerminalPainter.paint(searched.draw(only, Optional.empty()), colour) + "\n")
        .collect(joining());
  }

  private String table() {
    boolean full = rows.stream().anyMatch(row -> row.fullMoves().isPresent());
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
    for (Row row : rows) {
      long moves = row.moves().orElse(0);
      String bound = row.complete() ? "" : "+";
      lines.add(
          List.of(
              String.valueOf(row.pieces()),
              row.moves().isPresent() ? Numbers.grouped(moves) : row.verdict(),
              row.fullMoves().isPresent() ? Numbers.grouped(row.fullMoves().getAsLong()) : "",
              before > 0 && moves > 0
                  ? "x" + BigDecimal.valueOf(Math.round(1000.0 * moves / before), 3)
                  : "",
              row.moves().isPresent() ? Numbers.grouped(row.solutions()) : "",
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

  private Row last() {
    return rows.get(rows.size() - 1);
  }
}
