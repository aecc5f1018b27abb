package org.soleproof.picture;

import java.util.Locale;

/** Keeps a user's text from steering the terminal, and from breaking XML. */
public final class Printable {
  private Printable() {}

  /**
   * The text on one line, with control characters, direction overrides and all else that XML
   * forbids spelled out.
   */
  public static String of(String text) {
    var safe = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); ) {
      int c = text.codePointAt(i);
      i += Character.charCount(c);
      if (c == '\n' || c == '\t') {
        safe.append(' ');
      } else if (isUnsafe(c)) {
        safe.append(String.format(Locale.ROOT, "<U+%04X>", c));
      } else {
        safe.appendCodePoint(c);
      }
    }
    return safe.toString();
  }

  /** A surrogate that is met as a code point lacks its other half. */
  private static boolean isUnsafe(int c) {
    return Character.isISOControl(c)
        || (c >= 0x202A && c <= 0x202E)
        || (c >= 0x2066 && c <= 0x2069)
        || (c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE)
        || c == 0xFFFE
        || c == 0xFFFF;
  }
}
