package org.soleproof.cli.option;

import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.soleproof.result.BadInputException;

/** Times as people type them. */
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
}
