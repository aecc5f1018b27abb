package org.soleproof.family.moves.group;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.soleproof.diagram.Automorphisms;
import org.soleproof.family.Arguable;
import org.soleproof.picture.Numbers;

/** A puzzle that can be solved just if one permutation is a product of some others. */
public final class GroupArgument implements Arguable {
  /** With more points, only parity is tried. */
  public static final int MOST_POINTS = 128;

  /** A gap's tours are listed only among so many places. */
  private static final int MOST_PLACES = 1024;

  private final List<int[]> generators;
  private final int[] target;
  private final String moves;

  /** The words say what the generators are, such as {@code every move}. */
  private GroupArgument(List<int[]> generators, int[] target, String moves) {
    this.generators = generators;
    this.target = target;
    this.moves = moves;
  }

  /** For pieces that must get from where the start puts them to where the goal does. */
  public static GroupArgument ofMoves(List<int[]> generators, int[] start, int[] goal) {
    return new GroupArgument(
        generators, Automorphisms.compose(goal, Automorphisms.inverse(start)), "every move");
  }

  /**
   * For distinct pieces that slide into a single gap. Every tour of the gap is made of those that
   * leave a spanning tree by one edge.
   *
   * @param adjacency each place's neighbours
   * @param goals for each place but the gap, where its piece must go
   * @return empty if there are too many places
   */
  public static Optional<GroupArgument> ofGap(int[][] adjacency, Map<Integer, Integer> goals) {
    if (adjacency.length > MOST_PLACES) {
      return Optional.empty();
    }
    int all = IntStream.range(0, adjacency.length).sum();
    int gap = all - goals.keySet().stream().mapToInt(Integer::intValue).sum();
    int lastGap = all - goals.values().stream().mapToInt(Integer::intValue).sum();
    int[] target =
        IntStream.range(0, adjacency.length)
            .map(place -> goals.getOrDefault(place, lastGap))
            .toArray();
    int[][] walks = new int[target.length][];
    List<int[]> tours = new ArrayList<>();
    walks[gap] = IntStream.range(0, target.length).toArray();
    // A walk says where each place's piece lies once the gap has come along the tree.
    for (var open = new ArrayDeque<>(List.of(gap)); !open.isEmpty(); ) {
      int from = open.remove();
      for (int to : adjacency[from]) {
        int[] walk =
            Arrays.stream(walks[from])
                .map(place -> place == from ? to : place == to ? from : place)
                .toArray();
        if (walks[to] == null) {
          walks[to] = walk;
          open.add(to);
        } else if (from < to) {
          tours.add(Automorphisms.compose(Automorphisms.inverse(walks[to]), walk));
        }
      }
    }
    // If the gap cannot get there, the target moves it, which no tour does.
    int[] rest =
        walks[lastGap] == null
            ? target
            : Automorphisms.compose(Automorphisms.inverse(walks[lastGap]), target);
    return Optional.of(new GroupArgument(tours, rest, "every tour of the gap"));
  }

  /** The quick half of the argument. */
  public Optional<String> parity() {
    return !PermutationGroup.isEven(target)
            && generators.stream().allMatch(PermutationGroup::isEven)
        ? Optional.of(
            moves + " is an even permutation of the pieces, but the goal needs an odd one")
        : Optional.empty();
  }

  /** Whether there is a solution whenever {@link #argue} finds nothing against it. */
  public boolean decides() {
    return target.length <= MOST_POINTS;
  }

  @Override
  public Optional<String> argue() {
    if (!decides() || parity().isPresent()) {
      return parity();
    }
    var group = new PermutationGroup(target.length, generators);
    return group.contains(target)
        ? Optional.empty()
        : Optional.of(
            "the goal is not in the group of "
                + Numbers.counted(group.order(), "permutation")
                + " that the moves generate");
  }
}
