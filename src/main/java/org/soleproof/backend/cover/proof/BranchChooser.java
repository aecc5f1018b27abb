package org.soleproof.backend.cover.proof;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.soleproof.cnf.CoverForm;
import org.soleproof.refutation.HoleBudget;
import org.soleproof.refutation.PartialCover;
import org.soleproof.refutation.TreeWalk;

/**
 * Picks the item with the fewest cases, among those that must be met and the places where holes are
 * scarcest.
 */
final class BranchChooser {
  private final int[][] itemsOf;
  private final int[] required;
  private final int[][] regions;
  private final int[] openMembers;

  BranchChooser(CoverForm form, List<HoleBudget> budgets) {
    itemsOf = form.itemsByVariable();
    openMembers = new int[form.items().size()];
    required =
        IntStream.range(0, openMembers.length)
            .filter(item -> form.items().get(item).min() > 0)
            .toArray();
    regions = budgets.stream().map(HoleBudget::places).toArray(int[][]::new);
  }

  int choose(PartialCover position) {
    Arrays.fill(openMembers, 0);
    for (int i = 0; i < position.openCount(); i++) {
      for (int item : itemsOf[position.open(i)]) {
        openMembers[item]++;
      }
    }
    int best = TreeWalk.NO_ITEM;
    int fewest = Integer.MAX_VALUE;
    for (int region = regions.length - 1; region >= 0 && best == TreeWalk.NO_ITEM; region--) {
      for (int place : regions[region]) {
        // Leaving the place empty is one more case.
        if (openMembers[place] > 0 && openMembers[place] + 1 < fewest) {
          best = place;
          fewest = openMembers[place] + 1;
        }
      }
    }
    for (int item : required) {
      if (openMembers[item] < fewest && position.lacking(item) > 0) {
        best = item;
        fewest = openMembers[item];
      }
    }
    return best;
  }
}
