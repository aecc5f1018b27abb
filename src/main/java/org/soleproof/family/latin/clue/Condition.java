package org.soleproof.family.latin.clue;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.soleproof.family.latin.grid.LatinGrid;

/**
 * What a general clue says of two neighbours.
 *
 * @param ofSum whether it is about their sum, and not their difference
 * @param sign -1 for below the number, 0 for equal to it and 1 for above it
 * @param withinRegions for "all such clues are given": whether that holds only between cells of one
 *     region
 */
public record Condition(boolean ofSum, int sign, int number, boolean withinRegions)
    implements ClueDetail {
  private static final Pattern TEXT =
      Pattern.compile("(?i)(sum|difference) *([<=>]) *(-?\\d{1,6})");
  private static final String SIGNS = "<=>";

  /** Reads such as {@code sum > 10}. */
  public static Optional<Condition> parse(String text, boolean withinRegions) {
    Matcher parts = TEXT.matcher(text);
    return parts.matches()
        ? Optional.of(
            new Condition(
                parts.group(1).equalsIgnoreCase("sum"),
                SIGNS.indexOf(parts.group(2)) - 1,
                Integer.parseInt(parts.group(3)),
                withinRegions))
        : Optional.empty();
  }

  public String text() {
    return (ofSum ? "sum " : "difference ") + SIGNS.charAt(sign + 1) + " " + number;
  }

  @Override
  public String text(LatinGrid grid) {
    return text() + (withinRegions ? " within regions" : "");
  }

  /** For checks. */
  public boolean isMetBy(int low, int high) {
    int measured = ofSum ? high + low : high - low;
    return switch (sign) {
      case -1 -> measured < number;
      case 0 -> measured == number;
      default -> measured > number;
    };
  }

  /** For encodings. */
  public PairTest relation() {
    return (a, b) -> Integer.signum((ofSum ? a + b : Math.abs(a - b)) - number) == sign;
  }
}
