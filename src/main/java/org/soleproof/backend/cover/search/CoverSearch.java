package org.soleproof.backend.cover.search;

import java.util.List;
import java.util.Optional;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.cover.problem.Cover;

/**
 * An exhaustive search of one plain problem, as branches that threads can walk independently.
 *
 * @param <B> a branch
 */
public interface CoverSearch<B> {
  /** The branches that together hold every solution, or one of each orbit with weights to match. */
  List<B> roots();

  /** How many branches it is worth splitting the roots into. */
  int branchesWanted();

  Walker<B> newWalker();

  /** One thread's working memory. */
  interface Walker<B> {
    /** Smaller branches with the same solutions, or empty if this one cannot be split. */
    Optional<List<B>> split(B branch);

    void walk(B branch, SolutionSink sink) throws Stopped;
  }

  /** Makes the search for a simplified problem. */
  @FunctionalInterface
  interface Factory {
    CoverSearch<?> create(Cover cover, Run run) throws Stopped;

    /** The same, for a search that is only sampled, and must leave room for another. */
    default CoverSearch<?> createForSampling(Cover cover, Run run) throws Stopped {
      return create(cover, run);
    }

    /** A smaller problem with the same solutions, made once before the symmetries are studied. */
    default Cover prepare(Cover cover, Run run) throws Stopped {
      return cover;
    }
  }
}
