package org.soleproof.family.latin.clue.general;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;
import org.soleproof.family.latin.clue.ClueDetail;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.model.Ints;

/**
 * The pairs of symbols that two cells may hold, under a name.
 *
 * @param pairs of indexes
 */
public record PairTable(String name, Set<Ints> pairs) implements ClueDetail {
  public PairTable {
    pairs = Collections.unmodifiableSet(new LinkedHashSet<>(pairs));
  }

  @Override
  public String text(LatinGrid grid) {
    return name;
  }
}
