package org.soleproof.export;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.soleproof.cnf.Dimacs;
import org.soleproof.cnf.Formula;
import org.soleproof.family.Encoding;
import org.soleproof.model.Model;

/** A model as clauses, for any SAT solver. */
public final class DimacsFormat extends ModelFormat {
  @Override
  public String name() {
    return "dimacs";
  }

  @Override
  String write(List<String> notes, Encoding encoding) {
    Model model = encoding.model();
    var text = new StringBuilder();
    notes.forEach(note -> text.append(comment("c", note)));
    text.append(
        comment(
            "c", "Legend. A solution is told by these variables alone; all others are helpers."));
    answerAtoms(model)
        .forEach(atom -> text.append(comment("c", atom + " " + encoding.legend().apply(atom))));
    try {
      Dimacs.write(Formula.clauses(model, List.of()), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }
}
