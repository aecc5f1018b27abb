package org.soleproof.backend.cover.sieve;

import org.soleproof.backend.Bits;
import org.soleproof.backend.cover.problem.AreaBudget;
import org.soleproof.backend.cover.problem.Cover;
import org.soleproof.backend.cover.problem.Item;
import org.soleproof.model.Ints;

/** A problem laid out for {@link SieveWalker}. All threads read it and none writes it. */
final class SieveProblem {
  final Cover cover;
  final AreaBudget budget;

  /** Every option, in the column of its own number. */
  final SieveTable whole;

  /** The options as a set of columns of that table. */
  final long[] options;

  /** For each option, its items that allow one member, and those that allow more. */
  final int[][] exclusiveItems;

  final int[][] wideItems;

  /** The exclusive items that must be covered, and the places that need not be, as masks. */
  final long[] required;

  final long[] optionalPlaces;

  /** The places that hold colours, as a mask. They only strike options out. */
  final long[] colours;

  /** The wide items that have a minimum. */
  final int[] quotas;

  final int[] min;
  final int[] max;
  final boolean hasConflicts;

  /** Whether so little area is spare that it pays to watch the places that may stay empty. */
  final boolean watchesHoles;

  /**
   * Whether only required items need branching on, and covering the last of them ends a solution.
   */
  final boolean suitsEndgame;

  /** For each option, the spare area that it uses up. */
  final int[] waste;

  SieveProblem(Cover cover, AreaBudget budget) {
    this.cover = cover;
    this.budget = budget;
    int items = cover.items().size();
    min = new int[items];
    max = new int[items];
    required = new long[items / Long.SIZE + 1];
    optionalPlaces = new long[required.length];
    colours = new long[required.length];
    var withQuota = new Ints.Builder();
    boolean anyOptional = false;
    for (int index = 0; index < items; index++) {
      Item item = cover.item(index);
      min[index] = item.min();
      max[index] = item.max();
      if (item.role() == Item.Role.COLOUR) {
        Bits.set(colours, index);
      } else if (item.min() > 0 && item.isExclusive()) {
        Bits.set(required, index);
      } else if (item.min() > 0) {
        withQuota.add(index);
      } else if (item.isPlace()) {
        Bits.set(optionalPlaces, index);
        anyOptional = true;
      }
    }
    quotas = withQuota.toArray();
    hasConflicts = cover.hasConflicts();
    watchesHoles = anyOptional && !hasConflicts && 4L * budget.spare() <= cover.placeCount();
    whole = new SieveTable(SieveTable.widthFor(cover.size()), items);
    exclusiveItems = new int[cover.size()][];
    wideItems = new int[cover.size()][];
    waste = new int[cover.size()];
    options = new long[whole.width];
    boolean allCoverRequired = true;
    for (int option : cover.options()) {
      Bits.set(options, option);
      allCoverRequired &= coversRequired(option);
      whole.put(option, option, cover.itemsOf(option));
      exclusiveItems[option] = itemsOf(option, false);
      wideItems[option] = itemsOf(option, true);
      waste[option] = cover.area(option) - budget.credit(option);
    }
    suitsEndgame = allCoverRequired && !hasConflicts;
  }

  /**
   * Adds an option to the counts of its wide items, or with a step of -1 takes it back.
   *
   * @return false if one of them is overfilled, as an option that counts twice can do
   */
  boolean count(int option, int[] used, int step) {
    boolean fits = true;
    for (int item : wideItems[option]) {
      used[item] += step;
      fits &= used[item] <= max[item];
    }
    return fits;
  }

  boolean meetsQuotas(int[] used) {
    for (int item : quotas) {
      if (used[item] < min[item]) {
        return false;
      }
    }
    return true;
  }

  private boolean coversRequired(int option) {
    for (int item : cover.itemsOf(option)) {
      if (Bits.get(required, item)) {
        return true;
      }
    }
    return false;
  }

  private int[] itemsOf(int option, boolean wide) {
    var items = new Ints.Builder();
    for (int item : cover.itemsOf(option)) {
      if ((max[item] > 1) == wide) {
        items.add(item);
      }
    }
    return items.toArray();
  }

  /** How many of some items are not colours. */
  int countPlain(long[] items) {
    int count = 0;
    for (int word = 0; word < items.length; word++) {
      count += Long.bitCount(items[word] & ~colours[word]);
    }
    return count;
  }
}
