package org.soleproof.family.cnf;

import java.util.List;
import java.util.function.Consumer;
import org.soleproof.document.Mapping;
import org.soleproof.document.Place;
import org.soleproof.document.Scalar;
import org.soleproof.family.Family;
import org.soleproof.family.Puzzle;

/** A formula inside a design file, where it can have a name and a credit. */
public final class CnfFamily implements Family {
  static final String NAME = "cnf";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<String> keys() {
    return List.of("formula");
  }

  @Override
  public Puzzle read(Mapping design, Consumer<String> warnings) {
    Scalar formula = design.require("formula").scalar("formula");
    if (formula.style() == Scalar.Style.FOLDED || formula.style() == Scalar.Style.PLAIN) {
      // Joined into one line, the clauses after a comment would become part of it.
      throw formula.place().error("write 'formula: |', and the formula's lines below it");
    }
    Place first = formula.place().below(formula.style() == Scalar.Style.BLOCK ? 1 : 0);
    return new DimacsPuzzle(DimacsReader.read(formula.text(), first, warnings));
  }
}
