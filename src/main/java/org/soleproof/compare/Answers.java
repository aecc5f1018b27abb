package org.soleproof.compare;

import java.math.BigInteger;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the answers that runs have stored, which the journal's format keeps as text. */
final class Answers {
  /** Each solution shown has passed the rules, so a later verdict here disproves an earlier one. */
  static final List<String> VERDICTS = List.of("none", "unique", "multiple");

  private static final Pattern COUNT =
      Pattern.compile(
          "(at least )?(0|[1-9]\\d*) solutions?(?: \\([1-9]\\d* with symmetric ones counted apart\\))?");

  private Answers() {}

  static boolean isWellFormed(String answer, boolean counting) {
    return counting ? COUNT.matcher(answer).matches() : VERDICTS.contains(answer);
  }

  /** Whether it is the right answer for a puzzle with so many solutions. */
  static boolean agrees(String answer, BigInteger solutions, boolean counting) {
    if (!counting) {
      return VERDICTS.indexOf(answer) == solutions.min(BigInteger.TWO).intValue();
    }
    Matcher count = COUNT.matcher(answer);
    return count.matches()
        && count.group(1) == null
        && new BigInteger(count.group(2)).equals(solutions);
  }
}
