package org.soleproof.sweep;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.soleproof.result.BadInputException;

/** Every {@code count}-th part of a sweep, starting with part {@code index}, counted from 1. */
public record Shard(int index, int count) {
  public static final Shard WHOLE = new Shard(1, 1);

  /** Reads a text such as {@code 2/8}. */
  public static Shard parse(String text) {
    Matcher numbers = Pattern.compile("\\s*(\\d{1,9})\\s*(?:/|of)\\s*(\\d{1,9})\\s*").matcher(text);
    if (numbers.matches()) {
      var shard = new Shard(Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2)));
      if (shard.index >= 1 && shard.index <= shard.count) {
        return shard;
      }
    }
    throw new BadInputException(
        "--shard takes i/n, with i from 1 to n, as in 2/8; not '" + text + "'");
  }

  public boolean has(long part) {
    return part % count == index - 1;
  }

  @Override
  public String toString() {
    return index + "/" + count;
  }
}
