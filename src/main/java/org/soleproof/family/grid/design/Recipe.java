package org.soleproof.family.grid.design;

import java.util.List;
import org.soleproof.backend.Stopped;
import org.soleproof.family.grid.layer.Sheet;

/**
 * How the generator makes a puzzle of a genre. Start with {@link #blank} or {@link #from}.
 *
 * @param density how likely a random solution is to have each mark that it can have
 * @param tweaks the changes that may make a puzzle unique, beyond true clues. Advice tries them too
 */
public record Recipe(Drafter draft, double density, Style style, List<Tweak> tweaks) {
  /** Sketches a random puzzle, which is likely to have a solution. */
  @FunctionalInterface
  public interface Drafter {
    Sheet draw(SheetSketch sketch) throws Stopped;
  }

  /** What becomes of the clues that are true of a solution. */
  public enum Style {
    /** They may stand anywhere, and those that are not needed are taken away. */
    OPTIONAL,
    /**
     * They stand where the draft has a {@code ?}, and lose their values again if those are not
     * needed.
     */
    PLACED,
    /** Likewise, but all keep their values. */
    FULL
  }

  /** Starts from the empty board. */
  public static Recipe blank() {
    return from(SheetSketch::blank);
  }

  public static Recipe from(Drafter draft) {
    return new Recipe(draft, 0.5, Style.OPTIONAL, List.of());
  }

  public Recipe withDensity(double share) {
    return new Recipe(draft, share, style, tweaks);
  }

  public Recipe in(Style other) {
    return new Recipe(draft, density, other, tweaks);
  }

  public Recipe tweaking(Tweak... all) {
    return new Recipe(draft, density, style, List.of(all));
  }
}
