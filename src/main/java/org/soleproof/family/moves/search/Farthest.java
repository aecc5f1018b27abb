package org.soleproof.family.moves.search;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.model.Ints;

/**
 * Of the states that can be reached, those that are farthest from a goal and still have a solution.
 *
 * @param state the first of them that the search finds
 * @param count how many there are
 */
@SuppressWarnings("ArrayRecordComponent") // A state is only handed on.
public record Farthest(long[] state, int count) {
  /** Empty if no goal can be reached. The space must be finite. */
  public static Optional<Farthest> in(StateSpace space, Run run) throws Stopped {
    var search = new StateSearch();
    search.explore(space, run, Integer.MAX_VALUE);
    var predecessors = new Predecessors(search, space, run, false);
    var layer = new BitSet();
    for (int state = 0; state < search.states(); state++) {
      layer.set(state, space.isGoal(search.state(state)));
    }
    var seen = (BitSet) layer.clone();
    int[] last = layer.stream().toArray();
    for (int[] now = last; now.length > 0; ) {
      last = now;
      var next = new Ints.Builder();
      for (int state : now) {
        run.checkpoint();
        for (int before : predecessors.of(state)) {
          if (!seen.get(before)) {
            seen.set(before);
            next.add(before);
          }
        }
      }
      now = next.toArray();
    }
    int count = last.length;
    return Arrays.stream(last).min().stream()
        .mapToObj(first -> new Farthest(search.state(first), count))
        .findFirst();
  }
}
