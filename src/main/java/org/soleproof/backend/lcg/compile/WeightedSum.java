package org.soleproof.backend.lcg.compile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.soleproof.backend.lcg.propagator.LinearBounds;
import org.soleproof.model.Ints;

/**
 * A sum of a network's variables, each from 0, times coefficients that are not 0.
 *
 * @param min the least that it may be
 */
record WeightedSum(List<Term> terms, long min, long max) {
  record Term(int variable, int values, int coefficient) {}

  /** The terms in groups of one coefficient and one domain, whose variables must differ. */
  List<LinearBounds.Group> groups(Distinctness distinctness) {
    List<LinearBounds.Group> groups = new ArrayList<>();
    Map<Long, Ints.Builder> alike = new LinkedHashMap<>();
    for (Term term : terms) {
      long key = (long) term.coefficient << Integer.SIZE | term.values;
      Ints.Builder members = alike.get(key);
      if (members == null) {
        members = new Ints.Builder();
        alike.put(key, members);
      }
      members.add(term.variable);
    }
    for (Map.Entry<Long, Ints.Builder> kind : alike.entrySet()) {
      int values = kind.getKey().intValue();
      for (int[] group : distinctness.partition(kind.getValue().toArray())) {
        // A larger group has no solution, which its own constraints will find.
        for (int start = 0; start < group.length; start += values) {
          int[] part = Arrays.copyOfRange(group, start, Math.min(group.length, start + values));
          groups.add(new LinearBounds.Group(Ints.of(part), values, kind.getKey() >> Integer.SIZE));
        }
      }
    }
    return groups;
  }

  /**
   * About how many of its variables must be decided before the bounds rule anything out. That is
   * all of them if the total is a middling one, and none if it is the least or the greatest.
   */
  double slowness(Distinctness distinctness) {
    double least = 0;
    double most = 0;
    double weight = 0;
    for (LinearBounds.Group group : groups(distinctness)) {
      int count = group.variables().size();
      double low = (double) group.coefficient() * count * (count - 1) / 2;
      double high = (double) group.coefficient() * count * (group.values() - 1) - low;
      least += Math.min(low, high);
      most += Math.max(low, high);
      weight += (double) Math.abs(group.coefficient()) * count;
    }
    return least == most ? weight : 2 * weight * Math.min(max - least, most - min) / (most - least);
  }
}
