package org.soleproof.backend.cover.problem;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.soleproof.model.Ints;
import org.soleproof.stop.Deadline;

/**
 * Strikes out options that no solution can use and items that say nothing. Solutions stay the same.
 */
public final class Simplifier {
  private Simplifier() {}

  /**
   * The simpler problem, or empty if there plainly is no solution. It must have no shareable place.
   */
  public static Optional<Cover> simplify(Cover original) {
    Cover cover = original;
    while (true) {
      BitSet usable = cover.optionSet();
      for (Item item : cover.items()) {
        Deadline.checkpoint();
        if (item.min() > Math.min(item.max(), item.members().size())) {
          return Optional.empty();
        }
        strikeOverfillers(item, usable);
        if (item.min() > 0) {
          strikeBlockers(cover, item, usable);
        }
      }
      if (usable.equals(cover.optionSet())) {
        break;
      }
      cover = cover.with(usable, cover.items());
    }
    List<Item> needed = new ArrayList<>();
    for (Item item : cover.items()) {
      Deadline.checkpoint();
      if (!isIdle(cover, item)) {
        needed.add(
            new Item(
                item.role(),
                item.min(),
                Math.min(item.max(), item.members().size()),
                item.members()));
      }
    }
    return Optional.of(cover.with(cover.optionSet(), needed));
  }

  private static void strikeOverfillers(Item item, BitSet usable) {
    Ints members = item.members();
    for (int i = item.max(); i < members.size(); i++) {
      if (members.get(i) == members.get(i - item.max())) {
        usable.clear(members.get(i));
      }
    }
  }

  /** What every member of a needed item covers is closed to all other options. */
  private static void strikeBlockers(Cover cover, Item needed, BitSet usable) {
    for (int index : cover.itemsOf(needed.members().get(0))) {
      Item other = cover.item(index);
      if (other.isExclusive()
          && other.members().size() > needed.members().size()
          && allCover(cover, needed, index)) {
        for (int option : other.members().toArray()) {
          if (!needed.members().sortedContains(option)) {
            usable.clear(option);
          }
        }
      }
    }
  }

  private static boolean allCover(Cover cover, Item item, int index) {
    for (int i = item.members().size() - 1; i >= 0; i--) {
      if (Arrays.binarySearch(cover.itemsOf(item.members().get(i)), index) < 0) {
        return false;
      }
    }
    return true;
  }

  private static boolean isIdle(Cover cover, Item item) {
    if (item.min() > 0) {
      return false;
    }
    if (item.isPlace() || item.members().isEmpty()) {
      return item.members().isEmpty();
    }
    return item.max() >= mostThatFit(cover, item) || liesWithinAPlace(cover, item);
  }

  /** An upper bound on the counter, from the room on the board. */
  private static long mostThatFit(Cover cover, Item counter) {
    Ints members = counter.members();
    long most = 0;
    int repeats = 0;
    for (int i = 0; i < members.size(); i++) {
      repeats = i > 0 && members.get(i) == members.get(i - 1) ? repeats + 1 : 1;
      int area = cover.area(members.get(i));
      most =
          Math.max(most, area == 0 ? members.size() : (long) repeats * cover.placeCount() / area);
    }
    return Math.min(most, members.size());
  }

  // No member overfills the counter alone, so if only one can be taken it is never overfilled.
  private static boolean liesWithinAPlace(Cover cover, Item counter) {
    for (int index : cover.itemsOf(counter.members().get(0))) {
      if (index < cover.placeCount() && allCover(cover, counter, index)) {
        return true;
      }
    }
    return false;
  }
}
