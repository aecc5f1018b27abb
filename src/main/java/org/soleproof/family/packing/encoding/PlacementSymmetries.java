package org.soleproof.family.packing.encoding;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.soleproof.family.packing.encoding.Placements.Placement;
import org.soleproof.model.Ints;
import org.soleproof.model.Permutation;
import org.soleproof.result.Symmetry;

/** What the board's symmetries do to the placements. */
public final class PlacementSymmetries {
  private final Placements placements;
  private final MirrorTwins twins;

  /**
   * By footprint, the atoms that have it. There are several only where congruent pieces are
   * distinct.
   */
  private final Map<Ints, List<Integer>> atoms = new LinkedHashMap<>();

  private PlacementSymmetries(Placements placements, Ints identity, MirrorTwins twins) {
    this.twins = twins;
    this.placements = placements;
    for (int atom = 1; atom <= placements.all().size(); atom++) {
      atoms.computeIfAbsent(footprint(atom, identity), unused -> new ArrayList<>(1)).add(atom);
    }
  }

  /** One permutation of the atoms for each symmetry but the identity. */
  public static List<Permutation> of(Placements placements, Symmetry convention) {
    return of(placements, BoardSymmetries.of(placements, convention), MirrorTwins.BY_COUNTS);
  }

  public static List<Permutation> of(
      Placements placements, List<Ints> symmetries, MirrorTwins twins) {
    if (symmetries.size() == 1) {
      return List.of();
    }
    var maker = new PlacementSymmetries(placements, symmetries.get(0), twins);
    Map<Ints, Permutation> known = new HashMap<>();
    List<Permutation> permutations = new ArrayList<>();
    for (Ints cells : symmetries.subList(1, symmetries.size())) {
      Permutation permutation = known.get(cells);
      if (permutation == null) {
        permutation = maker.permutation(cells);
        learnProducts(cells, permutation, known);
      }
      permutations.add(permutation);
    }
    return permutations;
  }

  /**
   * Composing is far quicker than looking footprints up, and as good if one of the two has an image
   * for every atom.
   */
  private static void learnProducts(
      Ints cells, Permutation permutation, Map<Ints, Permutation> known) {
    boolean total = isTotal(permutation);
    for (var earlier : Map.copyOf(known).entrySet()) {
      Ints product = earlier.getKey().map(cells::get);
      if (!known.containsKey(product) && (total || isTotal(earlier.getValue()))) {
        known.put(product, new Permutation(earlier.getValue().images().map(permutation::imageOf)));
      }
    }
    known.put(cells, permutation);
  }

  private static boolean isTotal(Permutation permutation) {
    for (int atom = 1; atom < permutation.images().size(); atom++) {
      if (permutation.imageOf(atom) == Permutation.NO_IMAGE) {
        return false;
      }
    }
    return true;
  }

  private Permutation permutation(Ints cellImages) {
    int[] images = new int[placements.all().size() + 1];
    for (List<Integer> from : atoms.values()) {
      List<Integer> to = atoms.getOrDefault(footprint(from.get(0), cellImages), List.of());
      if (from.size() == 1 && to.size() == 1) {
        images[from.get(0)] = to.get(0);
      } else {
        twins.pair(from, to, this::kindOf).forEach((atom, image) -> images[atom] = image);
      }
    }
    return new Permutation(Ints.of(images));
  }

  private Placements.Kind kindOf(int atom) {
    return placements.kinds().get(placements.ofAtom(atom).kind());
  }

  /** The moved cells with their colours. */
  private Ints footprint(int atom, Ints cellImages) {
    Placement placement = placements.ofAtom(atom);
    int[] cells = new int[placement.cells().size()];
    for (int i = 0; i < cells.length; i++) {
      cells[i] =
          cellImages.get(placement.cells().get(i)) << Character.SIZE
              | placement.colours().charAt(i);
    }
    Arrays.sort(cells);
    return Ints.of(cells);
  }
}
