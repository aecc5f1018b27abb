package org.soleproof.document;

import java.util.List;
import java.util.regex.Pattern;

/**
 * Short lists as people type them: with spaces, commas or semicolons between, or as a YAML list.
 */
public final class Words {
  private static final Pattern GAP = Pattern.compile("[\\s\\p{Z},;]++");

  private Words() {}

  public static List<String> of(String text) {
    return GAP.splitAsStream(Scalar.narrowed(text)).filter(word -> !word.isEmpty()).toList();
  }

  /** The words of a scalar, or of each item of a list. */
  public static List<String> in(Node node, String what) {
    return node.items().stream().flatMap(item -> of(item.scalar(what).word()).stream()).toList();
  }

  /** Those words as whole numbers from 0 to the limit. */
  public static List<Integer> numbers(Node node, String what, int limit) {
    return node.items().stream()
        .map(item -> unambiguous(item.scalar(what)))
        .flatMap(item -> of(item.word()).stream().map(word -> item.number(word, what, limit)))
        .toList();
  }

  private static Scalar unambiguous(Scalar numbers) {
    if (numbers.word().matches("(?s)(.*\\s)?\\d{1,3},\\d{3}(\\D.*)?")) {
      throw numbers
          .place()
          .error(
              "a comma in "
                  + numbers.quoted()
                  + " may mark thousands or part two numbers; leave it out, or put a space after it");
    }
    return numbers;
  }
}
