package org.soleproof.family.latin.clue.region;

import java.util.Optional;
import org.soleproof.family.latin.clue.ClueLogic;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.model.Ints;

/** Encodes {@link FindRegions}. */
final class RegionTerms {
  private final Ints labels;
  private final int size;
  private final int regions;
  private final ClueTerms terms;
  private final ClueLogic logic;
  private final Cells cells;

  RegionTerms(Ints labels, int size, ClueTerms terms) {
    this.labels = labels;
    this.size = size;
    this.terms = terms;
    logic = terms.logic();
    cells = terms.grid().cells();
    regions = labels.size() / size;
  }

  void encode() {
    terms.scanSymbols(
        labels,
        0,
        (seen, position, label) ->
            label <= seen && label < regions && Math.max(seen, label + 1) * size > position
                ? Optional.of(Math.max(seen, label + 1))
                : Optional.empty(),
        seen -> true);
    Ints grid = cells.main().cells();
    for (int region = 0; region < regions; region++) {
      int label = region;
      Ints members = labels.map(cell -> logic.holds(cell, held -> held == label));
      logic.count(members, size, size);
      logic.connect(grid, members);
      for (int symbol : terms.grid().symbols().all().toArray()) {
        Ints places =
            grid.map(
                cell ->
                    logic.all(
                        Ints.of(members.get(cell), logic.holds(cell, held -> held == symbol))));
        logic.count(places, size == terms.grid().symbols().count() ? 1 : 0, 1);
      }
    }
  }
}
