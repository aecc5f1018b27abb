package org.soleproof.family.latin.sudokupad;

import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.soleproof.document.Json;
import org.soleproof.document.Node;
import org.soleproof.document.Place;

/** Parses SudokuPad's JSON, and first spells it out if it is abbreviated. */
final class PadJson {
  private static final Pattern PLAIN = Pattern.compile("\\s*+\\{\\s*+\"");
  private static final String SIGNS = "{}[],:";
  private static final Map<String, String> KEYS =
      Stream.of(
              ("ce=cells re=regions ca=cages l=lines a=arrows o=overlays u=underlays v=value wp=wayPoints"
                      + " ct=center c=color c1=borderColor c2=backgroundColor w=width h=height r=rounded th=thickness"
                      + " hl=headLength fs=fontSize te=text t=title cs=cellSize vd=videos d=duration d2=d")
                  .split(" ", 0))
          .map(pair -> pair.split("=", 0))
          .collect(Collectors.toUnmodifiableMap(pair -> pair[0], pair -> pair[1]));

  /** Other bare words stay text, so six digits are a colour or a number as their key has it. */
  private static final Map<String, String> VALUES =
      Map.of("t", "true", "f", "false", "null", "", "#0", "#000000", "#F", "#FFFFFF");

  private PadJson() {}

  static Node parse(String text, Place place) {
    return Json.parse(PLAIN.matcher(text).lookingAt() ? text : spelledOut(text), place);
  }

  private static String spelledOut(String text) {
    var json = new StringBuilder();
    char last = ' ';
    for (int at = 0; at < text.length(); ) {
      char next = text.charAt(at);
      if (next == '\'' || next == '"') {
        at = copyString(text, at, json);
      } else if (SIGNS.indexOf(next) >= 0 || Character.isWhitespace(next)) {
        boolean emptyPlace = next == ',' ? last == '[' || last == ',' : next == ']' && last == ',';
        json.append(emptyPlace ? "{}" : "").append(next);
        at++;
      } else {
        int start = at;
        while (at < text.length()
            && SIGNS.indexOf(text.charAt(at)) < 0
            && !Character.isWhitespace(text.charAt(at))) {
          at++;
        }
        String word = text.substring(start, at);
        json.append('"')
            .append((text.startsWith(":", at) ? KEYS : VALUES).getOrDefault(word, word))
            .append('"');
      }
      last = Character.isWhitespace(next) ? last : next;
    }
    return json.toString();
  }

  /** Returns where the string ends. */
  private static int copyString(String text, int start, StringBuilder json) {
    json.append('"');
    for (int at = start + 1; at < text.length(); at++) {
      char next = text.charAt(at);
      if (next == text.charAt(start)) {
        json.append('"');
        return at + 1;
      }
      if (next == '\\' && at + 1 < text.length()) {
        at++;
        json.append(text.charAt(at) == '\'' ? "" : "\\").append(text.charAt(at));
      } else {
        json.append(next == '"' ? "\\" : "").append(next);
      }
    }
    return text.length();
  }
}
