package org.soleproof.family.latin.clue;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.model.Ints;

/** The places where a generator tries a kind of clue that proposes none of its own. */
final class CluePlaces {
  private CluePlaces() {}

  static Stream<Ints> all(ClueKind kind, LatinGrid grid) {
    boolean eitherWay =
        kind.invariance() == ClueKind.Invariance.UNORDERED
            || kind.invariance() == ClueKind.Invariance.REVERSIBLE;
    return switch (kind.form()) {
      case CELL -> IntStream.range(0, grid.area()).mapToObj(cell -> Ints.of(cell));
      case PAIR ->
          IntStream.range(0, grid.area())
              .boxed()
              .flatMap(
                  cell ->
                      grid.cells().neighbours(cell).stream()
                          .mapToObj(other -> Ints.of(cell, other)))
              .filter(pair -> !eitherWay || pair.get(0) < pair.get(1));
      case SIDE ->
          Stream.of(0, 2, 1, 3)
              .limit(eitherWay ? 2 : 4)
              .flatMap(side -> grid.cells().seenFrom(side).stream());
      case GLOBAL, SET, LINE, LIST, GROUPS, TEXT ->
          throw new UnsupportedOperationException(
              kind + " is generated, so it must propose its own places");
    };
  }
}
