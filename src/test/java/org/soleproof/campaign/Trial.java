package org.soleproof.campaign;

import static java.util.stream.Collectors.joining;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;

/** One random design, and the questions that can be asked of it. The seed decides everything. */
record Trial(String family, long seed, Sample sample, List<Question> questions) {
  /**
   * What came of a question.
   *
   * @param solutions by brute force
   * @param failure the fault and the shrunk design, as a design file that starts with comments
   */
  record Result(long solutions, Optional<String> failure) {}

  /** Draws designs until one is small enough for brute force. */
  static Trial draw(String family, long seed) {
    // Random's first numbers are alike for seeds that are close.
    var random = new Random(new SplittableRandom(seed).nextLong());
    while (true) {
      Sample sample = Families.ALL.get(family).apply(random);
      List<Question> questions = sample.questions();
      if (!questions.isEmpty()) {
        return new Trial(family, seed, sample, Edits.shuffled(questions, random));
      }
    }
  }

  Result run(Check check, Question question) {
    Answer expected = question.bruteForce().get();
    return new Result(
        expected.solutions(),
        fault(check, sample, question, expected)
            .map(fault -> shrink(check, question.name(), new Failure(sample, fault))));
  }

  private record Failure(Sample sample, Check.Fault fault) {}

  /** Takes smaller designs for as long as one has the same kind of fault. */
  private String shrink(Check check, String asked, Failure failure) {
    Iterator<Sample> candidates = failure.sample().smaller().iterator();
    while (candidates.hasNext()) {
      Sample smaller = candidates.next();
      Optional<Check.Fault> fault =
          smaller.questions().stream()
              .filter(question -> question.name().equals(asked))
              .findFirst()
              .flatMap(question -> fault(check, smaller, question, question.bruteForce().get()))
              .filter(found -> found.kind().equals(failure.fault().kind()));
      if (fault.isPresent()) {
        return shrink(check, asked, new Failure(smaller, fault.get()));
      }
    }
    return comments(family, seed, asked + ": " + failure.fault().account())
        + failure.sample().text();
  }

  /** The start of a failure's file: the arguments that repeat it, and what went wrong. */
  static String comments(String family, long seed, String account) {
    return ("--family " + family + " --seed " + seed + " --designs 1\n" + account)
        .lines()
        .map(line -> "# " + line + "\n")
        .collect(joining());
  }

  private Optional<Check.Fault> fault(
      Check check, Sample design, Question question, Answer expected) {
    try {
      return check.fault(design, question, expected, seed);
    } catch (RuntimeException | AssertionError e) {
      return Optional.of(Check.Fault.thrown("it", e));
    }
  }
}
