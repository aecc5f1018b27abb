package org.soleproof.family.latin.reasoning;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.family.latin.network.LatinEncoder;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.model.Constraint;
import org.soleproof.model.Ints;
import org.soleproof.model.Model;
import org.soleproof.stop.Deadline;

/**
 * All that can be deduced under a puzzle's rules and clues, whatever its givens are. It is read
 * from the model, so it knows every kind of clue. It serves one thread.
 */
public final class Rulebook {
  private final Model model;
  private final StepWords words;
  private final Sight sight;
  private final int[] blank;
  private final List<Deducer> deducers = new ArrayList<>();

  public Rulebook(Latin latin) {
    model = LatinEncoder.ofCells(latin.withoutGivens(latin.givenCells()), terms -> {});
    words = new StepWords(latin.grid());
    sight = new Sight(latin.grid().cellCount(), units());
    blank =
        model.variables().stream()
            .mapToInt(one -> SmallSets.below(one.max() - one.min() + 1))
            .toArray();
    var clues = new ClueDeducers(sight, words, blank.length);
    addClues(clues);
    new InniesAndOuties(model, sight, words).addTo(clues);
    deducers.addAll(UnitPatterns.all(sight, words));
    deducers.addAll(clues.all());
    deducers.addAll(new GridPatterns(sight, words).all());
  }

  StepWords words() {
    return words;
  }

  Sight sight() {
    return sight;
  }

  /** Fresh marks, with the deducers up to a grade. */
  PencilMarks marks(Ints givens, LatinGrade hardest) {
    int[] marks = blank.clone();
    for (int cell = 0; cell < givens.size(); cell++) {
      if (givens.get(cell) != Symbols.BLANK) {
        marks[cell] = 1 << givens.get(cell);
      }
    }
    return new PencilMarks(
        marks,
        deducers.stream()
            .filter(deducer -> deducer.technique().grade().compareTo(hardest) <= 0)
            .toList());
  }

  private List<Sight.Unit> units() {
    Map<String, Integer> parts = new HashMap<>();
    IntStream.range(0, model.constraints().size())
        .forEach(i -> model.clueName(i).ifPresent(name -> parts.merge(name, 1, Integer::sum)));
    List<Sight.Unit> units = new ArrayList<>();
    for (int i = 0; i < model.constraints().size(); i++) {
      Constraint constraint = model.constraints().get(i);
      Constraint plain =
          constraint instanceof Constraint.DistinctSum cage ? cage.differing() : constraint;
      if (plain instanceof Constraint.AllDifferent all
          && all.multiplicities().isEmpty()
          && !all.variables().isEmpty()) {
        Ints cells = ConstraintFilters.indexes(all.variables());
        String name =
            model
                .clueName(i)
                .map(
                    clue ->
                        (parts.getOrDefault(clue, 0) > 2
                                ? "the group of " + words.cell(cells.get(0)) + " in "
                                : "")
                            + StepWords.shortened(clue))
                .orElseGet(() -> words.house(cells));
        units.add(new Sight.Unit(name, cells));
      }
    }
    return units;
  }

  private void addClues(ClueDeducers clues) {
    var filters = new ConstraintFilters(model, sight);
    Map<String, List<MarkFilter>> named = new LinkedHashMap<>();
    Map<Integer, List<MarkFilter>> definitions = new HashMap<>();
    for (int i = 0; i < model.constraints().size(); i++) {
      Deadline.checkpoint();
      Constraint constraint = model.constraints().get(i);
      for (MarkFilter filter : filters.beyondSight(constraint)) {
        // A helper is defined in terms of earlier variables.
        int last = filter.scope().stream().max().orElse(0);
        Optional<String> name = model.clueName(i);
        if (name.isPresent()) {
          named.computeIfAbsent(name.get(), unused -> new ArrayList<>()).add(filter);
        } else if (last >= sight.cells()) {
          definitions.computeIfAbsent(last, unused -> new ArrayList<>()).add(filter);
        } else if (constraint instanceof Constraint.AllDifferent) {
          clues.addClue("the count of symbols in " + words.house(filter.scope()), filter);
        } else if (filter.scope().size() > 1 || !filter.narrow(blank)) {
          clues.addClue(
              constraint instanceof Constraint.DistinctPairs ? "orthogonality" : "the rules",
              filter);
        }
      }
    }
    Set<Integer> loose = new TreeSet<>();
    named.forEach(
        (name, parts) -> {
          Set<Integer> helpers = helpers(parts, definitions);
          List<MarkFilter> whole = new ArrayList<>(parts);
          helpers.forEach(helper -> whole.addAll(definitions.getOrDefault(helper, List.of())));
          if (clues.isSmall(whole)) {
            clues.addClue(StepWords.shortened(name), PlainFilters.AllParts.of(whole));
          } else {
            parts.forEach(part -> clues.addClue(StepWords.shortened(name), part));
            loose.addAll(helpers);
          }
        });
    loose.forEach(
        helper ->
            definitions.getOrDefault(helper, List.of()).forEach(part -> clues.addClue("", part)));
  }

  /** The helper variables that the parts speak of, and those that these are defined by. */
  private Set<Integer> helpers(List<MarkFilter> parts, Map<Integer, List<MarkFilter>> definitions) {
    Set<Integer> helpers = new TreeSet<>();
    for (Deque<MarkFilter> open = new ArrayDeque<>(parts); !open.isEmpty(); ) {
      for (int variable : open.remove().scope().toArray()) {
        if (variable >= sight.cells() && helpers.add(variable)) {
          open.addAll(definitions.getOrDefault(variable, List.of()));
        }
      }
    }
    return helpers;
  }
}
