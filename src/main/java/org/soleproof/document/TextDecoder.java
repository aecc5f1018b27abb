package org.soleproof.document;

import com.glaforge.i18n.io.CharsetToolkit;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Locale;

/** Turns a file, however it was saved, into text with plain line ends. */
public final class TextDecoder {
  public static final int MAX_BYTES = 2 << 20;

  private static final Charset WINDOWS = Charset.forName("windows-1252");

  /** The library does not look at so many bytes at the end. */
  private static final int UNSEEN_BYTES = 6;

  private TextDecoder() {}

  /** Reads a whole file with {@link #decode} and {@link #tidy}. */
  public static String read(InputStream input, String source) throws IOException {
    return read(input.readNBytes(MAX_BYTES + 1), source);
  }

  public static String read(byte[] bytes, String source) {
    if (bytes.length > MAX_BYTES) {
      throw Place.of(source)
          .error("the file is larger than the limit of " + (MAX_BYTES >> 20) + " MiB");
    }
    return tidy(decode(bytes), source);
  }

  /** Reads UTF-8, or UTF-16 with a byte order mark, or failing those Windows-1252. */
  public static String decode(byte[] bytes) {
    return new String(bytes, charsetOf(bytes));
  }

  static Charset charsetOf(byte[] bytes) {
    return new CharsetToolkit(Arrays.copyOf(bytes, bytes.length + UNSEEN_BYTES), WINDOWS)
        .guessEncoding();
  }

  /** Whether {@link #tidy} would accept the text. */
  public static boolean isText(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (isBinary(text.charAt(i))) {
        return false;
      }
    }
    return true;
  }

  /** Drops what editors and web pages add unseen, and refuses what cannot be text. */
  public static String tidy(String text, String source) {
    var tidied = new StringBuilder(text.length());
    int line = 1;
    for (String raw : text.lines().toList()) {
      tidied.append(tidyLine(raw, new Place(source, line++))).append('\n');
    }
    return tidied.toString();
  }

  /** Like {@link #tidy}, but the tabs at the end of a line stay. */
  public static String tidyKeepingTabs(String text, String source) {
    // A dot after each tab keeps it from being stripped.
    return tidy(text.replace("\t", "\t."), source).replace("\t.", "\t");
  }

  static String tidyLine(String raw, Place place) {
    int plain = 0;
    while (plain < raw.length() && raw.charAt(plain) >= ' ' && raw.charAt(plain) <= '~') {
      plain++;
    }
    if (plain == raw.length()) {
      return raw.stripTrailing();
    }
    char[] chars = raw.toCharArray();
    int length = 0;
    for (char c : chars) {
      if (c >= ' ' && c <= '~') {
        chars[length++] = c;
      } else if (isBinary(c)) {
        throw place.error(
            String.format(
                Locale.ROOT,
                "this is not text (it holds the control character U+%04X); save it as UTF-8",
                (int) c));
      } else if (!isInvisible(c)) {
        chars[length++] = Character.getType(c) == Character.SPACE_SEPARATOR ? ' ' : c;
      }
    }
    return new String(chars, 0, length).stripTrailing();
  }

  private static boolean isBinary(char c) {
    return Character.isISOControl(c) && "\t\n\r".indexOf(c) < 0 && !isInvisible(c);
  }

  /** A byte order mark, a zero-width space, a word joiner, a page break or DOS's end of file. */
  private static boolean isInvisible(char c) {
    return c == 0xFEFF || c == 0x200B || c == 0x2060 || c == '\f' || c == 0x1A;
  }
}
