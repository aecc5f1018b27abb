package org.soleproof.family.configuration.game;

import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.diagram.Automorphisms;
import org.soleproof.diagram.Colouring;
import org.soleproof.diagram.Diagram;
import org.soleproof.model.Ints;

/**
 * Turns a position by an automorphism, so that symmetric ones mostly come out the same. It goes
 * down the stabiliser chain and brings the most distinctive word to each link, at a cost that does
 * not depend on the size of the group. Ties may keep two symmetric positions apart, which costs
 * only time.
 */
final class StandardForm {
  private static final long MINE = Colouring.mix(1);
  private static final long THEIRS = Colouring.mix(2);

  private final int[][] lines;
  private final int[] linkNodes;
  private final int[][][] transversals;
  private final long[] colours;
  private final long[] between;
  private int[] source;
  private int[] nextSource;

  /** The result of the last {@link #turn}. */
  long turnedMine;

  long turnedTheirs;

  StandardForm(Diagram board, Run run) throws Stopped {
    Automorphisms group = Automorphisms.of(board, Ints.EMPTY, run);
    lines = board.lines().stream().map(Ints::toArray).toArray(int[][]::new);
    linkNodes = group.links().stream().mapToInt(Automorphisms.Link::node).toArray();
    transversals =
        group.links().stream()
            .map(link -> group.transversal(link).toArray(int[][]::new))
            .toArray(int[][][]::new);
    colours = new long[board.size()];
    between = new long[board.size()];
    source = new int[board.size()];
    nextSource = new int[board.size()];
  }

  boolean isNeeded() {
    return linkNodes.length > 0;
  }

  void turn(long mine, long theirs) {
    colour(mine, theirs);
    for (int link = 0; link < linkNodes.length; link++) {
      int node = linkNodes[link];
      int[] best = transversals[link][0];
      for (int[] step : transversals[link]) {
        best = colours[source[step[node]]] < colours[source[best[node]]] ? step : best;
      }
      int[] previous = source;
      for (int word = 0; word < previous.length; word++) {
        nextSource[word] = previous[best[word]];
      }
      source = nextSource;
      nextSource = previous;
    }
    turnedMine = 0;
    turnedTheirs = 0;
    for (int word = 0; word < source.length; word++) {
      turnedMine |= (mine >>> source[word] & 1) << word;
      turnedTheirs |= (theirs >>> source[word] & 1) << word;
    }
  }

  private void colour(long mine, long theirs) {
    for (int word = 0; word < colours.length; word++) {
      colours[word] = (mine >>> word & 1) * MINE + (theirs >>> word & 1) * THEIRS;
      source[word] = word;
    }
    Colouring.refine(lines, colours, between);
    Colouring.refine(lines, between, colours);
    // Claimed words come first: early on they are the few that differ from the rest.
    for (int word = 0; word < colours.length; word++) {
      colours[word] = colours[word] >>> 1 | ((mine | theirs) >>> word) << (Long.SIZE - 1);
    }
  }
}
