package org.soleproof.sweep.finds;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.soleproof.sweep.Catalogue;
import org.soleproof.sweep.Category;
import org.soleproof.sweep.Totals;
import org.soleproof.sweep.store.Store;

/**
 * What a store holds.
 *
 * @param sets how many different sets there are; each is tried on every board
 * @param boards by name, in order
 */
public record SweepSummary(
    long sets,
    Map<String, Totals> boards,
    Total uniqueOnAny,
    Total solvableOnAny,
    Total solvableOnAll) {
  public static SweepSummary of(Store store) {
    Catalogue catalogue = store.catalogue();
    Map<String, Totals> boards = new LinkedHashMap<>();
    for (int board = 0; board < store.sweep().boards().size(); board++) {
      boards.put(catalogue.boardName(board), store.tables().totals(board));
    }
    Total uniqueOnAny = Total.ZERO;
    Total solvableOnAny = Total.ZERO;
    Total solvableOnAll = Total.ZERO;
    for (var scan = new Scan(store); scan.next(); ) {
      int solvable = scan.boardsWhere(Category.SOLVABLE);
      int unknown = scan.boardsWhere(Category.UNKNOWN);
      uniqueOnAny =
          uniqueOnAny.plus(scan.length(), scan.boardsWhere(Category.UNIQUE) > 0, unknown > 0);
      solvableOnAny = solvableOnAny.plus(scan.length(), solvable > 0, unknown > 0);
      solvableOnAll =
          solvableOnAll.plus(
              scan.length(), solvable == boards.size(), solvable + unknown == boards.size());
    }
    return new SweepSummary(
        catalogue.subsets().count(),
        Collections.unmodifiableMap(boards),
        uniqueOnAny,
        solvableOnAny,
        solvableOnAll);
  }

  /** Over all boards, so that a set counts once for each. */
  public Totals totals() {
    return boards.values().stream().reduce(Totals.unknown(0), Totals::plus);
  }

  public boolean complete() {
    return totals().unknown() == 0;
  }
}
