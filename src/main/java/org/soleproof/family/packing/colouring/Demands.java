package org.soleproof.family.packing.colouring;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.soleproof.family.packing.encoding.DualSites;
import org.soleproof.family.packing.encoding.DualSites.DualSite;
import org.soleproof.family.packing.encoding.Placements;
import org.soleproof.family.packing.rules.Packing;
import org.soleproof.model.Ints;
import org.soleproof.stop.Deadline;

/**
 * What every solution of a packing must meet, though it may have to meet more: no site is taken
 * twice, the required ones are taken, and each kind of piece is laid a number of times in its
 * range.
 */
record Demands(Packing packing, List<DualSite> sites, List<Stock> supplies) {
  /** A kind of piece, with the sites that it takes in each way to lay it. It has at least one. */
  record Stock(long min, long max, List<Ints> ways) {}

  /** Empty if pieces may share sites, or one that is needed cannot be laid. */
  static Optional<Demands> of(Placements placements) {
    return DualSites.withFixedPieces(placements).flatMap(sites -> of(placements, sites));
  }

  private static Optional<Demands> of(Placements placements, List<DualSite> sites) {
    var taken = new Ints.Builder[placements.all().size() + 1];
    Arrays.setAll(taken, atom -> new Ints.Builder());
    for (int site = 0; site < sites.size(); site++) {
      Deadline.checkpoint();
      for (int atom : sites.get(site).users().toArray()) {
        taken[atom].add(site);
      }
    }
    List<Stock> supplies = new ArrayList<>();
    long leastArea = 0;
    for (Placements.Kind kind : placements.kinds()) {
      supplies.add(new Stock(kind.min(), kind.max(), new ArrayList<>()));
      leastArea += kind.min() * kind.first().shape().size();
    }
    for (int atom = 1; atom < taken.length; atom++) {
      // A placement that a fixed piece rules out has no sites.
      if (taken[atom].size() > 0) {
        supplies.get(placements.ofAtom(atom).kind()).ways().add(taken[atom].build());
      }
    }
    supplies.removeIf(supply -> supply.min() == 0 && supply.ways().isEmpty());
    if (supplies.stream().anyMatch(supply -> supply.ways().isEmpty())) {
      return Optional.empty();
    }
    Packing packing = placements.packing();
    boolean full = packing.touch() == Packing.Touch.ANY && leastArea >= placements.cells().size();
    return Optional.of(
        new Demands(
            packing,
            sites.stream()
                .map(site -> new DualSite(site.position(), site.required() || full, site.users()))
                .toList(),
            supplies));
  }
}
