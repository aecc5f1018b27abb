package org.soleproof.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** Turns a file, however it was saved, into text with plain line ends. */
public final class TextDecoder {
  public static final int MAX_BYTES = 2 << 20;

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
    if (isUtf16(bytes)) {
      return new String(bytes, StandardCharsets.UTF_16);
    }
    try {
      return UTF_8.newDecoder().decode(java.nio.ByteBuffer.wrap(bytes)).toString();
    } catch (java.nio.charset.CharacterCodingException e) {
      // An editor that appends in Windows-1252 may leave a UTF-8 mark in front.
      int start = mark(bytes) == 0xEFBB && bytes.length > 2 ? 3 : 0;
      return new String(bytes, start, bytes.length - start, Charset.forName("windows-1252"));
    }
  }

  static boolean isUtf16(byte[] bytes) {
    return mark(bytes) == 0xFEFF || mark(bytes) == 0xFFFE;
  }

  private static int mark(byte[] bytes) {
    return bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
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
