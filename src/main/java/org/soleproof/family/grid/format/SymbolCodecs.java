package org.soleproof.family.grid.format;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.soleproof.family.grid.layer.Alphabet;
import org.soleproof.family.grid.layer.Bearing;
import org.soleproof.family.grid.layer.BendsAndEnds;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.family.grid.layer.Codec;
import org.soleproof.family.grid.layer.LinkBody;
import org.soleproof.family.grid.layer.Pointers;
import org.soleproof.family.grid.layer.RunLists;
import org.soleproof.family.grid.layer.RunSums;
import org.soleproof.geometry.Site;

/**
 * The codecs of puzz.link with a few characters for each clue, and a range of letters that skip
 * cells.
 */
public enum SymbolCodecs implements Codec {
  /** {@link Pointers#PLAIN}: a digit for the way, and then the number. */
  POINTERS('a') {
    @Override
    int entry(LinkBody body) {
      return body.take('+') ? Alphabet.UNKNOWN : pointer(body, Pointers.GREY);
    }

    @Override
    String token(int value) {
      return value == Alphabet.UNKNOWN ? "+" : pointer(value);
    }
  },

  /** {@link Pointers#COLOURED}: likewise, after a digit for the colour. */
  COLOURED_POINTERS('a') {
    @Override
    int entry(LinkBody body) {
      return pointer(body, body.digit(3));
    }

    @Override
    String token(int value) {
      return Pointers.Pointer.of(value).colour() + pointer(value);
    }
  },

  /**
   * {@link RunLists}. Two, three and four lengths are digits in base 6, 4 and 2, with 0 for {@code
   * ?}.
   */
  RUN_LISTS('g') {
    @Override
    int entry(LinkBody body) {
      if (body.take('.')) {
        return Alphabet.UNKNOWN;
      }
      int first = body.digit(16);
      if (first < 10) {
        return first == 9 ? RunLists.valueOf(Collections.nCopies(4, 1)) : first;
      }
      int code = 36 * (first - 10) + body.digit(36);
      for (int count = 2; count <= 4; count++) {
        if (code < firstCode(count + 1)) {
          List<Integer> lengths = new ArrayList<>();
          for (int rest = code - firstCode(count); lengths.size() < count; rest /= radix(count)) {
            lengths.add(rest % radix(count) == 0 ? Alphabet.UNKNOWN : rest % radix(count));
          }
          return RunLists.valueOf(lengths);
        }
      }
      throw body.meaningless();
    }

    @Override
    String token(int value) {
      List<Integer> lengths = RunLists.lengths(value);
      int count = lengths.size();
      if (count == 1) {
        return value == Alphabet.UNKNOWN ? "." : String.valueOf(value);
      }
      return lengths.equals(Collections.nCopies(4, 1))
          ? "9"
          : Integer.toString(
              360
                  + firstCode(count)
                  + lengths.stream()
                      .reduce(0, (sum, length) -> radix(count) * sum + Math.max(0, length)),
              36);
    }

    private int radix(int count) {
      return 10 - 2 * count;
    }

    private int firstCode(int count) {
      return List.of(0, 36, 100, 116).get(count - 2);
    }
  },

  /** {@link BendsAndEnds}. A question mark there says nothing. */
  BENDS_AND_ENDS('k') {
    @Override
    int entry(LinkBody body) {
      int way = body.among("ghij");
      return way >= 0
          ? BendsAndEnds.valueOf(WAYS.get(way))
          : body.take('@')
              ? CellGrid.NO_CLUE
              : body.take('.') ? Alphabet.UNKNOWN : body.number(16, body.take('-') ? 2 : 1);
    }

    @Override
    String token(int value) {
      return BendsAndEnds.arrow(value)
          .map(way -> Character.toString('g' + WAYS.indexOf(way)))
          .orElseGet(() -> value == Alphabet.UNKNOWN ? "." : Codecs.NUMBERS.token(value, 1));
    }
  },

  /** The values 1 to 4. */
  FOUR_MARKS('5') {
    @Override
    int entry(LinkBody body) {
      int value = body.digit(5);
      if (value == 0) {
        throw body.meaningless();
      }
      return value;
    }

    @Override
    String token(int value) {
      return String.valueOf(value);
    }
  },

  /** Numbers in base 36, with a dot for each empty cell. */
  DENSE_NUMBERS('.') {
    @Override
    int entry(LinkBody body) {
      return body.take('@') ? Alphabet.UNKNOWN : body.number(36, body.take('-') ? 2 : 1);
    }

    @Override
    String token(int value) {
      return value == Alphabet.UNKNOWN
          ? "@"
          : (value < 36 ? "" : "-") + Integer.toString(value, 36);
    }
  },

  /**
   * {@link RunSums}, down and then across. The sums of the first row and column follow the rest.
   */
  RUN_SUMS('k') {
    @Override
    int entry(LinkBody body) {
      return body.take('.') ? Alphabet.UNKNOWN : RunSums.valueOf(sum(body), sum(body));
    }

    @Override
    String token(int value) {
      return value == Alphabet.UNKNOWN ? "." : sum(value, Bearing.DOWN) + sum(value, Bearing.RIGHT);
    }

    private int sum(LinkBody body) {
      int capital = body.among(DIGITS.substring(10).toUpperCase(Locale.ROOT));
      return capital >= 0 ? 20 + capital : !body.hasNext() || body.take('-') ? 0 : body.digit(20);
    }

    private String sum(int value, Bearing way) {
      int sum = RunSums.sum(value, way);
      return sum == 0
          ? "-"
          : sum < 20 ? Integer.toString(sum, 20) : Character.toString('A' + sum - 20);
    }

    @Override
    public int uncounted() {
      return 1;
    }

    @Override
    public Map<Site, Integer> read(LinkBody body, List<Site> sites) {
      Map<Site, Integer> values = super.read(body, sites.stream().filter(this::isCounted).toList());
      for (Site cell : sites) {
        if (!isCounted(cell)) {
          int sum = startsRun(cell, values) ? sum(body) : 0;
          values.put(cell, cell.y() == 0 ? RunSums.valueOf(sum, 0) : RunSums.valueOf(0, sum));
        }
      }
      return values;
    }

    @Override
    public String write(Map<Site, Integer> values, List<Site> sites) {
      var text =
          new StringBuilder(super.write(values, sites.stream().filter(this::isCounted).toList()));
      for (Site cell : sites) {
        if (!isCounted(cell) && startsRun(cell, values)) {
          text.append(sum(values.getOrDefault(cell, Alphabet.UNKNOWN), inwards(cell)));
        }
      }
      return text.toString();
    }

    private boolean isCounted(Site cell) {
      return cell.x() > 0 && cell.y() > 0;
    }

    private Bearing inwards(Site cell) {
      return cell.y() == 0 ? Bearing.DOWN : Bearing.RIGHT;
    }

    private boolean startsRun(Site cell, Map<Site, Integer> values) {
      Site next = inwards(cell).next(cell);
      return isCounted(next) && !values.containsKey(next);
    }
  };

  /** As puzz.link numbers them, from 1. */
  static final List<Bearing> WAYS = List.of(Bearing.UP, Bearing.DOWN, Bearing.LEFT, Bearing.RIGHT);

  private static final String DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz";

  /** The characters that skip one cell, two cells and so on. */
  private final String skips;

  SymbolCodecs(char firstSkip) {
    skips = firstSkip == '.' ? "." : DIGITS.substring(DIGITS.indexOf(firstSkip));
  }

  /** Takes one cell's value, which may be {@link CellGrid#NO_CLUE}. */
  abstract int entry(LinkBody body);

  abstract String token(int value);

  static int wayNumber(Optional<Bearing> way) {
    return way.map(known -> WAYS.indexOf(known) + 1).orElse(0);
  }

  static Optional<Bearing> way(int number) {
    return number == 0 ? Optional.empty() : Optional.of(WAYS.get(number - 1));
  }

  private static String pointer(int value) {
    var pointer = Pointers.Pointer.of(value);
    int way = wayNumber(pointer.way());
    int number = pointer.number();
    return number == Alphabet.UNKNOWN
        ? way + "."
        : number < 16
            ? way + Codecs.hex(number, 1)
            : number < 256 ? (way + 5) + Codecs.hex(number, 2) : "-" + way + Codecs.hex(number, 3);
  }

  private static int pointer(LinkBody body, int colour) {
    boolean longest = body.take('-');
    int way = body.digit(longest ? 5 : 10);
    int number = body.take('.') ? Alphabet.UNKNOWN : body.number(16, longest ? 3 : way < 5 ? 1 : 2);
    return new Pointers.Pointer(number, way(way % 5), colour).value();
  }

  @Override
  public boolean hasPercent() {
    return this == DENSE_NUMBERS || this == BENDS_AND_ENDS;
  }

  @Override
  public Map<Site, Integer> read(LinkBody body, List<Site> sites) {
    Map<Site, Integer> values = new LinkedHashMap<>();
    int at = 0;
    while (at < sites.size() && body.hasNext()) {
      int gap = body.among(skips) + 1;
      int value = gap == 0 ? entry(body) : CellGrid.NO_CLUE;
      if (value != CellGrid.NO_CLUE) {
        values.put(sites.get(at), value);
      }
      at += Math.max(1, gap);
    }
    return values;
  }

  @Override
  public String write(Map<Site, Integer> values, List<Site> sites) {
    var text = new StringBuilder();
    int gap = 0;
    for (Site site : sites) {
      Integer value = values.get(site);
      if (value != null) {
        text.append(skip(gap, skips)).append(token(value));
      }
      gap = value == null ? gap + 1 : 0;
    }
    return text + skip(gap, skips);
  }

  /** A gap in the characters that skip one cell, two cells and so on. */
  static String skip(int gap, String skips) {
    int rest = gap % skips.length();
    return skips.substring(skips.length() - 1).repeat(gap / skips.length())
        + (rest == 0 ? "" : skips.substring(rest - 1, rest));
  }
}
