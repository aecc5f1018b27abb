package org.soleproof.family.latin.sudokupad;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;

/** A colour as it looks on white paper. */
record PadColour(int red, int green, int blue, boolean visible) {
  static final PadColour NONE = new PadColour(255, 255, 255, false);

  private static final Map<String, String> NAMED =
      Map.of("black", "000", "white", "fff", "grey", "808080", "gray", "808080");

  /** From each hue on, in degrees, what setters call it. The first word is ours. */
  private static final NavigableMap<Integer, String> HUES =
      new TreeMap<>(
          Map.of(
              0,
              "red|pink",
              12,
              "orange|peach|brown|gold|golden",
              45,
              "yellow|gold|golden",
              70,
              "green|lime",
              160,
              "teal|turquoise|cyan|aqua",
              188,
              "blue|cyan",
              252,
              "purple|violet|lavender|lilac",
              280,
              "purple|pink|magenta|violet",
              325,
              "pink|red|magenta"));

  /** Any word for a colour. */
  static final Pattern WORD =
      Pattern.compile(
          "\\b("
              + String.join("|", new TreeSet<>(HUES.values()))
              + "|gr[ae]y|black|white|silver)\\b");

  /** One that cannot be read is taken for a colour that no standard drawing has. */
  static PadColour of(String text) {
    String word = text.toLowerCase(Locale.ROOT).replace("#", "");
    String hex = NAMED.getOrDefault(word, word);
    if (hex.isEmpty() || hex.equals("none") || hex.equals("transparent")) {
      return NONE;
    }
    if (!hex.matches("\\p{XDigit}{3,4}|\\p{XDigit}{6}|\\p{XDigit}{8}")) {
      return new PadColour(-1, -1, -1, true);
    }
    String full = (hex.length() <= 4 ? hex.replaceAll("(.)", "$1$1") : hex) + "ff";
    int alpha = Integer.parseInt(full, 6, 8, 16);
    IntUnaryOperator onPaper =
        at -> 255 - (255 - Integer.parseInt(full, at, at + 2, 16)) * alpha / 255;
    return new PadColour(
        onPaper.applyAsInt(0), onPaper.applyAsInt(2), onPaper.applyAsInt(4), alpha > 0);
  }

  boolean is(String hex) {
    return equals(of(hex));
  }

  private int spread() {
    return Math.max(red, Math.max(green, blue)) - Math.min(red, Math.min(green, blue));
  }

  /** Also if it is not there at all. */
  boolean isWhite() {
    return spread() < 16 && red > 244;
  }

  boolean isBlack() {
    return spread() < 16 && red >= 0 && red < 56;
  }

  boolean isGrey() {
    return spread() < 16 && red >= 56 && !isWhite();
  }

  /** The words that a rules text may have for it. */
  List<String> words() {
    if (spread() < 16) {
      return isGrey()
          ? List.of("grey", "gray", "silver")
          : List.of(isWhite() ? "white" : isBlack() ? "black" : "coloured");
    }
    double hue =
        Math.toDegrees(Math.atan2(Math.sqrt(3) * (green - blue), 2.0 * red - green - blue));
    return List.of(HUES.floorEntry(Math.floorMod((int) hue, 360)).getValue().split("\\|", 0));
  }

  String word() {
    return words().get(0);
  }
}
