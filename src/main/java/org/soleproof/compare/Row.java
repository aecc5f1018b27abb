package org.soleproof.compare;

/** One run, as it is reported. */
public record Row(String puzzle, String family, String contender, int seed, RunResult outcome) {
  Row judged(RunResult.Status status, String why) {
    return new Row(puzzle, family, contender, seed, outcome.judged(status, why));
  }
}
