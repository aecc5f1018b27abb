package org.soleproof.backend.cover.problem;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.soleproof.model.Ints;

/**
 * How many places a solution can leave empty. Each counter that must be reached claims some area
 * for every unit of its minimum, never more than its members cover. What is not claimed is spare,
 * and a search that has wasted more than that can turn back.
 */
public final class AreaBudget {
  /** A counter that may exceed its minimum. It claims {@code area} for each unit still missing. */
  public record Reservation(int item, int min, int area) {}

  private final int[] credit;
  private final List<Reservation> rangedClaims = new ArrayList<>();
  private final int spare;
  private final boolean exact;
  private final boolean satisfiable;

  public AreaBudget(Cover cover) {
    int[] unclaimed = new int[cover.size()];
    Arrays.setAll(unclaimed, cover::area);
    credit = new int[cover.size()];
    long left = cover.placeCount();
    for (int index : neededCountersLargestFirst(cover)) {
      Item counter = cover.item(index);
      int area = leastPerUnit(counter.members(), unclaimed);
      boolean ranged = counter.min() < counter.max();
      for (int option : counter.members().toArray()) {
        unclaimed[option] -= area;
        credit[option] += ranged ? 0 : area;
      }
      if (!ranged) {
        left -= (long) area * counter.min();
      } else if (area > 0) {
        rangedClaims.add(new Reservation(index, counter.min(), area));
      }
    }
    spare = (int) Math.max(left, -1);
    exact = Arrays.stream(cover.options()).allMatch(option -> credit[option] == cover.area(option));
    long optional =
        cover.items().stream().filter(item -> item.isPlace() && item.min() == 0).count();
    satisfiable = spare >= 0 && !(exact && spare > optional);
  }

  private static List<Integer> neededCountersLargestFirst(Cover cover) {
    List<Integer> counters = new ArrayList<>();
    for (int index = cover.placeCount(); index < cover.items().size(); index++) {
      if (cover.item(index).min() > 0) {
        counters.add(index);
      }
    }
    counters.sort((a, b) -> cover.item(b).members().size() - cover.item(a).members().size());
    return counters;
  }

  private static int leastPerUnit(Ints members, int[] area) {
    int least = Integer.MAX_VALUE;
    int units = 0;
    for (int i = 0; i < members.size(); i++) {
      units = i > 0 && members.get(i) == members.get(i - 1) ? units + 1 : 1;
      least = Math.min(least, area[members.get(i)] / units);
    }
    return least;
  }

  /** The places beyond those claimed by counters with one allowed value. */
  public int spare() {
    return spare;
  }

  /**
   * How much of those counters' claim the option settles. The rest of its area is spent from the
   * spare.
   */
  public int credit(int option) {
    return credit[option];
  }

  public List<Reservation> rangedClaims() {
    return rangedClaims;
  }

  /** Whether every solution leaves exactly {@link #spare} places empty. */
  public boolean isExact() {
    return exact;
  }

  /** False if the areas alone rule out every solution. */
  public boolean isSatisfiable() {
    return satisfiable;
  }
}
