package org.soleproof.family.moves.search;

import java.util.Arrays;
import java.util.stream.LongStream;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;

/** The states of a finished search from which one move leads to a given one. */
final class Predecessors {
  private final StateSearch search;
  private final StateSpace space;

  /** Where moves cannot be taken back: each as its target and its source in one word, ascending. */
  private final long[] moves;

  /** With {@code shortestOnly}, it may leave out the moves that lie on no shortest solution. */
  Predecessors(StateSearch search, StateSpace space, Run run, boolean shortestOnly) throws Stopped {
    this.search = search;
    this.space = space;
    search.indexAll();
    LongStream.Builder found = LongStream.builder();
    int[] layers = search.layers();
    for (int layer = 0;
        !space.isReversible() && layer < (shortestOnly ? search.shortest() : layers.length - 1);
        layer++) {
      for (int state = layers[layer]; state < layers[layer + 1]; state++) {
        run.checkpoint();
        for (int next : search.neighbours(space, state)) {
          if (!shortestOnly || next >= layers[layer + 1]) {
            found.add(((long) next << Integer.SIZE) | state);
          }
        }
      }
    }
    moves = found.build().toArray();
    Arrays.sort(moves);
  }

  /** Ascending. */
  int[] of(int state) throws Stopped {
    if (space.isReversible()) {
      return search.neighbours(space, state);
    }
    return Arrays.stream(moves, firstTo(state), firstTo(state + 1))
        .mapToInt(move -> (int) move)
        .toArray();
  }

  private int firstTo(int state) {
    int index = Arrays.binarySearch(moves, (long) state << Integer.SIZE);
    return index < 0 ? -index - 1 : index;
  }
}
