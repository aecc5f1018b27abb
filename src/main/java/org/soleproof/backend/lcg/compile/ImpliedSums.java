package org.soleproof.backend.lcg.compile;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import org.soleproof.backend.lcg.core.CandidateTrail;
import org.soleproof.stop.Deadline;

/**
 * Adds and subtracts equations and houses, whose totals are known too, in search of sums that are
 * short or have an extreme total. Setters' innies and outies are such sums.
 *
 * <p>These are short vectors in the lattice that the equations span. Greedy walks with some noise
 * find them cheaply, since the inner products tell the length after every possible step.
 */
final class ImpliedSums {
  private static final int WALKS_PER_SOURCE = 8;
  private static final int LONGEST_WALK = 24;
  private static final double NOISE = 3;
  private static final int MOST_SOURCES = 400;

  /** Coefficients past this, as in a number of several digits, make nothing short. */
  private static final int LARGEST_COEFFICIENT = 3;

  /** A total that is off the middle by this share of a domain is worth one term less. */
  private static final double WORTH_A_TERM = 0.375;

  private static final double LONGEST_GUESS = 7;
  private static final double WORST_SCORE = 6.2;
  private static final double COST_PER_TERM = 0.08;

  /** The terms of all the sums that are kept, against the number of variables in the sources. */
  private static final double TERMS_PER_VARIABLE = 2.6;

  /** Equal sums have the same hash, which adds as they do. */
  private record Candidate(WeightedSum sum, long hash, double slowness)
      implements Comparable<Candidate> {
    double score() {
      return slowness + COST_PER_TERM * sum.terms().size();
    }

    @Override
    public int compareTo(Candidate other) {
      return Double.compare(score(), other.score());
    }
  }

  private final Distinctness distinctness;
  private final SplittableRandom random = new SplittableRandom(0);

  /** The equations and then the houses, without the variables that are decided. */
  private final List<WeightedSum> sources = new ArrayList<>();

  private final int firstHouse;
  private final int[] domains;
  private final int[][] products;
  private final long[] hashes;

  /** By source, how far its total is off the middle, in terms. */
  private final double[] deviations;

  private final Set<Long> seen = new HashSet<>();
  private final List<Candidate> found = new ArrayList<>();

  ImpliedSums(List<WeightedSum> equations, Distinctness distinctness, int[] candidates) {
    this.distinctness = distinctness;
    domains = new int[candidates.length];
    for (WeightedSum equation : equations) {
      addSource(equation.terms(), equation.min(), candidates);
    }
    firstHouse = sources.size();
    for (int[] house : distinctness.houses()) {
      List<WeightedSum.Term> terms = new ArrayList<>();
      for (int variable : house) {
        terms.add(new WeightedSum.Term(variable, house.length, 1));
      }
      addSource(terms, (long) house.length * (house.length - 1) / 2, candidates);
    }
    products = new int[sources.size()][sources.size()];
    hashes = new long[sources.size()];
    deviations = new double[sources.size()];
    measureSources();
  }

  private void addSource(List<WeightedSum.Term> terms, long total, int[] candidates) {
    List<WeightedSum.Term> open = new ArrayList<>();
    long left = total;
    for (WeightedSum.Term term : terms) {
      int set = candidates[term.variable()];
      if (Math.abs((long) term.coefficient()) > LARGEST_COEFFICIENT) {
        return;
      } else if (CandidateTrail.isSingle(set)) {
        left -= (long) term.coefficient() * Integer.numberOfTrailingZeros(set);
      } else {
        open.add(term);
        domains[term.variable()] = term.values();
      }
    }
    if (!open.isEmpty() && sources.size() < MOST_SOURCES) {
      sources.add(new WeightedSum(open, left, left));
    }
  }

  private void measureSources() {
    long[] codes = new long[domains.length];
    for (int variable = 0; variable < codes.length; variable++) {
      codes[variable] = random.nextLong();
    }
    long totalCode = random.nextLong();
    int[] own = new int[domains.length];
    for (int source = 0; source < hashes.length; source++) {
      double offMiddle = (double) sources.get(source).min();
      int span = 1;
      hashes[source] = totalCode * sources.get(source).min();
      for (WeightedSum.Term term : sources.get(source).terms()) {
        own[term.variable()] = term.coefficient();
        hashes[source] += codes[term.variable()] * term.coefficient();
        offMiddle -= term.coefficient() * (term.values() - 1) / 2.0;
        span = Math.max(span, term.values() - 1);
      }
      deviations[source] = offMiddle / (WORTH_A_TERM * span);
      for (int other = 0; other <= source; other++) {
        for (WeightedSum.Term term : sources.get(other).terms()) {
          products[source][other] += own[term.variable()] * term.coefficient();
        }
        products[other][source] = products[source][other];
      }
      for (WeightedSum.Term term : sources.get(source).terms()) {
        own[term.variable()] = 0;
      }
    }
  }

  List<WeightedSum> find() {
    Map<Long, Double> kept = new HashMap<>();
    seen.add(0L);
    for (int source = 0; source < hashes.length; source++) {
      seen.add(Math.abs(hashes[source]));
      kept.put(Math.abs(hashes[source]), sources.get(source).slowness(distinctness));
    }
    for (int walk = 0; walk < WALKS_PER_SOURCE * hashes.length; walk++) {
      Deadline.checkpoint();
      walkFrom(walk % hashes.length);
    }
    Collections.sort(found);
    double room = 0;
    for (int values : domains) {
      room += values == 0 ? 0 : TERMS_PER_VARIABLE;
    }
    List<WeightedSum> best = new ArrayList<>();
    for (Candidate candidate : found) {
      if (room > 0 && !isMadeOfTwo(candidate, kept)) {
        kept.put(Math.abs(candidate.hash), candidate.slowness);
        best.add(candidate.sum);
        room -= candidate.sum.terms().size();
      }
    }
    return best;
  }

  /** Whether two sums that are kept, and are no slower, add up to it. It would then add little. */
  private static boolean isMadeOfTwo(Candidate candidate, Map<Long, Double> kept) {
    double limit = candidate.slowness + 1e-6;
    for (Map.Entry<Long, Double> one : kept.entrySet()) {
      for (int sign = -1; sign <= 1 && one.getValue() <= limit; sign += 2) {
        Double other = kept.get(Math.abs(candidate.hash + sign * one.getKey()));
        if (other != null && other <= limit) {
          return true;
        }
      }
    }
    return false;
  }

  /** Each step takes a new source that cancels some of the sum so far. */
  private void walkFrom(int first) {
    int[] signs = new int[hashes.length];
    int[] overlaps = new int[hashes.length];
    int length = 0;
    double deviation = 0;
    long hash = 0;
    int source = first;
    for (int step = 0; step < LONGEST_WALK && source >= 0; step++) {
      int sign = overlaps[source] > 0 ? -1 : 1;
      signs[source] = sign;
      length += products[source][source] + 2 * sign * overlaps[source];
      deviation += sign * deviations[source];
      hash += sign * hashes[source];
      boolean holdsMostOfAHouse = false;
      for (int other = 0; other < overlaps.length; other++) {
        overlaps[other] += sign * products[source][other];
        holdsMostOfAHouse |=
            other >= firstHouse && 2 * Math.abs(overlaps[other]) > products[other][other];
      }
      if (!holdsMostOfAHouse
          && length - Math.abs(deviation) <= LONGEST_GUESS
          && seen.add(Math.abs(hash))) {
        consider(signs, hash);
      }
      source = nextSource(signs, overlaps, deviation, hash);
    }
  }

  private int nextSource(int[] signs, int[] overlaps, double deviation, long hash) {
    int best = -1;
    double least = Double.POSITIVE_INFINITY;
    for (int source = 0; source < signs.length; source++) {
      int sign = overlaps[source] > 0 ? -1 : 1;
      if (signs[source] == 0 && overlaps[source] != 0 && hash + sign * hashes[source] != 0) {
        double guess =
            products[source][source]
                - 2 * Math.abs(overlaps[source])
                - Math.abs(deviation + sign * deviations[source])
                + NOISE * random.nextDouble();
        best = guess < least ? source : best;
        least = Math.min(least, guess);
      }
    }
    return best;
  }

  private void consider(int[] signs, long hash) {
    int[] coefficients = new int[domains.length];
    long total = 0;
    for (int source = 0; source < signs.length; source++) {
      if (signs[source] != 0) {
        total += signs[source] * sources.get(source).min();
        for (WeightedSum.Term term : sources.get(source).terms()) {
          coefficients[term.variable()] += signs[source] * term.coefficient();
        }
      }
    }
    List<WeightedSum.Term> terms = new ArrayList<>();
    for (int variable = 0; variable < coefficients.length; variable++) {
      if (coefficients[variable] != 0) {
        terms.add(new WeightedSum.Term(variable, domains[variable], coefficients[variable]));
      }
    }
    var sum = new WeightedSum(terms, total, total);
    var candidate = new Candidate(sum, hash, sum.slowness(distinctness));
    if (candidate.score() <= WORST_SCORE) {
      found.add(candidate);
    }
  }
}
