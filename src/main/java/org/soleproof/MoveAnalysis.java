package org.soleproof;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.soleproof.family.moves.MovePuzzle;
import org.soleproof.family.moves.MoveSurvey;
import org.soleproof.job.Instance;
import org.soleproof.job.Settings;
import org.soleproof.result.Verdict;

/** The shortest solutions of a puzzle of moves, and its states. */
public final class MoveAnalysis {
  private final MoveSurvey survey;

  private MoveAnalysis(MoveSurvey survey) {
    this.survey = survey;
  }

  static MoveAnalysis of(Instance design, Settings settings) {
    MovePuzzle puzzle =
        design.require(
            MovePuzzle.class,
            "only sequential and sliding puzzles, mazes and their like have states");
    return new MoveAnalysis(puzzle.survey(settings.newRun(), MovePuzzle.ENOUGH_STATES));
  }

  /** Whether there is exactly one shortest solution. */
  public Verdict verdict() {
    return survey.verdict();
  }

  /** The moves of a shortest solution, if one is known. */
  public Optional<List<String>> moves() {
    return survey.moves();
  }

  /** How many shortest solutions there are, unless the verdict is unknown. */
  public Optional<BigInteger> shortestSolutions() {
    return verdict() instanceof Verdict.Unknown
        ? Optional.empty()
        : Optional.of(survey.shortestSolutions());
  }

  /** The states that can be reached. It is a lower bound unless the search is {@link #complete}. */
  public long states() {
    return survey.states();
  }

  /** The states from which no move leads on. It too can be a lower bound. */
  public long deadEnds() {
    return survey.deadEnds();
  }

  /** Whether every state was seen. */
  public boolean complete() {
    return survey.complete();
  }
}
