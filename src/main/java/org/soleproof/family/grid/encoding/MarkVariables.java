package org.soleproof.family.grid.encoding;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.soleproof.backend.WrongAnswer;
import org.soleproof.family.Advisable;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.Owners;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.geometry.Isometry;
import org.soleproof.geometry.Site;
import org.soleproof.model.Answer;
import org.soleproof.model.Ints;
import org.soleproof.model.ModelBuilder;
import org.soleproof.model.Permutation;
import org.soleproof.model.Variable;
import org.soleproof.stop.Deadline;

/**
 * The answer variables of a grid puzzle. Each of their atoms puts one value on some sites, so
 * decoding, symmetry and advice work alike for single marks and for whole shapes.
 */
final class MarkVariables {
  /** What one variable marks. */
  private record Marking(int value, List<Site> sites) {
    Marking sorted() {
      return new Marking(value, sites.stream().sorted().toList());
    }
  }

  private final Sheet sheet;
  private final Layer layer;
  private final ModelBuilder model;
  private final Map<Integer, Variable> variables = new HashMap<>();
  private final Map<Integer, Marking> byAtom = new LinkedHashMap<>();

  /** By the index of a site, the value that it has in every solution, or else a blank. */
  private final int[] given;

  MarkVariables(Sheet sheet, ModelBuilder model) {
    this.sheet = sheet;
    this.layer = sheet.spec().answer();
    this.model = model;
    given = new int[sheet.board().siteCount()];
  }

  int add(int value, List<Site> sites) {
    Variable variable = model.answerVariable(0, 1);
    byAtom.put(variable.is(1), new Marking(value, List.copyOf(sites)));
    variables.put(variable.is(1), variable);
    return variable.is(1);
  }

  Variable addDigit(Site site, int largest) {
    Variable digit = model.answerVariable(1, largest);
    for (int value = 1; value <= largest; value++) {
      byAtom.put(digit.is(value), new Marking(value, List.of(site)));
    }
    return digit;
  }

  Variable variable(int atom) {
    return Objects.requireNonNull(variables.get(atom));
  }

  List<Integer> atoms() {
    return List.copyOf(byAtom.keySet());
  }

  List<Site> sitesOf(int atom) {
    return markingOf(atom).sites();
  }

  boolean isIn(int atom, Filling marks) {
    Marking marking = markingOf(atom);
    return marking.sites().stream().allMatch(site -> marks.at(site) == marking.value());
  }

  void give(Site site, int value) {
    given[sheet.board().indexOf(site)] = value;
  }

  private Marking markingOf(int atom) {
    return Objects.requireNonNull(byAtom.get(atom));
  }

  Filling decode(Answer answer) {
    int[] values = given.clone();
    for (int atom : answer.atoms().toArray()) {
      for (Site site : markingOf(atom).sites()) {
        int index = sheet.board().indexOf(site);
        // A filling cannot show this, so the rule check would never see it.
        if (values[index] != Filling.BLANK) {
          throw new WrongAnswer("a backend marked " + site.name() + " twice");
        }
        values[index] = markingOf(atom).value();
      }
    }
    return new Filling(sheet.board(), values);
  }

  Permutation permutation(Isometry motion) {
    Map<Marking, Integer> atoms = new HashMap<>();
    byAtom.forEach((atom, marking) -> atoms.put(marking.sorted(), atom));
    int[] images = new int[1 + byAtom.keySet().stream().max(Integer::compare).orElse(0)];
    byAtom.forEach(
        (atom, marking) -> {
          Deadline.checkpoint();
          var image =
              new Marking(
                  layer.values().moved(marking.value(), motion, sheet),
                  marking.sites().stream().map(motion::apply).toList());
          images[atom] = atoms.getOrDefault(image.sorted(), Permutation.NO_IMAGE);
        });
    return new Permutation(Ints.of(images));
  }

  /** Every site whose value is not given, with the variables that could mark it. */
  List<Advisable.Slot> slots() {
    Map<Site, List<Integer>> takers = new HashMap<>();
    byAtom.forEach(
        (atom, marking) ->
            marking
                .sites()
                .forEach(
                    site -> takers.computeIfAbsent(site, unused -> new ArrayList<>()).add(atom)));
    List<Advisable.Slot> slots = new ArrayList<>();
    for (Site site : layer.sites().on(sheet.board())) {
      if (given[sheet.board().indexOf(site)] == Filling.BLANK) {
        List<Integer> atoms = takers.getOrDefault(site, List.of());
        slots.add(
            new Advisable.Slot(
                site.name(), Ints.copyOf(atoms), atoms.stream().map(this::valueOf).toList()));
      }
    }
    return slots;
  }

  String valueOf(int atom) {
    String value = layer.values().describe(markingOf(atom).value(), layer.noun(), sheet);
    return layer.values() instanceof Owners ? "the " + value : value;
  }

  String legend(int atom) {
    return valueOf(atom)
        + (layer.values() instanceof Owners ? " has " : " at ")
        + markingOf(atom).sites().stream().map(Site::name).collect(joining(" and "));
  }
}
