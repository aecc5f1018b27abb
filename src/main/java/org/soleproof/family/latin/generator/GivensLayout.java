package org.soleproof.family.latin.generator;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.symmetry.Motions;
import org.soleproof.model.Ints;
import org.soleproof.result.BadInputException;

/** The symmetry of the cells that hold givens. */
public enum GivensLayout {
  NONE,
  HALF_TURN,
  QUARTER_TURN,
  MIRROR,
  DIAGONAL,
  FULL;

  public String key() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The groups of a square's cells that are given together or not at all. */
  List<Ints> orbits(Cells cells) {
    if (cells.width() != cells.height() && (has(false, 1) || has(true, 3))) {
      throw new BadInputException("the layout " + key() + " needs a square grid");
    }
    List<Ints> motions =
        IntStream.range(0, 8)
            .filter(i -> has(i >= 4, i % 4))
            .mapToObj(i -> Motions.of(cells, i >= 4, i % 4))
            .toList();
    return IntStream.range(0, cells.area())
        .mapToObj(
            cell ->
                Ints.of(
                    motions.stream()
                        .mapToInt(motion -> motion.get(cell))
                        .distinct()
                        .sorted()
                        .toArray()))
        .distinct()
        .toList();
  }

  private boolean has(boolean mirrored, int quarters) {
    return switch (this) {
      case NONE -> !mirrored && quarters == 0;
      case HALF_TURN -> !mirrored && quarters % 2 == 0;
      case QUARTER_TURN -> !mirrored;
      case MIRROR -> quarters == 0;
      case DIAGONAL -> quarters == (mirrored ? 3 : 0);
      case FULL -> true;
    };
  }
}
