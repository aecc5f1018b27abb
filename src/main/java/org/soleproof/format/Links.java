package org.soleproof.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.regex.Pattern;

/** Links as text. None is ever opened. */
public final class Links {
  private static final Pattern LINK =
      Pattern.compile("(?i)(https?://|www\\.|puzz\\.link/|pzv\\.jp/).*");

  private Links() {}

  public static boolean isLink(String text) {
    return LINK.matcher(text).matches();
  }

  /** Undoes percent escapes, and leaves {@code +} and a stray {@code %} as they are. */
  public static String unescaped(String text) {
    return text.indexOf('%') < 0
        ? text
        : URLDecoder.decode(
            text.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8);
  }
}
