package org.soleproof.family.latin.clue.cage;

import java.util.Optional;
import org.soleproof.family.latin.clue.Clue;
import org.soleproof.family.latin.clue.ClueCanvas;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.Condition;
import org.soleproof.family.latin.clue.Filling;
import org.soleproof.family.latin.clue.Terms;

/** The cells add up to the value. Numbers may repeat. */
public final class Sum extends ClueKind {

  public Sum() {
    super(
        spec(
                "sum",
                Form.SET,
                Reads.NUMBERS,
                "The cells of a cage marked + add up to its number, and may repeat")
            .moves(Invariance.UNORDERED)
            .value(Value.REQUIRED));
  }

  @Override
  public boolean holds(Clue clue, Filling square) {
    return square.sum(clue.cells()) == clue.value();
  }

  @Override
  public void encode(Clue clue, Terms terms) {
    terms.sum(clue.cells(), clue.value());
  }

  @Override
  public void draw(Clue clue, ClueCanvas canvas) {
    canvas.cage(clue.cells(), clue.value() + "+");
  }

  @Override
  public Optional<Condition> asCondition(Clue clue) {
    return Optional.of(new Condition(true, 0, clue.value(), false));
  }
}
