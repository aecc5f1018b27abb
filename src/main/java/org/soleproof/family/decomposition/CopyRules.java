package org.soleproof.family.decomposition;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.soleproof.model.Ints;

/** The rule checker's test of a copy: it tries to pair the piece's edges with the copy's. */
final class CopyRules {
  private CopyRules() {}

  static boolean isImage(List<Ints> piece, List<Ints> copy, boolean fold) {
    return piece.size() == copy.size() && pairs(piece, copy, Map.of(), fold);
  }

  private static boolean pairs(
      List<Ints> piece, List<Ints> copy, Map<Integer, Integer> images, boolean fold) {
    if (piece.isEmpty()) {
      return true;
    }
    Ints next =
        Collections.max(
            piece,
            Comparator.comparingLong(edge -> edge.stream().filter(images::containsKey).count()));
    for (Ints edge : copy) {
      for (int way = 0; way < 2; way++) {
        Map<Integer, Integer> more = new HashMap<>(images);
        boolean fits = true;
        for (int end = 0; end < 2; end++) {
          Integer before = more.put(next.get(end), edge.get(end ^ way));
          fits &= before == null || before == edge.get(end ^ way);
        }
        if (fits
            && (fold || Set.copyOf(more.values()).size() == more.size())
            && pairs(without(piece, next), without(copy, edge), more, fold)) {
          return true;
        }
      }
    }
    return false;
  }

  private static List<Ints> without(List<Ints> edges, Ints gone) {
    return edges.stream().filter(edge -> !edge.equals(gone)).toList();
  }
}
