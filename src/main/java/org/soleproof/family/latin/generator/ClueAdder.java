package org.soleproof.family.latin.generator;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import org.soleproof.document.Place;
import org.soleproof.document.Spelling;
import org.soleproof.family.latin.clue.ClueContext;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.ClueKinds;
import org.soleproof.family.latin.clue.ClueList;
import org.soleproof.family.latin.clue.Condition;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.Footprint;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.clue.LinePaths;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.model.Ints;
import org.soleproof.result.BadInputException;

/** Adds the clues of one sort that are true of a solution: all of them, or the lines that fit. */
public final class ClueAdder {
  /** Lines are proposed at random, so it takes several draws to find those that fit the gaps. */
  private static final int DRAWS = 4;

  /** A clue without a place. */
  private final LatinClue requested;

  private ClueAdder(LatinClue requested) {
    this.requested = requested;
  }

  /** By a name that some kind of clue answers to. */
  public static ClueAdder named(String text) {
    String name = text.strip().toLowerCase(Locale.ROOT);
    for (ClueKind kind : ClueKinds.all()) {
      Optional<LatinClue> requested = kind.requested(name);
      if (requested.isPresent()) {
        return new ClueAdder(requested.get());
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
  boolean satisfies(LatinClue rule) {
    return rule.kind().isMetByAdding(rule, requested);
  }

  boolean drawsLines(LatinGrid grid) {
    return requested.kind().footprint(new ClueContext(grid, List.of())) == Footprint.LINE;
  }

  /**
   * Adds the marks of one square to the clues.
   *
   * @param room how many cells its lines may cover, unless there is only one
   */
  void mark(
      FilledSquare filling, int square, ClueList clues, int room, Random random, Place place) {
    LatinGrid grid = filling.grid();
    List<LatinClue> earlier =
        clues.list().stream().filter(clue -> clue.square() == square).toList();
    boolean withinRegions =
        earlier.stream()
            .anyMatch(
                rule ->
                    satisfies(rule)
                        && rule.condition().filter(Condition::withinRegions).isPresent());
    ClueKind kind = requested.kind();
    if (drawsLines(grid)) {
      LatinClue line = requested.orUsualValue(grid.order());
      clues.requireSuitable(line, place);
      List<LatinClue> drawn = new ArrayList<>(earlier);
      var context = new ClueContext(grid, earlier);
      int left = room;
      for (int draw = 0; draw < DRAWS && left > 0; draw++) {
        for (LatinClue option : kind.proposals(line, filling, random).toList()) {
          int length = LinePaths.of(option).size();
          if ((length <= left || left == room)
              && drawn.stream().noneMatch(clue -> Footprint.collide(option, clue, context))) {
            clues.add(option.inSquare(square), place);
            drawn.add(option);
            left -= length;
          }
        }
      }
      return;
    }
    for (LatinClue option : kind.proposals(requested, filling, random).toList()) {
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
