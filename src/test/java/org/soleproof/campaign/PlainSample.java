package org.soleproof.campaign;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A design with a line for each key. It is small as it is drawn, and so is not shrunk. */
public record PlainSample(String text, List<Question> questions) implements Sample {
  @Override
  public Map<String, String> variants(Random random) {
    return Map.of(
        "in one line",
        text.lines().collect(joining(", ", "{", "}\n")),
        "lists reversed",
        text.lines().map(PlainSample::reversed).collect(joining("\n", "", "\n")));
  }

  /** That turns a picture upside down. The order of lights, heaps and symbols is in the answer. */
  private static String reversed(String line) {
    Matcher list =
        Pattern.compile("(?!start: .\\d|heaps|symbols)(\\w+: [\\[{])(.*)([\\]}])").matcher(line);
    if (!list.matches()) {
      return line;
    }
    List<String> items = new ArrayList<>(List.of(""));
    int depth = 0;
    for (char sign : list.group(2).toCharArray()) {
      depth += "[{".indexOf(sign) >= 0 ? 1 : "]}".indexOf(sign) >= 0 ? -1 : 0;
      if (sign == ',' && depth == 0) {
        items.add(0, "");
      } else {
        items.set(0, items.get(0) + sign);
      }
    }
    return items.stream().map(String::strip).collect(joining(", ", list.group(1), list.group(3)));
  }

  @Override
  public Stream<Sample> smaller() {
    return Stream.empty();
  }
}
