package org.soleproof;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.soleproof.backend.Backends;
import org.soleproof.backend.Stopped;
import org.soleproof.family.Puzzle;
import org.soleproof.model.Model;
import org.soleproof.process.Scratch;
import org.soleproof.proof.Results;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Count;
import org.soleproof.result.DisagreementException;
import org.soleproof.result.DisagreementException.Side;
import org.soleproof.result.Evidence;
import org.soleproof.result.Symmetry;
import org.soleproof.result.Verdict;

/** Repeats a search on a second backend, with another encoding where the puzzle has one. */
final class CrossCheck {
  private final Design design;
  private final Puzzle puzzle;
  private final Options options;
  private final String wanted;

  CrossCheck(Design design, Puzzle puzzle, Options options) {
    this.design = design;
    this.puzzle = puzzle;
    this.options = options.withoutCrossCheck();
    wanted = options.secondBackend().orElseThrow();
  }

  Verdict check() {
    Verdict first = design.check(options);
    if (first instanceof Verdict.Unknown) {
      return first;
    }
    return confirmed(
        () -> confirm(first), Verdict::evidence, reason -> Results.undecided(first, reason));
  }

  private Verdict confirm(Verdict first) {
    Options other = second(first.evidence());
    Verdict second = design.check(other);
    var firstSide = new Side(first.evidence().backend(), Results.inWords(first), first.solutions());
    String answer = Results.inWords(second);
    // Under a symmetry, two backends may well show different images of the one solution.
    if (second instanceof Verdict.Unique
        && first instanceof Verdict.Unique
        && design.symmetry(options) == Symmetry.NONE
        && !first.solutions().equals(second.solutions())) {
      answer += ", with another solution";
    }
    if (second instanceof Verdict.Unknown unknown
        && second.solutions().size() <= first.solutions().size()) {
      return Results.undecided(first, unfinished(firstSide, other, unknown.reason()));
    }
    requireAgreement(
        firstSide,
        new Side(
            other.backend(),
            second instanceof Verdict.Unknown ? "at least 1 solution" : answer,
            second.solutions()));
    return Results.withEvidence(first, evidence(first.evidence(), other));
  }

  Count count(Function<Options, Count> firstSearch) {
    Count first = firstSearch.apply(options);
    if (first instanceof Count.Unknown) {
      return first;
    }
    return confirmed(
        () -> confirm(first), Count::evidence, reason -> Results.undecided(first, reason));
  }

  /** A certificate from the first search stays only if the second bears it out. */
  private <R> R confirmed(
      Supplier<R> second, Function<R, Evidence> evidence, Function<String, R> undecided) {
    boolean agreed = false;
    try {
      R result = options.newRun().enforce(second::get);
      agreed = evidence.apply(result) instanceof Evidence.CrossChecked;
      return result;
    } catch (Stopped stopped) {
      return undecided.apply("in the cross-check, " + stopped.reason());
    } finally {
      if (!agreed) {
        options.certificate().ifPresent(Scratch::empty);
      }
    }
  }

  private Count confirm(Count first) {
    Options other = second(first.evidence());
    Count second = design.count(other);
    var firstSide = new Side(first.evidence().backend(), Results.inWords(first), List.of());
    if (second instanceof Count.Unknown unknown && second.count().compareTo(first.count()) <= 0) {
      return Results.undecided(first, unfinished(firstSide, other, unknown.reason()));
    }
    requireAgreement(firstSide, new Side(other.backend(), Results.inWords(second), List.of()));
    return Results.withEvidence(first, evidence(first.evidence(), other));
  }

  /**
   * A family's own search or a counting argument used no encoding, so the best one is new to them.
   */
  private Options second(Evidence first) {
    boolean usedModel =
        !options.backend().equals(Backends.AUTO)
            || Backends.all().stream().anyMatch(backend -> backend.name().equals(first.backend()));
    String used = options.encoding().orElse(puzzle.bestEncoding());
    String name =
        usedModel
            ? puzzle.encodings().stream()
                .filter(other -> !other.equals(used))
                .findFirst()
                .orElse(used)
            : used;
    Model model;
    try {
      model = puzzle.encode(name, design.symmetry(options)).model();
    } catch (BadInputException pastItsLimit) {
      name = used;
      model = puzzle.encode(name, design.symmetry(options)).model();
    }
    String backend =
        wanted.equals(Backends.AUTO) ? Backends.bestBut(first.backend(), model).name() : wanted;
    if (backend.equals(first.backend()) && name.equals(used)) {
      throw new BadInputException(
          design.name()
              + ": a cross-check on "
              + backend
              + " would repeat the same search; name another backend");
    }
    return options.withoutCertificate().withBackend(backend).withEncoding(name);
  }

  private static String unfinished(Side first, Options other, String reason) {
    return first.backend()
        + " says '"
        + first.answer()
        + "', but the cross-check on "
        + other.backend()
        + " did not finish, because "
        + reason;
  }

  private static void requireAgreement(Side first, Side second) {
    if (!first.answer().equals(second.answer())) {
      throw new DisagreementException(first, second);
    }
  }

  private static Evidence evidence(Evidence first, Options other) {
    return new Evidence.CrossChecked(first, other.backend(), other.encoding().orElseThrow());
  }
}
