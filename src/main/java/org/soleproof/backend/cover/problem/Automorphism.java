package org.soleproof.backend.cover.problem;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.soleproof.model.Ints;
import org.soleproof.model.Permutation;

/**
 * A symmetry that has been checked to map a problem onto itself, and so solutions to solutions. The
 * engine prunes with no other kind.
 *
 * @param items for each item, the one that it becomes
 */
public record Automorphism(Permutation options, Ints items) {

  /**
   * Those of the problem's symmetries that are automorphisms. With the identity they form a group.
   */
  static List<Automorphism> allOf(Cover cover) {
    List<Automorphism> found = new ArrayList<>();
    if (cover.symmetries().isEmpty()) {
      return found;
    }
    Map<Item, List<Integer>> indexes = new HashMap<>();
    for (int index = 0; index < cover.items().size(); index++) {
      indexes.computeIfAbsent(cover.item(index), unused -> new ArrayList<>()).add(index);
    }
    int[] options = cover.options();
    for (Permutation symmetry : cover.symmetries()) {
      if (keepsOptions(cover, options, symmetry)) {
        itemImages(cover, symmetry, indexes)
            .ifPresent(items -> found.add(new Automorphism(symmetry, items)));
      }
    }
    return found;
  }

  private static boolean keepsOptions(Cover cover, int[] options, Permutation symmetry) {
    for (int option : options) {
      if (!cover.has(symmetry.imageOf(option))) {
        return false;
      }
    }
    for (int option : options) {
      int[] imageConflicts = cover.conflictsOf(symmetry.imageOf(option));
      for (int other : cover.conflictsOf(option)) {
        if (cover.has(other) && Arrays.binarySearch(imageConflicts, symmetry.imageOf(other)) < 0) {
          return false;
        }
      }
    }
    return true;
  }

  /**
   * Equal items are matched in order, so that the permutations of items compose as the symmetries
   * do.
   */
  private static Optional<Ints> itemImages(
      Cover cover, Permutation symmetry, Map<Item, List<Integer>> indexes) {
    int[] images = new int[cover.items().size()];
    for (var entry : indexes.entrySet()) {
      Item item = entry.getKey();
      List<Integer> targets =
          indexes.get(item.withMembers(item.members().map(symmetry::imageOf).sorted()));
      if (targets == null || targets.size() != entry.getValue().size()) {
        return Optional.empty();
      }
      for (int i = 0; i < targets.size(); i++) {
        images[entry.getValue().get(i)] = targets.get(i);
      }
    }
    return Optional.of(Ints.of(images));
  }

  public static List<Permutation> permutations(List<Automorphism> group) {
    return group.stream().map(Automorphism::options).toList();
  }
}
