package org.soleproof.view;

import java.math.BigDecimal;
import java.time.Duration;
import org.soleproof.picture.Numbers;

/** Times as they are told. */
public final class Times {
  private static final long MINUTE = 60;
  private static final long HOUR = 60 * MINUTE;
  private static final long DAY = 24 * HOUR;

  private Times() {}

  /** A time in JSON and CSV. */
  public static BigDecimal seconds(Duration time) {
    return BigDecimal.valueOf(time.toMillis(), 3);
  }

  /** A time that was measured. */
  public static String exact(Duration time) {
    long seconds = time.toSeconds();
    if (seconds < MINUTE) {
      return BigDecimal.valueOf(time.toMillis() / 10, 2) + " s";
    }
    return seconds < HOUR
        ? seconds / MINUTE + " min " + seconds % MINUTE + " s"
        : seconds / HOUR + " h " + seconds % HOUR / MINUTE + " min";
  }

  /** A time in one unit, rounded, as befits an estimate. */
  public static String rough(Duration time) {
    long seconds = Math.max(1, time.toSeconds());
    if (seconds < 2 * MINUTE) {
      return seconds + " s";
    }
    if (seconds < 2 * HOUR) {
      return (seconds + MINUTE / 2) / MINUTE + " min";
    }
    return seconds < 2 * DAY
        ? (seconds + HOUR / 2) / HOUR + " h"
        : Numbers.grouped((seconds + DAY / 2) / DAY) + " days";
  }
}
