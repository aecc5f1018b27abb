package org.soleproof.family.latin.network;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.model.Ints;

/** The constraints of a puzzle, but for the orthogonality of its squares, which its grid states. */
public final class ConstraintNetwork {
  /** A constraint, with the name of the given or clue that it comes from. */
  public record SourcedConstraint(Optional<String> clue, LatinConstraint part) {}

  private final Latin latin;
  private final List<SourcedConstraint> items = new ArrayList<>();

  public ConstraintNetwork(Latin latin) {
    this.latin = latin;
    LatinGrid grid = latin.grid();
    for (Ints house : Houses.of(grid)) {
      for (int square = 0; square < grid.squares(); square++) {
        int start = square * grid.area();
        add(new LatinConstraint.House(house.map(cell -> start + cell)));
      }
    }
    for (int cell : latin.givenCells().toArray()) {
      items.add(
          new SourcedConstraint(
              Optional.of(latin.nameOfGiven(cell)),
              new LatinConstraint.Allowed(cell, 1 << latin.givens().get(cell))));
    }
    for (LatinClue clue : latin.clues()) {
      Optional<String> name = Optional.of(clue.name(grid));
      clue.kind()
          .encode(
              clue,
              new NetworkTerms(
                  latin, clue.square(), part -> items.add(new SourcedConstraint(name, part))));
    }
  }

  /** Adds a constraint that the designer did not write. */
  public void add(LatinConstraint part) {
    items.add(new SourcedConstraint(Optional.empty(), part));
  }

  public Latin latin() {
    return latin;
  }

  public List<SourcedConstraint> items() {
    return Collections.unmodifiableList(items);
  }
}
