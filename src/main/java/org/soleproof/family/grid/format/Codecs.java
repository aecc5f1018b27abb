package org.soleproof.family.grid.format;

import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.soleproof.family.grid.layer.Alphabet;
import org.soleproof.family.grid.layer.Codec;
import org.soleproof.family.grid.layer.LinkBody;
import org.soleproof.geometry.Site;

/**
 * The codecs of puzz.link in which the letters {@code g} to {@code z} skip 1 to 20 sites. A short
 * link leaves the rest empty, and its last gap may pass the end of the board.
 */
public enum Codecs implements Codec {
  /** Numbers in hexadecimal, with a {@link Prefix} before more than one digit. */
  NUMBERS(0, 1) {
    @Override
    Optional<Entry> special(LinkBody body) {
      for (Prefix prefix : PREFIXES) {
        if (body.take(prefix.symbol())) {
          return Optional.of(new Entry(prefix.base() + body.number(HEX, prefix.digits()), 1));
        }
      }
      return super.special(body);
    }

    @Override
    String token(int value, int step) {
      return value < HEX
          ? Integer.toHexString(value)
          : PREFIXES.stream()
              .filter(prefix -> value - prefix.base() < 1 << (4 * prefix.digits()))
              .findFirst()
              .map(prefix -> prefix.symbol() + hex(value - prefix.base(), prefix.digits()))
              .orElseThrow();
    }
  },

  /** The numbers 0 to 4, each in one digit with up to two empty sites after it. */
  SMALL_NUMBERS(0, 3),

  /** {@link Alphabet#colours}, each in one digit with up to seven empty sites after it. */
  DOTS(Alphabet.WHITE, 8) {
    @Override
    Optional<Entry> special(LinkBody body) {
      return Optional.empty();
    }
  };

  /** A value, and how many sites further on the next entry starts. */
  record Entry(int value, int step) {}

  /** Says that so many digits follow, whose number is added to a base. */
  private record Prefix(char symbol, int digits, int base) {}

  private static final List<Prefix> PREFIXES =
      List.of(
          new Prefix('-', 2, 0),
          new Prefix('+', 3, 0),
          new Prefix('=', 3, 4096),
          new Prefix('@', 3, 8192),
          new Prefix('*', 4, 12240));
  private static final int HEX = 16;

  private final int least;
  private final int longestStep;

  Codecs(int least, int longestStep) {
    this.least = least;
    this.longestStep = longestStep;
  }

  /** How many values share the hexadecimal digits, each with every step. */
  private int valueCount() {
    return HEX / longestStep;
  }

  /** Takes an entry that does not start with a digit, if one comes next. */
  Optional<Entry> special(LinkBody body) {
    return body.take('.') ? Optional.of(new Entry(Alphabet.UNKNOWN, 1)) : Optional.empty();
  }

  String token(int value, int step) {
    return Integer.toHexString(value - least + valueCount() * (step - 1));
  }

  @Override
  public Map<Site, Integer> read(LinkBody body, List<Site> sites) {
    Map<Site, Integer> values = new LinkedHashMap<>();
    int at = 0;
    while (at < sites.size() && body.hasNext()) {
      Entry entry = special(body).orElse(null);
      if (entry == null) {
        int digit = body.digit(Character.MAX_RADIX);
        if (digit >= HEX) {
          at += digit - HEX + 1;
          continue;
        }
        entry = new Entry(least + digit % valueCount(), 1 + digit / valueCount());
        if (entry.step() > longestStep) {
          throw body.meaningless();
        }
      }
      values.put(sites.get(at), entry.value());
      at += entry.step();
    }
    return values;
  }

  @Override
  public String write(Map<Site, Integer> values, List<Site> sites) {
    var text = new StringBuilder();
    int gap = 0;
    int at = 0;
    while (at < sites.size()) {
      Integer value = values.get(sites.get(at));
      int step = 1;
      if (value == null) {
        gap++;
      } else {
        while (value != Alphabet.UNKNOWN
            && step < longestStep
            && (at + step >= sites.size() || !values.containsKey(sites.get(at + step)))) {
          step++;
        }
        text.append(skip(gap)).append(value == Alphabet.UNKNOWN ? "." : token(value, step));
        gap = 0;
      }
      at += step;
    }
    return text + skip(gap);
  }

  private static String skip(int gap) {
    return SymbolCodecs.skip(gap, "ghijklmnopqrstuvwxyz");
  }

  static String hex(int value, int digits) {
    return HexFormat.of().toHexDigits(value).substring(8 - digits);
  }
}
