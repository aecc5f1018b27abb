package org.soleproof.family.packing.encoding;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.soleproof.family.packing.encoding.Placements.Kind;

/**
 * Which piece a symmetry turns each piece into, where several distinct pieces have the shape of its
 * image. Each rule treats both sides alike, so that a reflection done twice changes nothing.
 */
public enum MirrorTwins {
  /**
   * The most alike are paired first. The order of the list decides only between pieces that differ
   * in nothing but their names, and there any choice gives the same counts.
   */
  BY_COUNTS {
    @Override
    Map<Integer, Integer> pair(List<Integer> from, List<Integer> to, IntFunction<Kind> kindOf) {
      Comparator<Integer> order =
          Comparator.comparing(
              kindOf::apply,
              Comparator.comparingLong(Kind::min)
                  .thenComparingLong(Kind::max)
                  .thenComparing(kind -> kind.groups().toString())
                  .reversed());
      return pairWhereEqual(
          from.stream().sorted(order).toList(),
          to.stream().sorted(order).toList(),
          kindOf,
          List.of(
              kind -> List.of(kind.min(), kind.max(), kind.groups()),
              kind -> List.of(kind.min(), kind.max()),
              Kind::min,
              kind -> true));
    }
  },

  /** The rule of the encoder's version 1, kept to recheck its certificates. */
  AS_LISTED {
    @Override
    Map<Integer, Integer> pair(List<Integer> from, List<Integer> to, IntFunction<Kind> kindOf) {
      return pairWhereEqual(from, to, kindOf, List.of(Kind::max, kind -> true));
    }
  };

  /** For the atoms of one footprint, their images among the atoms of another. Some may get none. */
  abstract Map<Integer, Integer> pair(
      List<Integer> from, List<Integer> to, IntFunction<Kind> kindOf);

  private static Map<Integer, Integer> pairWhereEqual(
      List<Integer> from,
      List<Integer> to,
      IntFunction<Kind> kindOf,
      List<Function<Kind, Object>> traits) {
    Map<Integer, Integer> images = new HashMap<>();
    List<Integer> free = new ArrayList<>(to);
    for (Function<Kind, Object> trait : traits) {
      for (int atom : from) {
        for (int i = 0; i < free.size() && !images.containsKey(atom); i++) {
          if (trait.apply(kindOf.apply(atom)).equals(trait.apply(kindOf.apply(free.get(i))))) {
            images.put(atom, free.remove(i));
          }
        }
      }
    }
    return images;
  }
}
