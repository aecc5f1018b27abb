package org.soleproof.view;

import java.util.ArrayList;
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
    List<Object> parts = new ArrayList<>(List.of(Map.of("text", file), puzzle.generated().facts()));
    puzzle.proof().ifPresent(proof -> parts.add(new Proved(Ruling.UNIQUE, proof.shown())));
    return parts;
  }

  /** The solution and the summary. The file is written apart. */
  @Override
  public String text(Prose prose) {
    return puzzle
            .proof()
            .map(proof -> prose.draw(proof.shown().get(0), Optional.empty()) + "\n")
            .orElse("")
        + summary();
  }

  public String summary() {
    String proved = puzzle.proof().isPresent() ? " Proved unique." : "";
    return Prose.line(
        DesignView.of(puzzle.design()).qualified(puzzle.generated().summary() + proved));
  }

  @Override
  public boolean needsGap() {
    return false;
  }
}
