package org.soleproof.family.grid.encoding;

import java.util.List;
import java.util.function.Consumer;
import org.soleproof.family.Advisable;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.geometry.Site;
import org.soleproof.model.Answer;
import org.soleproof.model.Model;
import org.soleproof.model.ModelBuilder;
import org.soleproof.result.Symmetry;

/** A puzzle's model, with the way back from its answers to marks. */
public final class GridModel {
  private final Model model;
  private final MarkVariables variables;

  /** Makes the model that the encoder states. */
  public GridModel(Sheet sheet, Consumer<Terms> encoder, Symmetry symmetry) {
    this(sheet, encoder, symmetry, true);
  }

  /** Likewise, with no {@linkplain Terms#narrowsBy narrowing}. */
  public static Model forClashes(Sheet sheet, Consumer<Terms> encoder) {
    return new GridModel(sheet, encoder, Symmetry.NONE, false).model;
  }

  private GridModel(Sheet sheet, Consumer<Terms> encoder, Symmetry symmetry, boolean narrows) {
    var builder = new ModelBuilder();
    variables = new MarkVariables(sheet, builder);
    encoder.accept(new Terms(sheet, builder, variables, narrows));
    sheet
        .symmetries(symmetry)
        .forEach(motion -> builder.addSymmetry(variables.permutation(motion)));
    model = builder.build();
  }

  public Model model() {
    return model;
  }

  public Filling decode(Answer answer) {
    return variables.decode(answer);
  }

  /** What it means that an atom of an answer variable is true. */
  public String legend(int atom) {
    return variables.legend(atom);
  }

  public List<Advisable.Slot> slots() {
    return variables.slots();
  }

  /** The atoms of the answer variables. */
  public List<Integer> atoms() {
    return variables.atoms();
  }

  /** The sites that one of the {@link #atoms} marks. */
  public List<Site> sitesOf(int atom) {
    return variables.sitesOf(atom);
  }

  /** The atom if it is true of these marks, and else its opposite. */
  public int literal(int atom, Filling marks) {
    return variables.isIn(atom, marks) ? atom : -atom;
  }

  /** What one of the {@link #atoms} puts on its sites, such as {@code digit 3}. */
  public String valueOf(int atom) {
    return variables.valueOf(atom);
  }
}
