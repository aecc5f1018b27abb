package org.soleproof.view;

import java.util.Locale;

/** How many solutions there are, as far as uniqueness cares. */
public enum Ruling {
  NONE,
  UNIQUE,
  MULTIPLE,
  UNKNOWN;

  /** The word in JSON, CSV and tables. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
