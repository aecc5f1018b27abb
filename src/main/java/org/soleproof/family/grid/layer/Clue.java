package org.soleproof.family.grid.layer;

import java.util.Comparator;
import org.soleproof.geometry.Site;

/** One value of a layer, on one site. */
public record Clue(Layer layer, Site site, int value) {
  /** By layer, and then as one reads. A sheet has at most one clue in each such place. */
  static final Comparator<Clue> BY_PLACE =
      Comparator.comparing((Clue clue) -> clue.layer.key()).thenComparing(Clue::site);

  /** Whether the clue has a value, and is not just a {@code ?}. */
  public boolean isKnown() {
    return value != Alphabet.UNKNOWN;
  }
}
