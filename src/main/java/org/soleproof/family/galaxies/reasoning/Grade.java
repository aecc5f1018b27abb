package org.soleproof.family.galaxies.reasoning;

import java.util.Locale;

/** How hard a puzzle is for a person, by the hardest technique that it needs. */
public enum Grade {
  /** Dots, symmetry and membership. */
  EASY,
  /** Reach and bridges too. */
  MEDIUM,
  /** Short trials too. */
  HARD;

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
