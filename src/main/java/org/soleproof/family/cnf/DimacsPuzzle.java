package org.soleproof.family.cnf;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.soleproof.family.Drawable;
import org.soleproof.family.Encoding;
import org.soleproof.family.StructuredPuzzle;
import org.soleproof.model.Answer;
import org.soleproof.model.Constraint.Clause;
import org.soleproof.model.Ints;
import org.soleproof.model.ModelBuilder;
import org.soleproof.picture.Drawing;
import org.soleproof.proof.Witness;
import org.soleproof.result.Solution;
import org.soleproof.result.Symmetry;

/** A formula as a puzzle. Its variable <i>n</i> is atom <i>n</i> of the model. */
record DimacsPuzzle(DimacsRules formula, HiddenValues hidden)
    implements StructuredPuzzle, Drawable {
  DimacsPuzzle(DimacsRules formula) {
    this(formula, new HiddenValues(formula));
  }

  @Override
  public Symmetry defaultSymmetry() {
    return Symmetry.NONE;
  }

  @Override
  public String convention(Symmetry symmetry) {
    return formula.hidesAny()
        ? "Solutions count as different if they differ in a shown variable ("
            + formula.shown().length
            + " of "
            + formula.variables()
            + ")."
        : "Solutions count as different if they differ in any variable.";
  }

  @Override
  public List<String> encodings() {
    return List.of("clauses");
  }

  @Override
  public Encoding encode(String name, Symmetry symmetry) {
    var builder = new ModelBuilder();
    for (int variable = 1; variable <= formula.variables(); variable++) {
      builder.variable(0, 1, formula.shows(variable));
    }
    for (DimacsRules.Stated clause : formula.clauses()) {
      builder.add(new Clause(Ints.of(clause.literals)));
    }
    return Encoding.of(builder.build(), this::decode, atom -> "variable " + atom + " is true");
  }

  private Witness decode(Answer answer) {
    var trueOnes = new BitSet();
    answer.atoms().stream().forEach(trueOnes::set);
    return new DimacsSolution(formula, hidden, trueOnes);
  }

  @Override
  public Witness read(Solution view) {
    return DimacsSolution.read(formula, hidden, view);
  }

  @Override
  public Optional<String> obstacle() {
    return Optional.empty();
  }

  @Override
  public List<String> rules() {
    return List.of(
        "Make each variable true or false, so that every clause of the formula has a true literal.",
        "The formula's variables number "
            + formula.variables()
            + ", and its clauses "
            + formula.clauses().size()
            + ".");
  }

  @Override
  public Drawing drawPuzzle() {
    return DimacsSolution.drawing(formula.shown());
  }
}
