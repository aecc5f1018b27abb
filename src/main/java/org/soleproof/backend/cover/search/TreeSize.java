package org.soleproof.backend.cover.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;

/** Guesses how many nodes a search has. */
public final class TreeSize {
  private static final int SAMPLE = 16;
  private static final int MAX_SAMPLED_DEPTH = 200;

  private TreeSize() {}

  /**
   * Follows a few random branches down together and multiplies the mean number of children at each
   * level. That is Knuth's estimate with a population. On lopsided trees it comes out low.
   *
   * @param enough it stops once it is past this
   */
  public static <B> double of(CoverSearch<B> search, double enough, Run run) throws Stopped {
    CoverSearch.Walker<B> walker = search.newWalker();
    var random = new Random(0);
    List<B> level = new ArrayList<>(search.roots());
    double width = level.size();
    double nodes = width;
    for (int depth = 0; depth < MAX_SAMPLED_DEPTH && !level.isEmpty() && nodes <= enough; depth++) {
      Collections.shuffle(level, random);
      List<B> sample = level.subList(0, Math.min(SAMPLE, level.size()));
      List<B> children = new ArrayList<>();
      for (B branch : sample) {
        run.checkpoint();
        walker.split(branch).ifPresent(children::addAll);
      }
      width *= (double) children.size() / sample.size();
      nodes += width;
      level = children;
    }
    return nodes;
  }
}
