package org.soleproof.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Restates a model's coloured items without helpers, so that an exact cover stays one.
 *
 * <p>An item between two places, each of which takes exactly one option, becomes two places for
 * each bit of its colours' numbers. One is covered by the first side's options that have the bit
 * and the second side's that lack it, and the other by the rest. Both are covered once just if the
 * bits agree. So a frontier holds the colours that face it, and a sieve or a proof tree strikes out
 * mismatches as it does overlaps.
 */
public final class ColouredItems {
  private final Set<Ints> places = new HashSet<>();
  private final Map<Integer, List<Ints>> placesByFirstAtom = new HashMap<>();

  private final Model model;
  private boolean listed;

  public ColouredItems(Model model) {
    this.model = model;
  }

  /** Few models need this. A clue may be switched off, so none counts as a place. */
  private void listPlaces() {
    for (int index = 0; index < model.constraints().size(); index++) {
      if (model.constraints().get(index) instanceof Constraint.Cardinality bounds
          && bounds.min() == 1
          && bounds.max() == 1
          && !bounds.literals().isEmpty()
          && model.clueName(index).isEmpty()) {
        Ints members = bounds.literals().sorted();
        if (places.add(members)) {
          placesByFirstAtom
              .computeIfAbsent(members.get(0), unused -> new ArrayList<>())
              .add(members);
        }
      }
    }
  }

  /** Constraints that say the same as the item, wherever the rest of the model holds. */
  public List<Constraint> restate(Constraint.Coloured item) {
    if (!listed) {
      listPlaces();
      listed = true;
    }
    Ints atoms = Ints.of(item.groups().stream().flatMapToInt(Ints::stream).sorted().toArray());
    for (Ints side :
        placesByFirstAtom.getOrDefault(atoms.isEmpty() ? 0 : atoms.get(0), List.of())) {
      Ints rest = Ints.of(atoms.stream().filter(atom -> !side.sortedContains(atom)).toArray());
      if (side.size() + rest.size() == atoms.size() && places.contains(rest)) {
        return byBits(item.groups(), side);
      }
    }
    return List.copyOf(Rewrites.byAtom(item));
  }

  private static List<Constraint> byBits(List<Ints> groups, Ints side) {
    List<Constraint> parts = new ArrayList<>();
    for (int bit = 1; bit < groups.size(); bit *= 2) {
      List<Ints.Builder> members = List.of(new Ints.Builder(), new Ints.Builder());
      for (int colour = 0; colour < groups.size(); colour++) {
        for (int atom : groups.get(colour).toArray()) {
          members.get(((colour & bit) == 0) == side.sortedContains(atom) ? 0 : 1).add(atom);
        }
      }
      members.forEach(place -> parts.add(Constraint.Cardinality.exactlyOne(place.build())));
    }
    return parts;
  }
}
