package org.soleproof.sweep;

import java.util.Locale;

/** What can be asked of a set on a board. The first four are the verdicts. */
public enum Category {
  UNKNOWN(-1, -1),
  NONE(0, 0),
  UNIQUE(1, 1),
  MULTIPLE(2, Long.MAX_VALUE),
  SOLVABLE(1, Long.MAX_VALUE),
  ANY(-1, Long.MAX_VALUE);

  /** Stands for the count of a set that is not settled yet. */
  public static final long UNCOUNTED = -1;

  private final long fewest;
  private final long most;

  Category(long fewest, long most) {
    this.fewest = fewest;
    this.most = most;
  }

  public static Category verdictOf(long count) {
    return count == UNCOUNTED ? UNKNOWN : count == 0 ? NONE : count == 1 ? UNIQUE : MULTIPLE;
  }

  public boolean covers(long count) {
    return count >= fewest && count <= most;
  }

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
