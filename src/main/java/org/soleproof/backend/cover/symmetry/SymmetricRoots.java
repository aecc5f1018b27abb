package org.soleproof.backend.cover.symmetry;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.cover.problem.Automorphism;
import org.soleproof.backend.cover.problem.Cover;
import org.soleproof.backend.cover.search.Branch;
import org.soleproof.model.Ints;

/** Spends a problem's symmetry on the first options taken. */
public final class SymmetricRoots {
  /**
   * Pieces that lie in a mirror plane leave the mirror unspent, in ever more and ever smaller
   * branches.
   */
  private static final int MAX_REDUCTIONS = 64;

  /** A branch, and the symmetries other than the identity that map it onto itself. */
  private record Symmetric(Branch branch, List<Automorphism> group) {}

  private SymmetricRoots() {}

  /**
   * One branch of each orbit.
   *
   * @param requiredItems gives the live options of exclusive items that a branch must still cover
   */
  public static List<Branch> of(
      Cover cover, Function<Branch, Map<Integer, Ints>> requiredItems, Run run) throws Stopped {
    List<Branch> roots = new ArrayList<>();
    Deque<Symmetric> queue =
        new ArrayDeque<>(
            List.of(new Symmetric(new Branch(Ints.EMPTY, Ints.EMPTY, 1), cover.automorphisms())));
    for (int reductions = 0; !queue.isEmpty(); ) {
      run.checkpoint();
      Symmetric next = queue.remove();
      if (next.group().isEmpty() || reductions++ >= MAX_REDUCTIONS) {
        roots.add(next.branch());
      } else {
        queue.addAll(reduce(next.branch(), next.group(), requiredItems.apply(next.branch())));
      }
    }
    return List.copyOf(roots);
  }

  /**
   * Every solution has exactly one option on a required item. So under the symmetries that keep the
   * item, one option from each orbit can stand for the others, with those that keep it left to
   * spend.
   */
  private static List<Symmetric> reduce(
      Branch branch, List<Automorphism> group, Map<Integer, Ints> requiredItems) {
    List<Automorphism> keeping = List.of();
    Ints candidates = Ints.EMPTY;
    for (var entry : requiredItems.entrySet()) {
      int item = entry.getKey();
      List<Automorphism> stabiliser =
          group.stream().filter(symmetry -> symmetry.items().get(item) == item).toList();
      if (stabiliser.size() > keeping.size()
          || (stabiliser.size() == keeping.size() && entry.getValue().size() < candidates.size())) {
        keeping = stabiliser;
        candidates = entry.getValue();
      }
    }
    if (keeping.isEmpty()) {
      return List.of(new Symmetric(branch, keeping));
    }
    List<Symmetric> branches = new ArrayList<>();
    for (int option : candidates.toArray()) {
      if (keeping.stream().allMatch(symmetry -> symmetry.options().imageOf(option) >= option)) {
        List<Automorphism> left =
            keeping.stream()
                .filter(symmetry -> symmetry.options().imageOf(option) == option)
                .toList();
        int orbit = (keeping.size() + 1) / (left.size() + 1);
        branches.add(
            new Symmetric(
                new Branch(branch.taken().plus(option), Ints.EMPTY, branch.weight() * orbit),
                left));
      }
    }
    return branches;
  }
}
