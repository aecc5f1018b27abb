package org.soleproof.family;

import java.util.List;
import java.util.Optional;
import org.soleproof.picture.Picture;
import org.soleproof.picture.TerminalPainter;
import org.soleproof.proof.Witness;
import org.soleproof.result.Solution;

/** A puzzle with a type of its own for solutions, which checks and draws itself. */
public interface StructuredPuzzle extends Puzzle {
  /**
   * The family's one parser of a view, and the inverse of {@link Witness#view}. A malformed view
   * gives a solution with a violation.
   */
  @Override
  Witness read(Solution view);

  @Override
  default Optional<String> violation(Solution solution) {
    return read(solution).violation();
  }

  @Override
  default Picture draw(Solution solution, Optional<Solution> rival) {
    String text = read(solution).toText(rival.map(this::read), false);
    return new Picture(
        List.of(),
        text.lines().map(line -> line.replaceFirst(TerminalPainter.INDENT, "")).toList());
  }
}
