package org.soleproof.compare;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToIntFunction;

/**
 * Holds the answers for one puzzle against each other. An answer that came too late is judged too.
 */
final class AnswerJudge {
  private AnswerJudge() {}

  static List<Row> judge(List<Row> rows, Optional<BigInteger> stated, boolean counting) {
    List<Row> standing =
        rows.stream()
            .map(
                row ->
                    stated.isPresent()
                            && isAnswered(row)
                            && !Answers.agrees(row.outcome().answer(), stated.get(), counting)
                        ? row.judged(
                            RunResult.Status.WRONG, "the puzzle's file states " + stated.get())
                        : row)
            .toList();
    Map<String, Set<String>> supporters = new TreeMap<>();
    standing.stream()
        .filter(AnswerJudge::isAnswered)
        .forEach(
            row ->
                supporters
                    .computeIfAbsent(row.outcome().answer(), unused -> new HashSet<>())
                    .add(row.outcome().detail()));
    if (supporters.size() <= 1) {
      return standing;
    }
    ToIntFunction<String> weight =
        counting
            ? answer -> requireNonNull(supporters.get(answer)).size()
            : Answers.VERDICTS::indexOf;
    int most = supporters.keySet().stream().mapToInt(weight).max().orElseThrow();
    List<String> best =
        supporters.keySet().stream().filter(answer -> weight.applyAsInt(answer) == most).toList();
    return standing.stream()
        .map(
            row -> {
              if (!isAnswered(row)) {
                return row;
              }
              if (best.size() > 1) {
                return row.judged(
                    RunResult.Status.DISPUTED, "as many backends say each of " + best);
              }
              return best.contains(row.outcome().answer())
                  ? row
                  : row.judged(
                      RunResult.Status.WRONG,
                      (counting ? "more backends say '" : "checked solutions show '")
                          + best.get(0)
                          + "'");
            })
        .toList();
  }

  private static boolean isAnswered(Row row) {
    return !row.outcome().answer().isEmpty() && row.outcome().status() != RunResult.Status.WRONG;
  }
}
