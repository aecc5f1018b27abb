package org.soleproof.family.latin.reasoning;

import java.util.Locale;

/** How hard a puzzle is, by the hardest technique that it needs. */
public enum LatinGrade {
  SIMPLE,
  EASY,
  MEDIUM,
  HARD,
  EXTREME;

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
