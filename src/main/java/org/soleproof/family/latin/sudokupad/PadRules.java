package org.soleproof.family.latin.sudokupad;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.soleproof.model.Ints;

/**
 * Finds in a rules text what a drawing may mean. A meaning is the start of a clue's line in a
 * design file.
 */
final class PadRules {
  private static final int LONGEST = 20_000;
  private static final String NO_REPEAT = "(not|n.t|no|never|without) (be |contain )?(any )?repeat";
  private static final String WORD_GAP = "[^.\n]{0,80}";

  static final Map<String, Pattern> PLAIN_LINES =
      meanings(
          "renban",
              "renban|(set|run|sequence|string|group) of "
                  + WORD_GAP
                  + "consecutive|consecutive"
                  + WORD_GAP
                  + "any order",
          "palindrome",
              "palindrom|same (forwards?|backwards?|in (both|either) direction|from (both|either) end)",
          "region-sum",
              "region.?sum|(same|equal) (sum|total)"
                  + WORD_GAP
                  + "(box|region)|(box|region) (border|boundar)"
                  + WORD_GAP
                  + "(same|equal) (sum|total)",
          "entropic", "entrop|low" + WORD_GAP + "(middle|medium|mid)" + WORD_GAP + "high",
          "modular", "modular|modulo 3|mod 3|1,? ?4,? ?7" + WORD_GAP + "2,? ?5,? ?8",
          "modular 2", "parity lines?|alternat" + WORD_GAP + "(odd|parity)",
          "zipper", "zipper|equal distance" + WORD_GAP + "(cent|middle)",
          "nabner", "nabner",
          "sequence", "sequence lines?|arithmetic (sequence|progression)|constant difference");
  static final Map<String, Pattern> RINGED_LINES =
      meanings(
          "between",
          "between.lines?|(strictly|lie|be|fall|are) (numerically |strictly )?between",
          "double-arrow",
          "double.arrow|sum" + WORD_GAP + "circles" + WORD_GAP + "end");
  static final Map<String, Pattern> OUTSIDE =
      meanings(
          "sandwich",
          "sandwich|sum" + WORD_GAP + "between (the )?1 and",
          "x-sum",
          "x.?sums?\\b|first [xn] (digits|cells|numbers)",
          "skyscraper",
          "skyscraper",
          "numbered-room",
          "numbered.rooms?");

  /** Words that give a standard drawing another rule than its usual one. */
  private static final Map<String, Pattern> TWISTS =
      meanings(
          "xv", "xvxv|\\b[xv] (must )?(sum|add)[a-z ]{0,20}((5|10) or )?(?!5\\b|10\\b)\\d",
          "difference", "white (dot|circle)s? (must )?(sum|add|multipl|have the same)",
          "ratio", "black (dot|circle)s? (must )?(sum|add|differ|have the same)",
          "arrow",
              "arrow"
                  + WORD_GAP
                  + "(product|multipl|average)|(product|multipl|average)"
                  + WORD_GAP
                  + "arrow",
          "killer", "cage" + WORD_GAP + "(product|multipl)|(product|multipl)" + WORD_GAP + "cage");

  private static final Pattern WHISPERS =
      Pattern.compile(
          "(?:differ|apart)[^.\n]{0,30}?(?:(?:at least|minimum of) (\\d\\d?|three|four|five)|(\\d\\d?|three|four|five) or (?:more|greater))");
  private static final Pattern DIGITS =
      Pattern.compile("(?:digits?|numbers?) (?:from )?([01]) ?(?:-|–|to|through) ?(\\d\\d?)\\b");

  /** Whether it says that the digits in a cage differ, and that they add up to its number. */
  final boolean cagesDiffer;

  final boolean cagesAddUp;

  private final String text;

  /** Paragraphs, or the sentences of one that names several colours. */
  private final List<String> parts;

  PadRules(String rules) {
    text = rules.substring(0, Math.min(rules.length(), LONGEST)).toLowerCase(Locale.ROOT);
    parts =
        text.lines()
            .flatMap(
                line ->
                    coloursIn(line).size() > 1
                        ? Stream.of(line.split("(?<=[.;!])\\s", 0))
                        : Stream.of(line))
            .toList();
    cagesAddUp = says("killer|cage" + WORD_GAP + "(sum|add|total)|(sum|total)" + WORD_GAP + "cage");
    cagesDiffer =
        cagesAddUp
            && !says("(may|can) repeat" + WORD_GAP + "cage|cage" + WORD_GAP + "(may|can) repeat")
            && says("killer|cage" + WORD_GAP + NO_REPEAT + "|" + NO_REPEAT + WORD_GAP + "cage");
  }

  private static Map<String, Pattern> meanings(String... pairs) {
    Map<String, Pattern> meanings = new LinkedHashMap<>();
    for (int i = 0; i < pairs.length; i += 2) {
      meanings.put(pairs[i], Pattern.compile(pairs[i + 1]));
    }
    return Collections.unmodifiableMap(meanings);
  }

  private static Set<String> coloursIn(String part) {
    return PadColour.WORD
        .matcher(part)
        .results()
        .map(MatchResult::group)
        .collect(Collectors.toSet());
  }

  boolean says(String pattern) {
    return Pattern.compile(pattern).matcher(text).find();
  }

  boolean twists(String meaning) {
    Pattern twist = TWISTS.get(meaning);
    return twist != null && twist.matcher(text).find();
  }

  /** The lowest and the highest digit, where the text first gives them. */
  Optional<Ints> digits() {
    return DIGITS
        .matcher(text)
        .results()
        .findFirst()
        .map(range -> Ints.of(Integer.parseInt(range.group(1)), Integer.parseInt(range.group(2))));
  }

  List<String> named(Map<String, Pattern> meanings) {
    return in(text, meanings);
  }

  private static List<String> in(String part, Map<String, Pattern> meanings) {
    return meanings.entrySet().stream()
        .filter(meaning -> meaning.getValue().matcher(part).find())
        .map(Map.Entry::getKey)
        .toList();
  }

  /** The meanings that are given together with a word for this colour. */
  List<String> ofColour(PadColour colour, Function<String, List<String>> finder) {
    return parts.stream()
        .filter(part -> !Collections.disjoint(coloursIn(part), colour.words()))
        .flatMap(part -> finder.apply(part).stream())
        .distinct()
        .toList();
  }

  /** The meanings that are given with no colour of a line. */
  List<String> ofNoColour(Function<String, List<String>> finder) {
    Set<String> tied = new HashSet<>();
    Set<String> loose = new LinkedHashSet<>();
    parts.forEach(
        part ->
            (List.of("black", "white").containsAll(coloursIn(part)) ? loose : tied)
                .addAll(finder.apply(part)));
    loose.removeAll(tied);
    return List.copyOf(loose);
  }

  static List<String> ringedLines(String part) {
    return in(part, RINGED_LINES);
  }

  /** {@code german} is the least difference of a German whisper on this grid. */
  static List<String> plainLines(String part, int german) {
    List<String> found = new ArrayList<>(in(part, PLAIN_LINES));
    List<Integer> steps =
        WHISPERS
            .matcher(part)
            .results()
            .map(step -> step.group(1) == null ? step.group(2) : step.group(1))
            .map(
                word ->
                    word.matches("\\d+")
                        ? Integer.parseInt(word)
                        : 3 + List.of("three", "four", "five").indexOf(word))
            .toList();
    steps.forEach(step -> found.add("whispers " + step));
    if (steps.isEmpty() && part.contains("whisper")) {
      found.add("whispers " + (part.contains("dutch") ? german - 1 : german));
    }
    return found;
  }
}
