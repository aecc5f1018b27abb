package org.soleproof.view;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.soleproof.proof.Outcome;
import org.soleproof.result.Verdict;

/**
 * A verdict, and the sentences that tell it.
 *
 * @param reason why there is no solution, or why that is unknown; else null
 * @param anyFound whether a solution was found
 */
public record VerdictView(Ruling ruling, @Nullable String reason, boolean anyFound)
    implements Composite {
  record Fields(Ruling verdict, @Nullable String reason) {}

  /** The verdict of a check, or that which a count amounts to. */
  public static VerdictView of(Outcome outcome) {
    int found = outcome.tally().orbits().min(BigInteger.TWO).intValue();
    if (outcome.stop().isPresent()) {
      return new VerdictView(Ruling.UNKNOWN, outcome.stop().get().reason(), found > 0);
    }
    if (found == 0) {
      return new VerdictView(Ruling.NONE, outcome.whyNone(), false);
    }
    if (found == 1 && !outcome.complete()) {
      return new VerdictView(
          Ruling.UNKNOWN, "the search stopped at the first solution, as asked", true);
    }
    return new VerdictView(found == 1 ? Ruling.UNIQUE : Ruling.MULTIPLE, null, true);
  }

  /** The verdict that advice was given on. */
  public static VerdictView of(Verdict verdict) {
    if (verdict instanceof Verdict.Unknown unknown) {
      return new VerdictView(Ruling.UNKNOWN, unknown.reason(), !unknown.solutions().isEmpty());
    }
    if (verdict instanceof Verdict.None none) {
      return new VerdictView(Ruling.NONE, none.reason(), false);
    }
    return new VerdictView(
        verdict instanceof Verdict.Unique ? Ruling.UNIQUE : Ruling.MULTIPLE, null, true);
  }

  /** For work that was stopped before it found anything. */
  public static VerdictView unknown(String reason) {
    return new VerdictView(Ruling.UNKNOWN, reason, false);
  }

  @Override
  public List<Object> parts() {
    return List.of(new Fields(ruling, reason));
  }

  /** The verdict in capitals, with its reason if it has one, and without a full stop. */
  public String label() {
    return switch (ruling) {
      case NONE -> "NO SOLUTION: " + reason;
      case UNIQUE -> "UNIQUE";
      case MULTIPLE -> "NOT UNIQUE";
      case UNKNOWN -> "UNKNOWN: " + reason;
    };
  }

  /** The first line of a check, above its solutions. */
  public String headline() {
    return label()
        + switch (ruling) {
          case NONE -> ".";
          case UNIQUE -> ". This is the only solution.";
          case MULTIPLE -> ". There are at least two solutions; * marks where they differ.";
          case UNKNOWN -> ". " + (anyFound ? "One solution" : "No solution") + soFar();
        };
  }

  /** The verdict in running text. */
  public String sentence() {
    return switch (ruling) {
      case NONE -> "This design has no solution: " + reason + ".";
      case UNIQUE -> "This design has exactly one solution.";
      case MULTIPLE -> "This design has more than one solution.";
      case UNKNOWN ->
          "Whether this design has just one solution is unknown: "
              + reason
              + ". "
              + (anyFound ? "One" : "None")
              + soFar();
    };
  }

  private String soFar() {
    return " was found, but there may be " + (anyFound ? "more." : "some.");
  }
}
