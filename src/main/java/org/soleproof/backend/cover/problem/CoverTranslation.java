package org.soleproof.backend.cover.problem;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.soleproof.model.ColouredItems;
import org.soleproof.model.Constraint;
import org.soleproof.model.Constraint.AllDifferent;
import org.soleproof.model.Constraint.Cardinality;
import org.soleproof.model.Constraint.Clause;
import org.soleproof.model.Constraint.Coloured;
import org.soleproof.model.Constraint.Conflicts;
import org.soleproof.model.Constraint.Overlaps;
import org.soleproof.model.Ints;
import org.soleproof.model.Model;
import org.soleproof.model.Rewrites;
import org.soleproof.model.Variable;
import org.soleproof.stop.Deadline;

/** Reads a model as a cover problem, with one option for each atom. */
public final class CoverTranslation {
  /** A weighted sum becomes a counter that lists each atom as often as it weighs. */
  private static final int MOST_REPEATS = 1 << 22;

  private final List<Item> items = new ArrayList<>();
  private final Map<Integer, Ints.Builder> conflicts = new HashMap<>();
  private int shares;

  private final ColouredItems colouredItems;

  private CoverTranslation(Model model) {
    colouredItems = new ColouredItems(model);
  }

  public static boolean supports(Model model) {
    int overlaps = 0;
    for (Constraint constraint : model.constraints()) {
      if (!supports(constraint)) {
        return false;
      }
      overlaps += constraint instanceof Overlaps ? 1 : 0;
    }
    return overlaps <= 1 && !model.hasHelpers();
  }

  private static boolean supports(Constraint constraint) {
    if (constraint instanceof Cardinality cardinality) {
      return allSigned(cardinality.literals(), 1);
    }
    if (constraint instanceof Clause clause) {
      return allSigned(clause.literals(), 1) || allSigned(clause.literals(), -1);
    }
    if (constraint instanceof AllDifferent different) {
      return different.variables().stream().noneMatch(Variable::isBoolean);
    }
    if (constraint instanceof Constraint.Linear sum) {
      return allSigned(sum.coefficients(), 1)
          && sum.coefficients().stream().asLongStream().sum() <= MOST_REPEATS
          && sum.variables().stream().allMatch(Variable::isBoolean);
    }
    return constraint instanceof Conflicts
        || constraint instanceof Overlaps
        || constraint instanceof Coloured;
  }

  private static boolean allSigned(Ints literals, int sign) {
    for (int i = 0; i < literals.size(); i++) {
      if (Integer.signum(literals.get(i)) != sign) {
        return false;
      }
    }
    return true;
  }

  public static Cover of(Model model) {
    var translation = new CoverTranslation(model);
    var ordered = new BitSet();
    for (int index : model.fillOrder().toArray()) {
      translation.add(model.constraints().get(index), Item.Role.PLACE);
      ordered.set(index);
    }
    for (int index = ordered.nextClearBit(0);
        index < model.constraints().size();
        index = ordered.nextClearBit(index + 1)) {
      translation.add(model.constraints().get(index), Item.Role.COUNTER);
    }
    for (Variable variable : model.variables()) {
      if (!variable.isBoolean()) {
        translation.add(Cardinality.exactlyOne(variable.valueLiterals()), Item.Role.COUNTER);
      }
    }
    var options = new BitSet();
    options.set(1, model.atomCount() + 1);
    return new Cover(
        options,
        translation.items,
        translation.conflictLists(model.atomCount() + 1),
        translation.shares,
        model.symmetries());
  }

  private void add(Constraint constraint, Item.Role role) {
    Deadline.checkpoint();
    if (constraint instanceof Cardinality bounds) {
      items.add(
          new Item(
              bounds.max() == 1 ? role : Item.Role.COUNTER,
              Math.max(bounds.min(), 0),
              bounds.max(),
              bounds.literals().sorted()));
    } else if (constraint instanceof Clause clause) {
      Ints atoms = Ints.of(clause.literals().stream().map(Math::abs).distinct().toArray());
      boolean positive = allSigned(clause.literals(), 1);
      add(
          new Cardinality(atoms, positive ? 1 : 0, atoms.size() - (positive ? 0 : 1)),
          Item.Role.COUNTER);
    } else if (constraint instanceof AllDifferent different) {
      Rewrites.byValue(different).forEach(part -> add(part, role));
    } else if (constraint instanceof Constraint.Linear sum) {
      var members = new Ints.Builder();
      for (int i = 0; i < sum.variables().size(); i++) {
        for (int repeat = 0; repeat < sum.coefficients().get(i); repeat++) {
          members.add(sum.variables().get(i).firstAtom());
        }
      }
      items.add(
          new Item(Item.Role.COUNTER, Math.max(sum.min(), 0), sum.max(), members.build().sorted()));
    } else if (constraint instanceof Overlaps overlaps) {
      shares = overlaps.count();
      overlaps
          .groups()
          .forEach(group -> items.add(new Item(Item.Role.SHAREABLE, 0, 1, group.sorted())));
    } else if (constraint instanceof Coloured item) {

      colouredItems
          .restate(item)
          .forEach(part -> add(part, role == Item.Role.PLACE ? Item.Role.COLOUR : role));
    } else if (constraint instanceof Conflicts pairs) {
      for (int other : pairs.others().toArray()) {
        conflicts.computeIfAbsent(pairs.atom(), unused -> new Ints.Builder()).add(other);
        conflicts.computeIfAbsent(other, unused -> new Ints.Builder()).add(pairs.atom());
      }
    } else {
      throw new IllegalArgumentException("not a cover constraint: " + constraint.getClass());
    }
  }

  private int[][] conflictLists(int size) {
    int[][] lists = new int[size][];
    Arrays.fill(lists, new int[0]);
    conflicts.forEach(
        (atom, others) -> {
          Deadline.checkpoint();
          lists[atom] = others.build().stream().sorted().distinct().toArray();
        });
    return lists;
  }
}
