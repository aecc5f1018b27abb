package org.soleproof.family.moves.takeapart;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * The groups of one listed piece. Pieces of one group need not come apart from each other.
 *
 * @param piece tells listed pieces apart; copies have the same number
 * @param copies for each group, how many copies may be in it
 */
public record Grouping(int piece, Map<Integer, Integer> copies) {
  public static final Grouping NONE = new Grouping(-1, Map.of());

  public Grouping {
    copies = Collections.unmodifiableMap(new TreeMap<>(copies));
  }
}
