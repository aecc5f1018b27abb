package org.soleproof.family.moves;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.soleproof.Design;
import org.soleproof.Options;
import org.soleproof.Soleproof;
import org.soleproof.backend.Run;
import org.soleproof.campaign.Answer;
import org.soleproof.campaign.Question;
import org.soleproof.result.Solution;
import org.soleproof.result.Verdict;

/** The oracle: breadth-first search on maps, with no packing and no forgetting. */
record PlainSearch(int moves, BigInteger solutions, long states, long deadEnds) {
  static final int UNSOLVED = -1;

  static <S> PlainSearch of(S start, Function<S, Set<S>> neighbours, Predicate<S> goal) {
    Set<S> seen = new HashSet<>(Set.of(start));
    Map<S, BigInteger> layer = Map.of(start, BigInteger.ONE);
    int moves = UNSOLVED;
    BigInteger solutions = BigInteger.ZERO;
    long deadEnds = 0;
    for (int depth = 0; !layer.isEmpty(); depth++) {
      Map<S, BigInteger> next = new HashMap<>();
      Map<S, BigInteger> now = layer;
      for (var entry : layer.entrySet()) {
        Set<S> around = neighbours.apply(entry.getKey());
        if (!goal.test(entry.getKey())) {
          deadEnds +=
              depth > 0
                      && around.size() <= 1
                      && around.stream()
                          .allMatch(state -> seen.contains(state) && !now.containsKey(state))
                  ? 1
                  : 0;
        } else if (moves == UNSOLVED || moves == depth) {
          moves = depth;
          solutions = solutions.add(entry.getValue());
        }
        around.stream()
            .filter(state -> !seen.contains(state))
            .forEach(state -> next.merge(state, entry.getValue(), BigInteger::add));
      }
      seen.addAll(next.keySet());
      layer = next;
    }
    return new PlainSearch(moves, solutions, seen.size(), deadEnds);
  }

  /** Asks for the number of shortest solutions, their length and the verdict. */
  Question question() {
    return new Question(
        "count",
        () -> Answer.ofCounts(solutions.longValue(), solutions.longValue()).with("moves " + moves),
        (design, backend) -> {
          Verdict verdict = design.check(Question.options(backend));
          int length =
              verdict.solutions().stream()
                  .mapToInt(way -> MoveList.of(way).size())
                  .max()
                  .orElse(UNSOLVED);
          return Answer.of(design.count(Question.options(backend)))
              .with("moves " + length)
              .heldTo(verdict);
        });
  }

  static Run run() {
    return new Run(1, 1, Optional.empty());
  }

  static MoveSurvey survey(Design design) {
    return design.unwrap(MovePuzzle.class).orElseThrow().survey(run(), Integer.MAX_VALUE);
  }

  /** Holds a design's survey, its count and its listing to these figures. */
  void assertSameAs(String text) {
    Design design = Soleproof.parse(text);
    MoveSurvey survey = survey(design);
    assertThat(
            new PlainSearch(
                survey.moves().map(List::size).orElse(UNSOLVED),
                survey.shortestSolutions(),
                survey.states(),
                survey.deadEnds()))
        .as(text)
        .isEqualTo(this);
    assertThat(survey.verdict().solutions()).hasSize(solutions.min(BigInteger.TWO).intValue());
    assertThat(design.count().count()).isEqualTo(solutions);
    Set<Solution> listed = new HashSet<>();
    design.solve(Options.defaults().withMax(40), listed::add);
    assertThat(listed)
        .hasSize(solutions.min(BigInteger.valueOf(40)).intValue())
        .allMatch(solution -> MoveList.of(solution).size() == moves);
  }
}
