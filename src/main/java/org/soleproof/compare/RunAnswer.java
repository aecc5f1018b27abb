package org.soleproof.compare;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.soleproof.result.Count;
import org.soleproof.result.Verdict;

/** What a run found. Answers are judged as values; their text is the journal's stored format. */
sealed interface RunAnswer {
  /** Whether it is the right answer for a puzzle with so many solutions. */
  boolean fits(BigInteger solutions);

  String text();

  /** Empty unless it is the text of an answer to this kind of question. */
  static Optional<RunAnswer> parse(String text, boolean counting) {
    return counting ? Counted.parse(text) : Decided.parse(text);
  }

  /** A verdict, as the number of solutions that it shows. */
  record Decided(int shown) implements RunAnswer {
    private static final List<String> WORDS = List.of("none", "unique", "multiple");

    static Decided of(Verdict decided) {
      return new Decided(decided.solutions().size());
    }

    private static Optional<RunAnswer> parse(String text) {
      return Optional.of(WORDS.indexOf(text)).filter(shown -> shown >= 0).map(Decided::new);
    }

    @Override
    public boolean fits(BigInteger solutions) {
      return shown == solutions.min(BigInteger.TWO).intValue();
    }

    @Override
    public String text() {
      return WORDS.get(shown);
    }
  }

  /** A count. A lower bound has no raw count of its own. */
  record Counted(BigInteger count, BigInteger raw, boolean complete) implements RunAnswer {
    private static final Pattern TEXT =
        Pattern.compile(
            "(at least )?(0|[1-9]\\d*) solutions?(?: \\(([1-9]\\d*) with symmetric ones counted"
                + " apart\\))?");

    static Counted of(Count found) {
      return new Counted(
          found.count(), found.complete() ? found.rawCount() : found.count(), found.complete());
    }

    private static Optional<RunAnswer> parse(String text) {
      Matcher parts = TEXT.matcher(text);
      if (!parts.matches()) {
        return Optional.empty();
      }
      var count = new BigInteger(parts.group(2));
      BigInteger raw = parts.group(3) == null ? count : new BigInteger(parts.group(3));
      return Optional.of(new Counted(count, raw, parts.group(1) == null));
    }

    @Override
    public boolean fits(BigInteger solutions) {
      return complete && count.equals(solutions);
    }

    @Override
    public String text() {
      return (complete ? "" : "at least ")
          + count
          + (count.equals(BigInteger.ONE) ? " solution" : " solutions")
          + (raw.equals(count) ? "" : " (" + raw + " with symmetric ones counted apart)");
    }
  }
}
