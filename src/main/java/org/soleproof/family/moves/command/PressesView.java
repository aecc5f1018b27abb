package org.soleproof.family.moves.command;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.soleproof.family.moves.lights.LightsPuzzle;
import org.soleproof.picture.Numbers;
import org.soleproof.proof.Witness;
import org.soleproof.result.Solution;
import org.soleproof.view.Composite;
import org.soleproof.view.Prose;
import org.soleproof.view.Ruling;
import org.soleproof.view.VerdictView;
import org.soleproof.view.View;

/** The answer of {@code moves} for lights: the fewest presses. */
record PressesView(LightsPuzzle.Fewest fewest) implements View, Composite {
  private static final String NONE = "no presses put all lights out";

  record Fields(
      Ruling verdict,
      @Nullable Integer moves,
      @Nullable Long shortestSolutions,
      @Nullable String reason,
      List<Solution> solutions) {}

  @Override
  public List<Object> parts() {
    return List.of(
        fewest.solutions() == 0
            ? new Fields(Ruling.NONE, null, null, NONE, List.of())
            : new Fields(
                fewest.solutions() == 1 ? Ruling.UNIQUE : Ruling.MULTIPLE,
                fewest.presses(),
                fewest.solutions(),
                null,
                fewest.shown().stream().map(Witness::view).toList()));
  }

  @Override
  public String text(Prose prose) {
    if (fewest.solutions() == 0) {
      return prose.boldHeadline(new VerdictView(Ruling.NONE, NONE, false).label() + ".");
    }
    return prose.boldHeadline(
            Numbers.grouped(fewest.presses())
                + (fewest.presses() == 1 ? " press. " : " presses. ")
                + (fewest.solutions() == 1
                    ? "UNIQUE: no other solution has so few."
                    : "NOT UNIQUE: "
                        + Numbers.grouped(fewest.solutions())
                        + " solutions have so few."))
        + "\n"
        + prose.draw(fewest.shown().get(0), Optional.empty());
  }
}
