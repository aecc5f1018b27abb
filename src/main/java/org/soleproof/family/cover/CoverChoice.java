package org.soleproof.family.cover;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.soleproof.family.Choosable;
import org.soleproof.family.Puzzle;

/** A {@link CoverPuzzle} as a sweep sees it. */
record CoverChoice<P>(CoverPuzzle<P> puzzle, int choose) implements Choosable {
  /** Empty unless the number of pieces is known, and each of them may be left out. */
  static <P> Optional<Choosable> of(CoverPuzzle<P> puzzle) {
    OptionalInt count = puzzle.choose.isPresent() ? puzzle.choose : puzzle.design.partCount();
    return count.isPresent() && puzzle.supplies.stream().allMatch(supply -> supply.min() == 0)
        ? Optional.of(new CoverChoice<>(puzzle, count.getAsInt()))
        : Optional.empty();
  }

  @Override
  public List<Stock> stock() {
    return puzzle.atoms().kinds().stream()
        .map(
            kind ->
                new Stock(
                    puzzle.supplies.get(kind.first()).name(), (int) Math.min(choose, kind.max())))
        .toList();
  }

  @Override
  public Puzzle puzzleOf(int[] set) {
    int[] copies = new int[puzzle.supplies.size()];
    for (int kind : set) {
      copies[puzzle.atoms().kinds().get(kind).first()]++;
    }
    return new CoverPuzzle<>(
        puzzle.design,
        IntStream.range(0, copies.length)
            .mapToObj(piece -> puzzle.supplies.get(piece).withCount(copies[piece], copies[piece]))
            .toList(),
        puzzle.fixed,
        OptionalInt.empty(),
        puzzle.place);
  }

  @Override
  public Optional<String> caveat() {
    return puzzle.design.caveat();
  }
}
