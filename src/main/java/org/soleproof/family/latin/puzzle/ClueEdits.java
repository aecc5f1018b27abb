package org.soleproof.family.latin.puzzle;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.family.Advisable;
import org.soleproof.family.latin.clue.ClueContext;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.ClueKinds;
import org.soleproof.family.latin.clue.ClueList;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.Footprint;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.clue.LinePaths;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.family.latin.solution.LatinSolution;
import org.soleproof.model.Ints;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Solution;

/**
 * Repairs in a variant's own terms: one more cell on a line, another clue of a kind that it has,
 * and then a dot or a cage. None is drawn over another clue of its sort.
 */
final class ClueEdits {
  private static final int LONGER_LINE = 1;
  private static final int OWN_KIND = 2;
  private static final int NEW_KIND = 3;

  /** Each edit costs a search, so only the smallest few of each kind are offered. */
  private static final int MOST_OF_A_KIND = 8;

  /** Cages and lines are proposed at random, so a kind is asked several times. */
  private static final int DRAWS = 4;

  private final LatinPuzzle puzzle;
  private final Latin latin;
  private final LatinGrid grid;
  private final Solution keep;
  private final int square;
  private final FilledSquare kept;
  private final FilledSquare rival;
  private final ClueContext context;

  private ClueEdits(LatinPuzzle puzzle, Solution keep, Solution other, int square) {
    this.puzzle = puzzle;
    this.keep = keep;
    this.square = square;
    latin = puzzle.latin();
    grid = latin.grid();
    kept = filling(latin, keep, square);
    rival = filling(latin, other, square);
    context =
        new ClueContext(
            grid, latin.clues().stream().filter(clue -> clue.square() == square).toList());
  }

  private static FilledSquare filling(Latin latin, Solution solution, int square) {
    return FilledSquare.of(
        latin.grid(),
        LatinSolution.read(latin, solution).orElseThrow().symbols().toArray(),
        square);
  }

  /** A puzzle with nothing but givens and rules gets none, and so stays what it is. */
  static List<Advisable.Edit> of(LatinPuzzle puzzle, Solution keep, Solution rival) {
    if (puzzle.latin().clues().stream().allMatch(clue -> clue.kind().isRule())) {
      return List.of();
    }
    return IntStream.range(0, puzzle.latin().grid().squares())
        .mapToObj(square -> new ClueEdits(puzzle, keep, rival, square))
        .filter(edits -> !edits.kept.equals(edits.rival))
        .flatMap(edits -> Stream.concat(edits.longerLines(), edits.newClues()))
        .toList();
  }

  private Stream<Advisable.Edit> longerLines() {
    return context.clues().stream()
        .filter(this::isLine)
        .flatMap(
            line ->
                LinePaths.lengthened(line, grid.cells())
                    .filter(longer -> separates(longer) && hasRoom(longer, Optional.of(line)))
                    .map(
                        longer -> {
                          Ints added =
                              Ints.of(
                                  longer.cells().stream()
                                      .filter(cell -> !line.cells().sorted().sortedContains(cell))
                                      .toArray());
                          return edit(
                              "extend " + line.name(grid) + " to " + grid.cells().names(added),
                              added,
                              LONGER_LINE,
                              latin.clues().stream()
                                  .map(clue -> clue.equals(line) ? longer : clue)
                                  .toList());
                        }));
  }

  private boolean isLine(LatinClue clue) {
    return clue.kind().footprint(context) == Footprint.LINE;
  }

  private Stream<Advisable.Edit> newClues() {
    Map<LatinClue, Integer> costs = new LinkedHashMap<>();
    for (LatinClue clue : context.clues()) {
      if (!clue.kind().generatedAs().isEmpty()) {
        // A line's number is part of its rule, and any other clue's is read off the solution.
        costs.put(
            clue.withCells(Ints.EMPTY)
                .withOthers(Ints.EMPTY)
                .withValues(isLine(clue) ? clue.values() : Ints.EMPTY),
            OWN_KIND);
      }
    }
    ClueKinds.all().stream()
        .filter(ClueKind::mendsAnyPuzzle)
        .forEach(
            kind -> costs.putIfAbsent(LatinClue.of(kind, Ints.EMPTY).inSquare(square), NEW_KIND));
    return costs.entrySet().stream()
        .flatMap(
            entry ->
                like(entry.getKey())
                    .map(
                        clue ->
                            edit(
                                "add " + clue.name(grid),
                                LinePaths.of(clue),
                                entry.getValue(),
                                Stream.concat(latin.clues().stream(), Stream.of(clue)).toList())));
  }

  private Stream<LatinClue> like(LatinClue requested) {
    var random = new Random(0);
    return IntStream.range(0, DRAWS)
        .boxed()
        .flatMap(draw -> requested.kind().proposals(requested, kept, random))
        .map(clue -> clue.inSquare(square))
        .distinct()
        .filter(clue -> separates(clue) && hasRoom(clue, Optional.empty()))
        .sorted(Comparator.comparingInt(clue -> clue.cells().size()))
        .limit(MOST_OF_A_KIND);
  }

  /** Whether the clue is valid, and true of the kept solution but not of the rival. */
  private boolean separates(LatinClue clue) {
    try {
      new ClueList(grid).add(clue, latin.place());
    } catch (BadInputException unsuited) {
      return false;
    }
    return clue.holds(kept) && !clue.holds(rival);
  }

  private boolean hasRoom(LatinClue clue, Optional<LatinClue> replaced) {
    return context.clues().stream()
        .filter(other -> !replaced.equals(Optional.of(other)))
        .noneMatch(other -> Footprint.collide(clue, other, context));
  }

  private Advisable.Edit edit(String text, Ints cells, int cost, List<LatinClue> clues) {
    return new Advisable.Edit(
        text,
        cells.stream()
            .mapToObj(cell -> grid.nameOf(square * grid.area() + cell))
            .collect(Collectors.toCollection(LinkedHashSet::new)),
        cost,
        () ->
            new Advisable.Edited(new LatinPuzzle(latin.withClues(clues), puzzle.relabel()), keep));
  }
}
