package org.soleproof.family.cnf;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.soleproof.family.MalformedSolution;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Label;
import org.soleproof.picture.LabelGrid;
import org.soleproof.picture.Pen;
import org.soleproof.picture.Polygon;
import org.soleproof.picture.Xy;
import org.soleproof.proof.Witness;
import org.soleproof.result.Solution;

/**
 * Values for the shown variables. As text, they are literals in rows of ten, as a SAT solver prints
 * them.
 */
record DimacsSolution(DimacsRules formula, HiddenValues hidden, BitSet trueOnes)
    implements Witness {
  private static final int ROW = 10;

  /** A picture of more would be too long for a page. Text has them all. */
  private static final int MOST_DRAWN = 500;

  static Witness read(DimacsRules formula, HiddenValues hidden, Solution view) {
    Set<String> words =
        view.grid().stream()
            .flatMap(row -> Stream.of(row.split(" ", -1)))
            .collect(Collectors.toSet());
    var trueOnes = new BitSet();
    for (int variable : formula.shown()) {
      trueOnes.set(variable, words.contains(String.valueOf(variable)));
    }
    var solution = new DimacsSolution(formula, hidden, trueOnes);
    return solution.view().equals(view)
        ? solution
        : new MalformedSolution(
            view, "it must have a literal for each shown variable, in order and ten to a row");
  }

  @Override
  public Optional<String> violation() {
    if (!formula.hidesAny()) {
      return formula.violation(trueOnes);
    }
    Optional<BitSet> whole = hidden.complete(trueOnes);
    return whole.isPresent()
        ? formula.violation(whole.get())
        : Optional.of("no values of the hidden variables make every clause true");
  }

  private int[] literals() {
    return Arrays.stream(formula.shown()).map(v -> trueOnes.get(v) ? v : -v).toArray();
  }

  @Override
  public Solution view() {
    int[] literals = literals();
    List<String> rows = new ArrayList<>();
    for (int from = 0; from < literals.length; from += ROW) {
      rows.add(
          Arrays.stream(literals, from, Math.min(literals.length, from + ROW))
              .mapToObj(String::valueOf)
              .collect(joining(" ")));
    }
    return new Solution(rows, Map.of(), Map.of());
  }

  @Override
  public Map<String, Boolean> contents() {
    Map<String, Boolean> contents = new LinkedHashMap<>();
    for (int variable : formula.shown()) {
      contents.put(spotOf(variable), trueOnes.get(variable));
    }
    return contents;
  }

  @Override
  public Drawing draw() {
    return drawing(literals());
  }

  /** A box for each literal. */
  static Drawing drawing(int[] literals) {
    Drawing drawing = Drawing.inPrint(page -> paint(literals, page));
    if (literals.length == 0) {
      drawing.key(List.of("No variable is shown."));
      return drawing;
    }
    LabelGrid panel =
        drawing.panel(
            "",
            LabelGrid.Arrangement.SQUARES,
            Math.min(ROW, literals.length),
            (literals.length + ROW - 1) / ROW);
    for (int i = 0; i < literals.length; i++) {
      panel.put(
          i % ROW,
          i / ROW,
          new Label(spotOf(literals[i]), String.valueOf(literals[i]), Label.UNSHADED));
    }
    return drawing;
  }

  private static void paint(int[] literals, Drawing page) {
    for (int i = 0; i < Math.min(literals.length, MOST_DRAWN); i++) {
      int row = i / ROW;
      Polygon box = Polygon.square(i % ROW, row);
      String text = String.valueOf(literals[i]);
      page.area(box, literals[i] < 0 ? Pen.GRID.filled(Pen.FAINT) : Pen.GRID);
      page.text(box.centre(), text, Drawing.sizeToFit(text, 0.4, 0.85), Pen.INK);
      page.spot(spotOf(literals[i]), box);
    }
    if (literals.length > MOST_DRAWN) {
      var below = new Xy(ROW / 2.0, (double) MOST_DRAWN / ROW + 0.5);
      page.text(below, "and " + (literals.length - MOST_DRAWN) + " more", 0.4, Pen.INK);
    }
  }

  private static String spotOf(int literal) {
    return "variable " + Math.abs(literal);
  }
}
