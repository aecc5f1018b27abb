package org.soleproof.family.moves;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.soleproof.backend.Run;
import org.soleproof.result.Verdict;

/**
 * The shortest solutions of a puzzle, or of each in a series of growing ones.
 *
 * @param puzzle the last that was searched
 * @param survey what was found in that
 * @param rows one for each puzzle that was searched
 * @param stopped whether the last search ended before it had found all that was asked
 */
public record MoveSeries(
    MovePuzzle puzzle, MoveSurvey survey, List<SurveyFigures> rows, boolean stopped) {
  /**
   * A survey's figures without its solutions, which can fill the memory.
   *
   * @param decided whether it is known if there is a solution
   * @param moves the length of the shortest solutions, if that is known
   */
  public record SurveyFigures(
      OptionalInt pieces,
      boolean decided,
      OptionalLong moves,
      OptionalLong fullMoves,
      BigInteger shortestSolutions,
      long states,
      long deadEnds,
      boolean complete) {
    static SurveyFigures of(MovePuzzle puzzle, MoveSurvey survey) {
      boolean decided = !(survey.verdict() instanceof Verdict.Unknown);
      OptionalLong moves =
          decided
              ? survey.moves().stream().mapToLong(List::size).findFirst()
              : OptionalLong.empty();
      return new SurveyFigures(
          puzzle.pieceCount(),
          decided,
          moves,
          moves.isPresent() ? puzzle.fullCount(moves.getAsLong()) : moves,
          survey.shortestSolutions(),
          survey.states(),
          survey.deadEnds(),
          survey.complete());
    }
  }

  /**
   * Searches the puzzles in turn, until one is stopped.
   *
   * @param puzzles at least one
   * @param allStates whether to count every state, however early the solutions are known
   */
  public static MoveSeries of(List<MovePuzzle> puzzles, boolean allStates, Run run) {
    List<SurveyFigures> rows = new ArrayList<>();
    while (true) {
      MovePuzzle puzzle = puzzles.get(rows.size());
      MoveSurvey survey =
          puzzle.survey(run, allStates ? Integer.MAX_VALUE : MovePuzzle.ENOUGH_STATES);
      SurveyFigures row = SurveyFigures.of(puzzle, survey);
      rows.add(row);
      boolean stopped = !row.decided() || (allStates && !row.complete());
      if (stopped || rows.size() == puzzles.size()) {
        return new MoveSeries(puzzle, survey, List.copyOf(rows), stopped);
      }
    }
  }

  public SurveyFigures last() {
    return rows.get(rows.size() - 1);
  }
}
