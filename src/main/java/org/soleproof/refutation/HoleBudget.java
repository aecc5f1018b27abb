package org.soleproof.refutation;

import java.util.BitSet;
import java.util.List;
import org.soleproof.cnf.CoverForm;
import org.soleproof.cnf.MalformedException;

/**
 * At most {@code holes} of the places, which are indexes of items, have no true member. Budgets
 * come only from the two arguments here, which check their own premises.
 */
public final class HoleBudget {
  private final BitSet places;
  private final long holes;

  private HoleBudget(BitSet places, long holes) {
    this.places = places;
    this.holes = holes;
  }

  public int[] places() {
    return places.stream().toArray();
  }

  public long holes() {
    return holes;
  }

  /**
   * The argument from area. Each place takes at most one true variable. The needs have no member in
   * common, and each takes its minimum of members. So they cover at least a certain number of
   * places, and only the rest can be holes.
   */
  public static HoleBudget ofArea(CoverForm form, int[] places, int[] needs)
      throws MalformedException {
    BitSet region = itemSet(form, places);
    int[] area = new int[form.formula().variables() + 1];
    for (int place : region.stream().toArray()) {
      CoverForm.Bound item = form.items().get(place);
      require(item.max() <= 1, "a place can be covered twice");
      item.members().stream().forEach(member -> area[member]++);
    }
    long holes = region.cardinality();
    var counted = new BitSet();
    for (int need : itemSet(form, needs).stream().toArray()) {
      CoverForm.Bound item = form.items().get(need);
      require(item.members().stream().noneMatch(counted::get), "two needs have a member in common");
      item.members().stream().forEach(counted::set);
      holes -=
          (long) item.min() * item.members().stream().map(member -> area[member]).min().orElse(0);
    }
    return new HoleBudget(region, holes);
  }

  /**
   * The argument from symmetry. It keeps the places of every budget so far, and maps a part of the
   * last one's onto another part. So if a solution has over half of those holes in the first part,
   * one of its images has fewer there, and it is enough to refute that.
   *
   * @param symmetry from {@link FormulaSymmetry#onItems}
   */
  public static HoleBudget halved(
      CoverForm form, List<HoleBudget> earlier, int[] part, int[] symmetry)
      throws MalformedException {
    for (HoleBudget budget : earlier) {
      require(budget.isKeptBy(symmetry), "a symmetry moves the places of an earlier budget");
    }
    HoleBudget last = earlier.get(earlier.size() - 1);
    BitSet half = itemSet(form, part);
    require(
        half.stream().allMatch(place -> last.places.get(place) && !half.get(symmetry[place])),
        "a half lies outside its whole, or meets its own image");
    return new HoleBudget(half, Math.floorDiv(last.holes, 2));
  }

  public boolean isKeptBy(int[] symmetry) {
    return places.stream().allMatch(place -> places.get(symmetry[place]));
  }

  private static BitSet itemSet(CoverForm form, int[] items) throws MalformedException {
    var set = new BitSet();
    for (int item : items) {
      require(
          item >= 0 && item < form.items().size(), "a budget names an item that does not exist");
      set.set(item);
    }
    return set;
  }

  private static void require(boolean premise, String otherwise) throws MalformedException {
    if (!premise) {
      throw new MalformedException(otherwise);
    }
  }
}
