package org.soleproof.family.latin.fpuzzles;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.soleproof.document.Place;
import org.soleproof.document.TextDecoder;
import org.soleproof.result.BadInputException;

/** The Base64 form of lz-string, a dictionary coder whose codes grow with its table. */
public final class LzString {
  private static final String ALPHABET =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  private static final int END = 2;

  private final String data;
  private final Place place;
  private final StringBuilder text = new StringBuilder();

  /** Each entry is a stretch of the text: its start and its end. The first three are reserved. */
  private final List<int[]> table = new ArrayList<>(Collections.nCopies(END + 1, new int[2]));

  private int position;

  private LzString(String data, Place place) {
    this.data = data;
    this.place = place;
  }

  public static String unpack(String data, Place place) {
    return new LzString(data, place).unpack();
  }

  /**
   * Unpacks either form, in which a plus may have become a space. The text is put on one line, as
   * its link is.
   */
  public static String unpackLink(String data, Place place) {
    return unpack(data.replace(' ', '+').replace('-', '/'), place)
        .replace('\n', ' ')
        .replace('\r', ' ');
  }

  private String unpack() {
    int previous = -1;
    for (int code = nextCode(); code != END; code = nextCode()) {
      int start = text.length();
      if (code < END) {
        text.append((char) bits(code == 0 ? 8 : 16));
        table.add(new int[] {start, start + 1});
      } else if (code < table.size()) {
        text.append(text.substring(table.get(code)[0], table.get(code)[1]));
      } else if (code == table.size() && previous >= 0) {
        text.append(text.substring(previous, start)).append(text.charAt(previous));
      } else {
        throw damaged();
      }
      if (previous >= 0) {
        table.add(new int[] {previous, start + 1});
      }
      previous = start;
      if (text.length() > TextDecoder.MAX_BYTES) {
        throw place.error(
            "this link unpacks to more than the limit of "
                + (TextDecoder.MAX_BYTES >> 20)
                + " MiB");
      }
    }
    return text.toString();
  }

  private int nextCode() {
    return bits(widthOf(table.size()));
  }

  private int bits(int count) {
    int value = 0;
    for (int bit = 0; bit < count; bit++, position++) {
      int six = position / 6 < data.length() ? ALPHABET.indexOf(data.charAt(position / 6)) : -1;
      if (six < 0) {
        throw damaged();
      }
      value |= (six >> (5 - position % 6) & 1) << bit;
    }
    return value;
  }

  private BadInputException damaged() {
    return place.error(
        "the puzzle data in this link is cut short or damaged; copy the whole link again");
  }

  /** The form for addresses, which has a minus for the slash, and no padding. */
  public static String packForAddress(String text) {
    return pack(text).replace('/', '-').replace("=", "").replace("+", "%2B");
  }

  public static String pack(String text) {
    var bits = new StringBuilder();
    Map<String, Integer> codes = new HashMap<>();
    int tableSize = END + 1;
    String previous = "";
    for (int at = 0; at < text.length(); ) {
      int width = widthOf(tableSize);
      int end = at + 1;
      boolean literal = !codes.containsKey(text.substring(at, end));
      if (literal) {
        codes.put(text.substring(at, end), tableSize++);
      }
      // The reader adds this entry after the step, and knows what is meant if it is used at once.
      if (at > 0) {
        codes.put(previous + text.charAt(at), tableSize++);
      }
      while (!literal && end < text.length() && codes.containsKey(text.substring(at, end + 1))) {
        end++;
      }
      previous = text.substring(at, end);
      boolean wide = text.charAt(at) > 0xFF;
      append(bits, literal ? (wide ? 1 : 0) : requireNonNull(codes.get(previous)), width);
      append(bits, text.charAt(at), literal ? (wide ? 16 : 8) : 0);
      at = end;
    }
    append(bits, END, widthOf(tableSize));
    append(bits, 0, 6 - bits.length() % 6);
    String packed =
        IntStream.range(0, bits.length() / 6)
            .mapToObj(
                i -> String.valueOf(ALPHABET.charAt(Integer.parseInt(bits, 6 * i, 6 * i + 6, 2))))
            .collect(joining());
    return packed + "=".repeat(-packed.length() & 3);
  }

  private static int widthOf(int tableSize) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(tableSize);
  }

  private static void append(StringBuilder bits, int value, int count) {
    for (int bit = 0; bit < count; bit++) {
      bits.append(value >> bit & 1);
    }
  }
}
