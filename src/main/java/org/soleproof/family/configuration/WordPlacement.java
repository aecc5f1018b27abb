package org.soleproof.family.configuration;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.soleproof.family.MalformedSolution;
import org.soleproof.family.configuration.drawing.PlacementDrawing;
import org.soleproof.family.configuration.rules.Configuration;
import org.soleproof.family.configuration.rules.PlacementRules;
import org.soleproof.model.Ints;
import org.soleproof.picture.Drawing;
import org.soleproof.proof.Witness;
import org.soleproof.result.Solution;

/** For each node of the diagram, the index of its word. */
record WordPlacement(ConfigurationPuzzle puzzle, Ints wordAt) implements Witness {
  static Witness read(ConfigurationPuzzle puzzle, Solution view) {
    List<String> nodes = puzzle.design().diagram().nodes();
    for (String node : nodes) {
      if (!view.nodes().containsKey(node)) {
        return new MalformedSolution(view, "node " + node + " has no word");
      }
    }
    if (view.nodes().size() > nodes.size()) {
      return new MalformedSolution(view, "a word is on a node that the diagram lacks");
    }
    List<String> words = puzzle.design().wordNames();
    var wordAt = new Ints.Builder();
    for (String node : nodes) {
      String word = requireNonNull(view.nodes().get(node));
      if (!words.contains(word)) {
        return new MalformedSolution(view, PlacementRules.notAvailable(word, node));
      }
      wordAt.add(words.indexOf(word));
    }
    return new WordPlacement(puzzle, wordAt.build());
  }

  @Override
  public Optional<String> violation() {
    return PlacementRules.violation(puzzle.design(), wordAt.toArray());
  }

  @Override
  public Solution view() {
    return new Solution(List.of(), Map.of(), Map.of(), contents());
  }

  @Override
  public Map<String, String> contents() {
    Configuration design = puzzle.design();
    Map<String, String> words = new LinkedHashMap<>();
    for (int node = 0; node < wordAt.size(); node++) {
      words.put(design.diagram().nodes().get(node), design.words().get(wordAt.get(node)).name());
    }
    return words;
  }

  @Override
  public Drawing draw() {
    return PlacementDrawing.of(puzzle.design(), puzzle::layout, wordAt, Set.of());
  }

  @Override
  public Drawing drawBeside(Witness rival) {
    return PlacementDrawing.of(puzzle.design(), puzzle::layout, wordAt, differences(rival));
  }
}
