package org.soleproof.cli.option;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.soleproof.picture.Numbers;
import org.soleproof.result.BadInputException;

/** Times as people type and read them. */
public final class Durations {
  private static final long MINUTE = 60;
  private static final long HOUR = 60 * MINUTE;
  private static final long DAY = 24 * HOUR;

  private Durations() {}

  public static Duration parse(String text) {
    return parse("--timeout", text);
  }

  public static Duration parse(String option, String text) {
    Matcher parts =
        Pattern.compile("(\\d+(?:\\.\\d+)?) ?(ms|s|m|min|h|d)")
            .matcher(text.strip().toLowerCase(Locale.ROOT));
    if (!parts.matches()) {
      throw new BadInputException(
          option + " takes a number and a unit, such as 500ms, 30s, 5m or 2h, not '" + text + "'");
    }
    double unit =
        switch (parts.group(2)) {
          case "ms" -> 1e-3;
          case "s" -> 1;
          case "h" -> HOUR;
          case "d" -> DAY;
          default -> MINUTE;
        };
    return Duration.ofNanos(Math.round(Double.parseDouble(parts.group(1)) * unit * 1e9));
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
