package org.soleproof.family.configuration.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Checks a placement by its names and letters. It shares no code with the encodings or the search.
 */
public final class PlacementRules {
  private PlacementRules() {}

  /** The rule that is broken by the word of each index on the node of that place, if any. */
  public static Optional<String> violation(Configuration design, int[] wordAt) {
    List<String> nodes = design.diagram().nodes();
    Map<String, Word> unplaced = new HashMap<>();
    design.words().forEach(word -> unplaced.put(word.name(), word));
    List<Word> placed = new ArrayList<>();
    for (int node = 0; node < nodes.size(); node++) {
      Word word = design.words().get(wordAt[node]);
      if (unplaced.remove(word.name()) == null) {
        return Optional.of(notAvailable(word.name(), nodes.get(node)));
      }
      placed.add(word);
    }
    if (!unplaced.isEmpty()) {
      return Optional.of(Collections.min(unplaced.keySet()) + " is on no node");
    }
    for (var clue : design.fixed().entrySet()) {
      String name = design.words().get(clue.getValue()).name();
      if (!placed.get(clue.getKey()).name().equals(name)) {
        return Optional.of(
            name + " is not on node " + nodes.get(clue.getKey()) + ", where it is fixed");
      }
    }
    return design.diagram().lines().stream()
        .flatMap(
            line -> violation(design.rule(), line.stream().mapToObj(placed::get).toList()).stream())
        .findFirst();
  }

  private static Optional<String> violation(Configuration.Rule rule, List<Word> line) {
    Map<String, Integer> uses = new HashMap<>();
    line.forEach(word -> word.letters().forEach(letter -> uses.merge(letter, 1, Integer::sum)));
    int most = Collections.max(uses.values());
    boolean hit = rule == Configuration.Rule.HIT;
    return most == (hit ? line.size() : 1)
        ? Optional.empty()
        : Optional.of(
            (hit ? "no letter is in all of " : "a letter is in two of ")
                + String.join(" ", line.stream().map(Word::name).toList())
                + ", which are on one line");
  }

  public static String notAvailable(String word, String node) {
    return word + " on node " + node + " is used twice, or is not one of the words";
  }
}
