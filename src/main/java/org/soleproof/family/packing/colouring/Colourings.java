package org.soleproof.family.packing.colouring;

import java.util.Optional;
import org.soleproof.family.packing.encoding.Placements;

/**
 * Looks for weights that refute a packing. Those that repeat come first: they need few equations on
 * a board of any size, and can be shown. The finders are not trusted, and only {@link Weighing}
 * draws a conclusion.
 */
public final class Colourings {
  private static final int LONGEST_PERIOD = 16;

  /** A pattern that comes fewer times than this saves little over weighing each site by itself. */
  private static final int FEWEST_REPEATS = 2;

  private Colourings() {}

  /** Why the packing has no solution, if weights are found that show it. */
  public static Optional<String> refute(Placements placements) {
    return Demands.of(placements).flatMap(Colourings::refute);
  }

  private static Optional<String> refute(Demands demands) {
    for (int period = 2; period <= LONGEST_PERIOD; period++) {
      Palette palette = Palette.repeating(demands, period);
      if (palette.colours() * FEWEST_REPEATS > demands.sites().size()) {
        break;
      }
      Equations equations = Equations.of(demands, palette);
      var weighing = new Weighing(demands, palette);
      Optional<String> reason =
          Elimination.refute(equations, weighing).or(() -> Relaxation.refute(equations, weighing));
      if (reason.isPresent()) {
        return reason;
      }
    }
    Palette free = Palette.free(demands);
    Equations equations = Equations.of(demands, free);
    var weighing = new Weighing(demands, free);
    // On a whole solid board, elimination is by far the slower.
    return Relaxation.refute(equations, weighing).or(() -> Elimination.refute(equations, weighing));
  }
}
