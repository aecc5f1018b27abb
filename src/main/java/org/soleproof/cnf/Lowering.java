package org.soleproof.cnf;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.soleproof.model.Constraint;
import org.soleproof.model.Constraint.AllDifferent;
import org.soleproof.model.Constraint.Cardinality;
import org.soleproof.model.Constraint.Clause;
import org.soleproof.model.Constraint.Conflicts;
import org.soleproof.model.Constraint.Linear;
import org.soleproof.model.Constraint.Table;
import org.soleproof.model.Ints;
import org.soleproof.model.Model;
import org.soleproof.model.ModelBuilder;

/**
 * Restates constraints for a backend that lacks them. Answers stay exactly as they were.
 *
 * <p>The <em>basic</em> kinds are clause, cardinality, conflicts, all-different, linear and table.
 * Every backend that is general takes them, so they are never restated.
 *
 * <p>Atoms keep their numbers, and helpers follow them. While no clue is switched off, the old
 * variables determine every new helper but a judge's, so an enumerator finds no solution twice on
 * their account.
 */
public final class Lowering {
  private final ModelBuilder builder = new ModelBuilder();
  private final Predicate<Constraint> known;
  private final Restatements restatements;

  private Lowering(Model model, Predicate<Constraint> known) {
    this.known = known;
    restatements = new Restatements(model, new Definitions(model, builder));
  }

  /**
   * The model with only basic and known constraints: the same instance, if it has no others.
   *
   * <p>The parts of a constraint are put to the test too, so a loop may leave a {@code Connected}.
   * Parts that forbid something keep the clue's name, and those that only define a helper have
   * none. Symmetries stay, and so does the fill order of what is not restated.
   */
  public static Model to(Model model, Predicate<Constraint> known) {
    for (Constraint constraint : model.constraints()) {
      if (!isBasic(constraint) && !known.test(constraint)) {
        return new Lowering(model, known).lower(model);
      }
    }
    return model;
  }

  private static boolean isBasic(Constraint constraint) {
    return constraint instanceof Clause
        || constraint instanceof Cardinality
        || constraint instanceof Conflicts
        || constraint instanceof AllDifferent
        || constraint instanceof Linear
        || constraint instanceof Table;
  }

  private Model lower(Model model) {
    var ordered = new BitSet();
    model.fillOrder().stream().forEach(ordered::set);
    for (int index = 0; index < model.constraints().size(); index++) {
      Constraint constraint = model.constraints().get(index);
      if (ordered.get(index) && stays(constraint)) {
        builder.addInFillOrder(constraint);
      } else {
        post(model.clueName(index), constraint);
      }
    }
    model.symmetries().forEach(builder::addSymmetry);
    return builder.build();
  }

  private boolean stays(Constraint constraint) {
    return isBasic(constraint) || known.test(constraint);
  }

  private void post(Optional<String> clue, Constraint constraint) {
    if (stays(constraint)) {
      builder.add(clue, constraint);
      return;
    }
    List<Constraint> parts = restatements.of(constraint);
    if (parts.isEmpty() && clue.isPresent()) {
      // A clue that forbids nothing must still be among the model's clues.
      builder.add(clue, Cardinality.atMostOne(Ints.EMPTY));
    }
    parts.forEach(part -> post(clue, part));
  }
}
