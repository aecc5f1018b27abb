package org.soleproof.family.latin.clue.general;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.ClueReader;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.model.Ints;

/**
 * Clues in brackets, as in {@code (A) and (B) or (C)}.
 *
 * @param cases the texts within the brackets, cut at each {@code or}
 * @param rest what follows the last bracket
 */
record Brackets(List<List<String>> cases, String rest) {
  private static final Pattern JOINT = Pattern.compile("(?i) ?(and|or) ?(?=\\()");

  static Brackets read(String text, ClueKind kind, ClueReader reader) {
    if (!text.startsWith("(")) {
      throw reader.error(kind.key() + " needs clues in brackets, such as (odd at R1C1)");
    }
    List<List<String>> cases = new ArrayList<>(List.of(new ArrayList<>()));
    Matcher joint = JOINT.matcher(text);
    for (int start = 0; ; start = joint.end()) {
      int end = start;
      for (int depth = 1; depth > 0; ) {
        if (++end == text.length()) {
          throw reader.error(kind.key() + " has a bracket that is never closed");
        }
        depth += text.charAt(end) == '(' ? 1 : text.charAt(end) == ')' ? -1 : 0;
      }
      cases.get(cases.size() - 1).add(text.substring(start + 1, end));
      if (!joint.region(end + 1, text.length()).lookingAt()) {
        return new Brackets(cases, text.substring(end + 1).strip());
      }
      if (joint.group(1).equalsIgnoreCase("or")) {
        cases.add(new ArrayList<>());
      }
    }
  }

  static String text(List<LatinClue> clues, LatinGrid grid) {
    return clues.stream()
        .map(clue -> "(" + clue.kind().text(clue, grid) + ")")
        .collect(Collectors.joining(" and "));
  }

  /** The cells of all the clues, each once. */
  static Ints cellsOf(List<LatinClue> clues) {
    return Ints.of(
        clues.stream()
            .flatMapToInt(
                clue ->
                    IntStream.concat(
                        clue.cells().stream(),
                        clue.kind().secondGroup().isPresent()
                            ? clue.others().stream()
                            : IntStream.empty()))
            .distinct()
            .toArray());
  }
}
