package org.soleproof.page;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;
import org.soleproof.picture.Printable;

/** Rows as in RFC 4180 that a spreadsheet opens without running any of them. */
public final class Csv {
  private static final Pattern FORMULA = Pattern.compile("\\s*[=+@-].*|[\t\r].*", Pattern.DOTALL);
  private static final Pattern NEEDS_QUOTES = Pattern.compile("[\",;\r\n\t]");

  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cs}\\p{Cc}&&[^\r\n\t]]");

  private Csv() {}

  /** One row with its line end. A text that could pass for a formula gets an apostrophe first. */
  public static String row(List<?> cells) {
    return cells.stream().map(Csv::cell).collect(joining(",", "", "\r\n"));
  }

  private static String cell(Object value) {
    // UTF-8 cannot hold half of a surrogate pair, and a control character could steer a terminal.
    String text =
        UNPRINTABLE.matcher(value.toString()).replaceAll(found -> Printable.of(found.group()));
    if (!(value instanceof Number) && FORMULA.matcher(text).matches()) {
      text = "'" + text;
    }
    return NEEDS_QUOTES.matcher(text).find() ? '"' + text.replace("\"", "\"\"") + '"' : text;
  }
}
