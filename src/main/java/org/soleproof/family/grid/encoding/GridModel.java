package org.soleproof.family.grid.encoding;

import java.util.List;
import java.util.function.Consumer;
import org.soleproof.family.Advisable;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Sheet;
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
    var builder = new ModelBuilder();
    variables = new MarkVariables(sheet, builder);
    encoder.accept(new Terms(sheet, builder, variables));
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
}
