package org.soleproof.family.latin.reasoning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.soleproof.family.Explainable;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.family.latin.rules.LatinRules;
import org.soleproof.model.Ints;
import org.soleproof.stop.Deadline;

/** Takes the easiest step that there is, until the grid is full or no step is left. */
public final class LatinReasoner {
  private final Latin latin;
  private final Sight sight;
  private final StepWords words;
  private final PencilMarks marks;
  private final int cells;
  private final boolean tells;
  private final BitSet written = new BitSet();
  private final List<Explainable.Step> steps = new ArrayList<>();
  private LatinGrade grade = LatinGrade.SIMPLE;

  private LatinReasoner(Latin latin, Rulebook rules, LatinGrade hardest, boolean tells) {
    this.latin = latin;
    this.tells = tells;
    sight = rules.sight();
    words = rules.words();
    cells = sight.cells();
    marks = rules.marks(latin.givens(), hardest);
    latin.givenCells().stream().forEach(this::write);
    var trials = new TrialSearch(marks, words, hardest != LatinGrade.EXTREME);
    deduce();
    while (marks.conflict().isEmpty()
        && written.cardinality() < cells
        && hardest.compareTo(LatinTechnique.CHAIN.grade()) >= 0) {
      Optional<TrialSearch.Refuted> next = trials.next();
      if (next.isEmpty()) {
        break;
      }
      TrialSearch.Refuted refuted = next.get();
      int start = marks.time();
      marks.remove(refuted.cell(), 1 << refuted.symbol(), refuted.why());
      noteRemoval(start, marks.time(), refuted.links());
      deduce();
    }
  }

  public static Explainable.Reasoning explain(Latin latin) {
    var reasoner = new LatinReasoner(latin, new Rulebook(latin), LatinGrade.EXTREME, true);
    return new Explainable.Reasoning(
        reasoner.steps,
        reasoner.grade().map(LatinGrade::word),
        reasoner.cells - reasoner.written.cardinality());
  }

  /**
   * The puzzle's grade, if techniques up to the given one solve it.
   *
   * @param rules those of a puzzle with the same clues
   */
  public static Optional<LatinGrade> grade(Latin latin, Rulebook rules, LatinGrade hardest) {
    return new LatinReasoner(latin, rules, hardest, false).grade();
  }

  private Optional<LatinGrade> grade() {
    boolean solved =
        marks.conflict().isEmpty()
            && written.cardinality() == cells
            && new LatinRules(latin)
                .violation(
                    IntStream.range(0, cells)
                        .map(cell -> SmallSets.first(marks.of(cell)))
                        .toArray())
                .isEmpty();
    return solved ? Optional.of(grade) : Optional.empty();
  }

  private void write(int cell) {
    written.set(cell);
    UnitPatterns.placing(cell, sight).action().accept(marks);
  }

  private void deduce() {
    for (Deducer deducer = marks.next();
        deducer != null && written.cardinality() < cells;
        deducer = marks.next()) {
      Deadline.checkpoint();
      int start = marks.time();
      if (deducer.technique() == LatinTechnique.NAKED_SINGLE) {
        int cell = deducer.watched().get(0);
        if (!written.get(cell) && SmallSets.isSingle(marks.of(cell))) {
          place(
              cell,
              start,
              new Inference(
                  LatinTechnique.NAKED_SINGLE,
                  Ints.of(cell),
                  SmallSets.ALL,
                  "",
                  before -> "it has no other candidate"));
        }
        continue;
      }
      deducer.action().accept(marks);
      if (deducer.technique() == LatinTechnique.HIDDEN_SINGLE && marks.time() > start) {
        place(marks.loss(start).variable(), start, marks.loss(start).why());
        continue;
      }
      // One deducer may have drawn several conclusions.
      for (int end = start; start < marks.time() && marks.conflict().isEmpty(); start = end) {
        while (end < marks.time() && marks.loss(end).why().equals(marks.loss(start).why())) {
          end++;
        }
        noteRemoval(start, end, List.of());
      }
    }
  }

  private void place(int cell, int start, Inference why) {
    write(cell);
    grade = Collections.max(List.of(grade, why.technique().grade()));
    if (tells) {
      int[] before = marks.at(start);
      tell(
          why,
          words.cell(cell)
              + " is "
              + words.symbols(marks.of(cell), "or")
              + ": "
              + why.reason().apply(before),
          before,
          marks.at(marks.time()),
          OptionalInt.of(cell),
          List.of());
    }
  }

  /** What concerns only helper variables is told when it comes to a cell. */
  private void noteRemoval(int start, int end, List<String> links) {
    Inference why = marks.loss(start).why();
    grade = Collections.max(List.of(grade, why.technique().grade()));
    List<PencilMarks.Loss> losses =
        IntStream.range(start, end)
            .mapToObj(marks::loss)
            .filter(loss -> loss.variable() < cells)
            .toList();
    if (tells && !losses.isEmpty()) {
      int[] before = marks.at(start);
      String reason =
          (why.source().isEmpty() ? marks.sourceOf(why, start, cells) : "")
              + why.reason().apply(before);
      tell(
          why,
          words.conclusion(losses) + ": " + reason,
          before,
          marks.at(end),
          OptionalInt.empty(),
          links);
    }
  }

  private void tell(
      Inference why,
      String text,
      int[] before,
      int[] after,
      OptionalInt placed,
      List<String> links) {
    Map<Integer, Integer> removed = new TreeMap<>();
    IntStream.range(0, cells)
        .filter(cell -> before[cell] != after[cell])
        .forEach(cell -> removed.put(cell, before[cell] & ~after[cell]));
    Ints uses = Ints.of(why.reads().stream().filter(cell -> cell < cells).distinct().toArray());
    var picture =
        new StepPicture(
            latin,
            Ints.of(Arrays.copyOf(before, cells)),
            (BitSet) written.clone(),
            uses,
            removed,
            placed);
    steps.add(
        new Explainable.Step(
            why.technique().word(), text + ".", Optional.of(picture.effect(links))));
  }
}
