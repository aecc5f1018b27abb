package org.soleproof.family.latin.design;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import org.soleproof.document.Place;
import org.soleproof.document.Spelling;
import org.soleproof.family.latin.clue.Clue;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.ClueKinds;
import org.soleproof.family.latin.clue.Clues;
import org.soleproof.family.latin.clue.Condition;
import org.soleproof.family.latin.clue.Filling;
import org.soleproof.family.latin.grid.Grid;
import org.soleproof.model.Ints;
import org.soleproof.result.BadInputException;

/** Adds all the clues of one sort that are true of a solution. */
public final class Marker {
  /** A clue without a place. */
  private final Clue requested;

  private Marker(Clue requested) {
    this.requested = requested;
  }

  /** By a name that some kind of clue answers to. */
  public static Marker named(String text) {
    String name = text.strip().toLowerCase(Locale.ROOT);
    for (ClueKind kind : ClueKinds.all()) {
      Optional<Clue> requested = kind.requested(name);
      if (requested.isPresent()) {
        return new Marker(requested.get());
      }
    }
    List<String> names =
        ClueKinds.all().stream().flatMap(kind -> kind.generatedAs().stream()).toList();
    throw new BadInputException(
        "clues of the kind '" + text + "' cannot be added" + Spelling.advice(name, names));
  }

  /**
   * Whether the rule only says that all of these marks are given, so that any solution can be made
   * to obey it.
   */
  boolean satisfies(Clue rule) {
    return rule.kind().isMetByAdding(rule, requested);
  }

  /** Adds the marks of one square to the clues. */
  void mark(Filling filling, int square, Clues clues, Random random, Place place) {
    Grid grid = filling.grid();
    List<Clue> earlier = clues.list().stream().filter(clue -> clue.square() == square).toList();
    boolean withinRegions =
        earlier.stream()
            .anyMatch(
                rule ->
                    satisfies(rule)
                        && rule.condition().filter(Condition::withinRegions).isPresent());
    ClueKind kind = requested.kind();
    for (Clue option : kind.proposals(requested, filling, random).toList()) {
      clues.requireSuitable(option, place);
      Ints cells = option.cells();
      boolean crossesWall =
          grid.regionOf(cells.get(0)) != grid.regionOf(cells.get(cells.size() - 1));
      if (option.holds(filling)
          && !(withinRegions && crossesWall)
          && earlier.stream()
              .noneMatch(
                  clue -> clue.inSquare(0).equals(option) || kind.isCrowdedOut(option, clue))) {
        clues.add(option.inSquare(square), place);
      }
    }
  }
}
