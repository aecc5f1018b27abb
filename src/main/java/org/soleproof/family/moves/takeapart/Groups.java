package org.soleproof.family.moves.takeapart;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Which sets of an assembly's pieces may stay together. */
final class Groups {
  private final List<Body> bodies;

  Groups(List<Body> bodies) {
    this.bodies = bodies;
  }

  /** Whether these can stay together whatever else does, so that no search need try them. */
  boolean surelyTogether(long pieces) {
    Set<Integer> groups = groupingOf(Long.numberOfTrailingZeros(pieces)).copies().keySet();
    return groups.size() == 1
        && members(pieces)
            .allMatch(
                piece ->
                    piece.copies().keySet().equals(groups)
                        && piece.copies().values().iterator().next()
                            >= bodies.stream().filter(body -> body.grouping.equals(piece)).count());
  }

  /** Whether each set can be given a group, with no more copies of a piece than it allows. */
  boolean allow(List<Long> sets) {
    return allow(sets, new HashMap<>());
  }

  private boolean allow(List<Long> sets, Map<Integer, Long> taken) {
    if (sets.isEmpty()) {
      return true;
    }
    long set = sets.get(0);
    for (int group : groupingOf(Long.numberOfTrailingZeros(set)).copies().keySet()) {
      long before = taken.getOrDefault(group, 0L);
      taken.put(group, before | set);
      if (hasRoom(group, before | set) && allow(sets.subList(1, sets.size()), taken)) {
        return true;
      }
      taken.put(group, before);
    }
    return false;
  }

  private boolean hasRoom(int group, long pieces) {
    return members(pieces)
        .allMatch(
            piece ->
                members(pieces).filter(piece::equals).count()
                    <= piece.copies().getOrDefault(group, 0));
  }

  private Stream<Grouping> members(long pieces) {
    return BitSet.valueOf(new long[] {pieces}).stream().mapToObj(this::groupingOf);
  }

  private Grouping groupingOf(int piece) {
    return bodies.get(piece).grouping;
  }
}
