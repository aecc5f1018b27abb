package org.soleproof.family.latin.iss;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.soleproof.document.Place;
import org.soleproof.document.Scalar;
import org.soleproof.result.BadInputException;

/**
 * One constraint of ISS's text, such as {@code .Cage~3~R1C1~R1C2}.
 *
 * @param children those up to its {@code .End}, if it has one
 */
record IssToken(String type, List<String> arguments, List<IssToken> children, Place place) {
  BadInputException error(String cause) {
    return place.error(
        Scalar.quote("." + type + (arguments.isEmpty() ? "" : "~" + String.join("~", arguments)))
            + " "
            + cause);
  }

  /** Empty if it is left out. */
  String argument(int index) {
    return index < arguments.size() ? arguments.get(index) : "";
  }

  List<String> from(int index) {
    return arguments.subList(Math.min(index, arguments.size()), arguments.size());
  }

  int number(int index) {
    return number(argument(index));
  }

  int number(String text) {
    if (!text.matches("-?\\d{1,9}")) {
      throw error("needs a whole number, not " + Scalar.quote(text));
    }
    return Integer.parseInt(text);
  }

  /** Cuts a list at each mark, and keeps the empty parts. */
  static List<List<String>> cut(List<String> items, Predicate<String> isMark) {
    List<List<String>> parts = new ArrayList<>(List.of(new ArrayList<>()));
    for (String item : items) {
      if (isMark.test(item)) {
        parts.add(new ArrayList<>());
      } else {
        parts.get(parts.size() - 1).add(item);
      }
    }
    return parts;
  }
}
