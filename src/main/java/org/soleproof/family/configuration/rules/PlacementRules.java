package org.soleproof.family.configuration.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.soleproof.result.Solution;

/**
 * Checks a placement by its names and letters. It shares no code with the encodings or the search.
 */
public final class PlacementRules {
  private PlacementRules() {}

  public static Optional<String> violation(Configuration design, Solution solution) {
    List<String> nodes = design.diagram().nodes();
    for (String node : nodes) {
      if (!solution.nodes().containsKey(node)) {
        return Optional.of("node " + node + " has no word");
      }
    }
    if (solution.nodes().size() > nodes.size()) {
      return Optional.of("a word is on a node that the diagram lacks");
    }
    Map<String, Word> unplaced = new HashMap<>();
    design.words().forEach(word -> unplaced.put(word.name(), word));
    List<Word> placed = new ArrayList<>();
    for (String node : nodes) {
      Word word = unplaced.remove(solution.nodes().get(node));
      if (word == null) {
        return Optional.of(
            solution.nodes().get(node)
                + " on node "
                + node
                + " is used twice, or is not one of the words");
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
}
