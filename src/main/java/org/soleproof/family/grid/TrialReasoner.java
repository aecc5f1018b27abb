package org.soleproof.family.grid;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.soleproof.backend.IncrementalSolver;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.Suppositions;
import org.soleproof.family.Explainable;
import org.soleproof.family.grid.encoding.GridModel;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.geometry.Site;
import org.soleproof.model.Answer;
import org.soleproof.model.Ints;

/**
 * Solves a puzzle of any genre by trials. A trial supposes one mark, or its absence, and meets a
 * contradiction. At depth 1 the rules alone lead there, and at depth 2 further trials nearby do. No
 * deeper trial is made while a shallower one works.
 */
final class TrialReasoner {
  private static final List<String> GRADES = List.of("easy", "medium", "hard");
  private static final List<String> TECHNIQUES = List.of("rules", "trial", "nested trial");

  /** How far, in half cells, a trial within a trial may be from it. */
  private static final int NEARBY = 8;

  private static final int NONE = 0;

  private final Sheet sheet;
  private final GridModel model;
  private final Suppositions state;
  private final Run run;
  private final List<Explainable.Step> steps = new ArrayList<>();

  /** The sites that are not yet decided, with the atoms that could mark them. */
  private final Map<Site, List<Integer>> open = new TreeMap<>();

  /** Literals that some solution has, so that no trial of them can fail. */
  private final Set<Integer> possible = new HashSet<>();

  private final IncrementalSolver solver;

  TrialReasoner(Sheet sheet, GridModel model, Run run) {
    this.sheet = sheet;
    this.model = model;
    this.run = run;
    state = Suppositions.of(model.model());
    solver = IncrementalSolver.of(model.model());
    model
        .atoms()
        .forEach(
            atom ->
                model
                    .sitesOf(atom)
                    .forEach(
                        site -> open.computeIfAbsent(site, unused -> new ArrayList<>()).add(atom)));
  }

  Explainable.Reasoning reasoning() throws Stopped {
    int deepest = 0;
    boolean solvable = state.start(run) && isPossible(List.of());
    if (solvable) {
      record(0, "");
    }
    List<Integer> atoms = new ArrayList<>(model.atoms());
    for (int depth = 1; solvable && !open.isEmpty() && depth < GRADES.size(); depth++) {
      int wrong = failing(atoms, depth);
      if (wrong != NONE) {
        state.suppose(-wrong, run);
        record(
            depth,
            "With "
                + (wrong > 0 ? "a " : "no ")
                + model.legend(Math.abs(wrong))
                + ", "
                + (depth == 1 ? "the rules lead" : "trials nearby lead")
                + " to a contradiction. ");
        // The next step is most likely near this one.
        Collections.rotate(atoms, -atoms.indexOf(Math.abs(wrong)));
        deepest = Math.max(deepest, depth);
        depth = 0;
      }
    }
    var grid = new CellGrid(sheet);
    return new Explainable.Reasoning(
        steps,
        solvable && open.isEmpty() ? Optional.of(GRADES.get(deepest)) : Optional.empty(),
        (int) open.keySet().stream().flatMap(site -> grid.under(site).stream()).distinct().count());
  }

  private boolean isPossible(List<Ints> clauses) throws Stopped {
    List<Answer> found = solver.ask(IncrementalSolver.Question.given(clauses), 1, run);
    found.forEach(
        answer -> model.atoms().forEach(atom -> possible.add(answer.has(atom) ? atom : -atom)));
    return !found.isEmpty();
  }

  private boolean isOpen(int literal) {
    return !state.holds(literal) && !state.holds(-literal);
  }

  /** The first literal whose trial fails at this depth, if any. */
  private int failing(List<Integer> atoms, int depth) throws Stopped {
    for (int atom : atoms) {
      for (int literal : new int[] {atom, -atom}) {
        if (isOpen(literal)
            && !possible.contains(literal)
            && (depth == 1 || !isPossible(List.of(Ints.of(literal))))
            && fails(literal, depth)) {
          return literal;
        }
      }
    }
    return NONE;
  }

  private boolean fails(int literal, int depth) throws Stopped {
    run.checkpoint();
    boolean fine = state.suppose(literal, run);
    int supposed = 1;
    List<Integer> nearby = depth > 1 && fine ? nearby(Math.abs(literal)) : List.of();
    for (int before = 0; fine && before < supposed; ) {
      before = supposed;
      for (int inner : nearby) {
        if (fine && isOpen(inner) && fails(inner, depth - 1)) {
          supposed++;
          fine = state.suppose(-inner, run);
        }
      }
    }
    for (; supposed > 0; supposed--) {
      state.retract();
    }
    return !fine;
  }

  private List<Integer> nearby(int atom) {
    Site centre = model.sitesOf(atom).get(0);
    return open.entrySet().stream()
        .filter(
            site ->
                Math.max(
                        Math.abs(site.getKey().x() - centre.x()),
                        Math.abs(site.getKey().y() - centre.y()))
                    <= NEARBY)
        .flatMap(site -> site.getValue().stream())
        .distinct()
        .flatMap(near -> Stream.of(near, -near))
        .toList();
  }

  /** Adds a step with the sites that have been decided since the last. */
  private void record(int depth, String trial) {
    Layer answer = sheet.spec().answer();
    Map<String, List<String>> decided = new TreeMap<>();
    for (var sites = open.entrySet().iterator(); sites.hasNext(); ) {
      Map.Entry<Site, List<Integer>> site = sites.next();
      if (site.getValue().stream().noneMatch(this::isOpen)) {
        String value =
            site.getValue().stream()
                .filter(state::holds)
                .findFirst()
                .map(atom -> "a " + model.valueOf(atom))
                .orElse("no " + answer.noun());
        decided.computeIfAbsent(value, unused -> new ArrayList<>()).add(site.getKey().name());
        sites.remove();
      }
    }
    String outcome =
        decided.entrySet().stream()
            .map(value -> value.getKey() + " at " + String.join(", ", value.getValue()))
            .collect(Collectors.joining("; "));
    if (depth > 0 || !decided.isEmpty()) {
      steps.add(
          new Explainable.Step(
              TECHNIQUES.get(depth),
              (trial
                      + (decided.isEmpty()
                          ? ""
                          : (depth == 0 ? "There is " : "So there is ") + outcome + "."))
                  .strip()));
    }
  }
}
