package org.soleproof.family.moves;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.soleproof.picture.Numbers;
import org.soleproof.proof.Witness;
import org.soleproof.result.Verdict;

/**
 * What a search over moves found.
 *
 * @param verdict whether there is one shortest solution
 * @param shown the verdict's solutions
 * @param shortestSolutions how many there are, or 0 if that is unknown
 * @param states how many can be reached
 * @param deadEnds the states, other than the start and the goals, from which no move leads on
 * @param complete whether all states were seen; if not, the two numbers are lower bounds
 * @param solvable whether a solution is known to exist, which an argument may show where the search
 *     cannot
 */
public record MoveSurvey(
    Verdict verdict,
    List<Witness> shown,
    BigInteger shortestSolutions,
    long states,
    long deadEnds,
    boolean complete,
    boolean solvable) {
  /** The moves of a shortest solution, if one is known. */
  public Optional<List<String>> moves() {
    return shown.stream().findFirst().map(Witness::moves).map(MoveList::texts);
  }

  public String statesInWords() {
    return (complete ? "" : "At least ")
        + Numbers.counted(states, "state")
        + " can be reached, with "
        + (complete ? "" : "at least ")
        + Numbers.counted(deadEnds, "dead end")
        + ".";
  }
}
