package org.soleproof.compare;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.soleproof.compare.RunResult.Status;

/**
 * Holds the answers for one puzzle against each other. An answer that came too late is judged too.
 */
final class AnswerJudge {
  private AnswerJudge() {}

  static List<Row> judge(List<Row> rows, Optional<BigInteger> stated, boolean counting) {
    List<Row> standing = rows;
    if (stated.isPresent()) {
      standing =
          overrule(
              rows,
              counting,
              answer -> answer.fits(stated.get()),
              Status.WRONG,
              "the puzzle's file states " + stated.get());
    }
    Map<RunAnswer, Set<String>> backends = new HashMap<>();
    for (Row row : standing) {
      answerOf(row, counting)
          .ifPresent(
              answer ->
                  backends
                      .computeIfAbsent(answer, unused -> new HashSet<>())
                      .add(row.outcome().detail()));
    }
    // Each solution shown has passed the rules, so a verdict that shows more disproves the others.
    ToIntFunction<RunAnswer> weight =
        answer ->
            answer instanceof RunAnswer.Decided verdict
                ? verdict.shown()
                : requireNonNull(backends.get(answer)).size();
    int most = backends.keySet().stream().mapToInt(weight).max().orElse(0);
    List<RunAnswer> best =
        backends.keySet().stream().filter(answer -> weight.applyAsInt(answer) == most).toList();
    if (best.size() == 1) {
      return overrule(
          standing,
          counting,
          best::contains,
          Status.WRONG,
          (counting ? "more backends say '" : "checked solutions show '")
              + best.get(0).text()
              + "'");
    }
    return overrule(
        standing,
        counting,
        answer -> false,
        Status.DISPUTED,
        "as many backends say each of " + best.stream().map(RunAnswer::text).sorted().toList());
  }

  /** Gives the status to each row whose answer is not upheld. */
  private static List<Row> overrule(
      List<Row> rows, boolean counting, Predicate<RunAnswer> upheld, Status status, String why) {
    return rows.stream()
        .map(
            row ->
                answerOf(row, counting).map(upheld::test).orElse(true)
                    ? row
                    : row.judged(status, why))
        .toList();
  }

  private static Optional<RunAnswer> answerOf(Row row, boolean counting) {
    String text = row.outcome().answer();
    return text.isEmpty() || row.outcome().status() == Status.WRONG
        ? Optional.empty()
        : Optional.of(RunAnswer.parse(text, counting).orElseThrow());
  }
}
