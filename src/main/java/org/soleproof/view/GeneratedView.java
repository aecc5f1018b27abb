package org.soleproof.view;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.soleproof.generator.GeneratedPuzzle;
import org.soleproof.proof.Witness;

/**
 * A puzzle that a generator has made.
 *
 * @param file its text, in the format that was asked for
 */
public record GeneratedView(GeneratedPuzzle puzzle, String file) implements View, Composite {
  record Proved(Ruling verdict, List<Witness> solutions) {}

  @Override
  public List<Object> parts() {
    return List.of(
        Map.of("text", file),
        puzzle.generated().facts(),
        new Proved(Ruling.UNIQUE, puzzle.proof().shown()));
  }

  /** The solution and the summary. The file is written apart. */
  @Override
  public String text(Prose prose) {
    return prose.draw(puzzle.proof().shown().get(0), Optional.empty()) + "\n" + summary();
  }

  public String summary() {
    return Prose.line(
        DesignView.of(puzzle.design()).qualified(puzzle.generated().summary() + " Proved unique."));
  }

  @Override
  public boolean needsGap() {
    return false;
  }
}
