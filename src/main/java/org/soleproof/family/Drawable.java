package org.soleproof.family;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Solid;
import org.soleproof.result.Solution;

/** A puzzle that can be shown in a report or in print. Nothing may depend on colour alone. */
public interface Drawable extends Capability {
  /** The rules that are in force, one sentence each, as a solver would be told them. */
  List<String> rules();

  /** The puzzle as it is set, with a spot for each of its places. */
  Drawing drawPuzzle();

  /** The puzzle with a solution filled in, with the same spots' names. */
  Drawing drawSolution(Solution solution);

  /** The names of the spots where two solutions differ. */
  Set<String> differences(Solution one, Solution other);

  /** The puzzle without whatever stands beside its spots, such as loose pieces. */
  default Drawing drawBoard() {
    return drawPuzzle();
  }

  /** Further pictures of a solution, by their captions. */
  default Map<String, Drawing> companions(Solution solution) {
    return Map.of();
  }

  /** A solution in three dimensions, if it has them. */
  default Optional<Solid> solid(Solution solution) {
    return Optional.empty();
  }
}
