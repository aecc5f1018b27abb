package org.soleproof.certificate;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.model.Answer;
import org.soleproof.model.Model;
import org.soleproof.proof.Reduction;
import org.soleproof.proof.Subject;
import org.soleproof.proof.Witness;
import org.soleproof.refutation.AnswerChecker;
import org.soleproof.result.Solution;

/**
 * Some answers of a model, one of each orbit, after they have passed the rules.
 *
 * @param blocked the answers and all their symmetric images
 * @param solutions those of them that are solutions
 */
record ListedOrbits(
    Subject subject, List<Manifest.Listed> listed, List<Answer> blocked, List<Answer> solutions) {
  static ListedOrbits of(Subject subject, List<Answer> answers, Run run) throws Rejection, Stopped {
    List<Manifest.Listed> listed = new ArrayList<>();
    List<Answer> blocked = new ArrayList<>();
    Map<Solution, Integer> numbers = new HashMap<>();
    List<Answer> solutions = new ArrayList<>();
    for (Answer answer : answers) {
      run.checkpoint();
      int number = listed.size() + 1;
      Rejection.unless(
          isWhole(answer, subject.model()),
          "the variables of solution " + number + " are not one value for each unknown");
      Witness witness = decode(subject, answer, number);
      requireValid(witness::violation, number);
      Solution solution = witness.view();
      listed.add(new Manifest.Listed(answer.atoms().stream().boxed().toList(), solution));
      for (Answer image : subject.model().images(answer)) {
        blocked.add(image);
        Witness alike = decode(subject, image, number);
        if (alike.violation().isEmpty()) {
          solutions.add(image);
          Integer earlier = numbers.putIfAbsent(alike.view(), number);
          Rejection.unless(
              earlier == null || earlier == number,
              "the solutions " + earlier + " and " + number + " count as one");
        }
      }
    }
    return new ListedOrbits(subject, listed, blocked, solutions);
  }

  /**
   * The rules see only what an answer decodes to. They would pass one with a surplus variable, or
   * one that the symmetry breaking leaves out, and its orbit would be counted twice.
   */
  void requireOfModel(Run run) throws Rejection, Stopped {
    if (listed.isEmpty()) {
      return;
    }
    var checker = new AnswerChecker(subject.model());
    for (int i = 0; i < listed.size(); i++) {
      run.checkpoint();
      Rejection.unless(
          checker.admits(listed.get(i).answer(), run),
          "solution "
              + (i + 1)
              + " does not satisfy the model"
              + (subject.reduction().breaksSymmetry()
                  ? ", or is not one that the symmetry breaking keeps"
                  : ""));
    }
  }

  /** How many orbits the solutions make under the symmetries of a model with the same atoms. */
  int orbitsUnder(Model model) {
    Set<Answer> met = new HashSet<>();
    int orbits = 0;
    for (Answer solution : solutions) {
      if (!met.contains(solution)) {
        met.addAll(model.images(solution));
        orbits++;
      }
    }
    return orbits;
  }

  Claim claim(boolean complete) {
    Reduction reduction = subject.reduction();
    return Claim.of(
        BigInteger.valueOf(listed.size()).multiply(reduction.solutions()),
        BigInteger.valueOf(solutions.size()).multiply(reduction.raw()),
        complete);
  }

  static void requireValid(Supplier<Optional<String>> violation, int number) throws Rejection {
    Optional<String> broken;
    try {
      broken = violation.get();
    } catch (RuntimeException e) {
      // Rule checkers expect a solution of the right form, which a stored one need not be.
      broken = Optional.of("it does not fit the puzzle");
    }
    Rejection.unless(
        broken.isEmpty(), "solution " + number + " breaks a rule: " + broken.orElse(""));
  }

  /** An answer that left a variable out would block every solution that agrees on the rest. */
  private static boolean isWhole(Answer answer, Model model) {
    var given = new BitSet();
    for (int atom : answer.atoms().toArray()) {
      if (atom < 1
          || atom > model.atomCount()
          || !model.variableOf(atom).answer()
          || given.get(model.variableOf(atom).index())) {
        return false;
      }
      given.set(model.variableOf(atom).index());
    }
    return model.variables().stream()
        .allMatch(
            variable -> !variable.answer() || variable.isBoolean() || given.get(variable.index()));
  }

  private static Witness decode(Subject subject, Answer answer, int number) throws Rejection {
    try {
      return subject.decoder().apply(answer);
    } catch (RuntimeException e) {
      throw new Rejection("the variables of solution " + number + " describe no solution");
    }
  }
}
