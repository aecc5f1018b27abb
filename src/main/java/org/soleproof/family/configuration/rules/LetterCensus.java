package org.soleproof.family.configuration.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.soleproof.model.Ints;

/**
 * Holds words against what a configuration needs: all as long, all letters used as often, and no
 * two words sharing two letters.
 */
final class LetterCensus {
  private final List<Word> words;
  private final Map<String, Ints> holders;
  private final int length;
  private final int uses;
  private final List<Word> misfits;
  private final List<String> overlaps = new ArrayList<>();

  LetterCensus(List<Word> words) {
    this.words = words;
    holders = Configuration.holders(words);
    length = commonest(words.stream().map(word -> word.letters().size()).toList(), 0);
    uses = commonest(holders.values().stream().map(Ints::size).toList(), length);
    misfits = words.stream().filter(word -> word.letters().size() != length).toList();
    for (int i = 0; i < words.size() && overlaps.size() <= words.size(); i++) {
      for (Word earlier : words.subList(0, i)) {
        List<String> shared =
            earlier.letters().stream().filter(words.get(i).letters()::contains).toList();
        if (shared.size() > 1) {
          overlaps.add(
              earlier.name()
                  + " and "
                  + words.get(i).name()
                  + " share more than one letter: "
                  + String.join(", ", shared));
        }
      }
    }
  }

  private static int commonest(List<Integer> values, int preferred) {
    return Collections.max(
        new TreeSet<>(values),
        Comparator.<Integer>comparingInt(value -> Collections.frequency(values, value))
            .thenComparing(value -> value == preferred));
  }

  boolean isConfiguration() {
    return isNearMiss() && faults().isEmpty();
  }

  /** Whether most of it is as it should be, or all but what one wrong word does. */
  boolean isNearMiss() {
    return length > 1
        && uses > 1
        && 3 * misfits.size() <= words.size()
        && 2 * overlaps.size() <= words.size()
        && tooOften().size() + tooSeldom().size()
            <= Math.max((holders.size() + 1) / 2, Math.min(2 * length, words.size() - length));
  }

  /** How many words there should be: if no letter is a stray one, as many as there are letters. */
  private int points() {
    return length == uses && holders.values().stream().allMatch(having -> having.size() > 1)
        ? holders.size()
        : words.size();
  }

  String kind() {
    int points = points();
    if (length != uses) {
      return "a configuration of "
          + points
          + " points and "
          + holders.size()
          + " lines, with "
          + length
          + " lines through each point and "
          + uses
          + " points on each line";
    }
    boolean vowel = points == 11 || points == 18 || String.valueOf(points).startsWith("8");
    return (vowel ? "an (" : "a (") + points + "," + length + ") configuration";
  }

  /** The kind of configuration that a near miss comes close to. */
  String target() {
    return length == uses
        ? kind()
        : "a configuration with "
            + length
            + " lines through each point and "
            + uses
            + " points on each line";
  }

  /** The kind of plane that a configuration is, if every two of its words share a letter. */
  Optional<String> plane() {
    if (uses < 3 || length * (uses - 1) != words.size() - 1) {
      return Optional.empty();
    }
    return length == uses
        ? Optional.of("a projective plane of order " + (uses - 1))
        : length == uses + 1 ? Optional.of("an affine plane of order " + uses) : Optional.empty();
  }

  List<String> tooOften() {
    return letters(count -> count > uses);
  }

  List<String> tooSeldom() {
    return letters(count -> count < uses);
  }

  private List<String> letters(IntPredicate wanted) {
    return holders.entrySet().stream()
        .filter(letter -> wanted.test(letter.getValue().size()))
        .map(Map.Entry::getKey)
        .toList();
  }

  List<String> faults() {
    List<String> faults = new ArrayList<>();
    if (points() != words.size()) {
      faults.add("there are " + words.size() + " words, but " + points() + " letters need as many");
    }
    holders.forEach(
        (letter, having) -> {
          if (having.size() != uses) {
            faults.add(
                letter
                    + " is used too "
                    + (having.size() > uses ? "often" : "seldom")
                    + ": in "
                    + having.size()
                    + " of the words, not "
                    + uses
                    + having.stream()
                        .mapToObj(word -> words.get(word).name())
                        .collect(Collectors.joining(" ", " (", ")")));
          }
        });
    misfits.forEach(
        word ->
            faults.add(
                word.name()
                    + " has "
                    + word.letters().size()
                    + (word.letters().size() == 1 ? " letter" : " different letters")
                    + ", not "
                    + length));
    faults.addAll(overlaps);
    return faults;
  }

  String summary() {
    return "the "
        + words.size()
        + " words have "
        + range(words.stream().mapToInt(word -> word.letters().size()))
        + " of "
        + holders.size()
        + " letters each, and each letter is in "
        + range(holders.values().stream().mapToInt(Ints::size))
        + " of them"
        + (overlaps.isEmpty() ? "" : "; " + overlaps.get(0));
  }

  private static String range(IntStream values) {
    var range = values.summaryStatistics();
    return range.getMin() + (range.getMin() == range.getMax() ? "" : " to " + range.getMax());
  }
}
