package org.soleproof.backend.cover.proof;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.soleproof.backend.Halving;
import org.soleproof.cnf.CoverForm;
import org.soleproof.cnf.MalformedException;
import org.soleproof.model.Constraint;
import org.soleproof.model.Ints;
import org.soleproof.model.Model;
import org.soleproof.model.Permutation;
import org.soleproof.refutation.FormulaSymmetry;
import org.soleproof.refutation.HoleBudget;
import org.soleproof.refutation.ProofWriter;

/**
 * Finds the budgets of holes with which a search tree starts: one from area, and then {@link
 * Halving}s.
 */
final class HoleArguments {
  /** A symmetry, as it acts on variables and on items. */
  @SuppressWarnings("ArrayRecordComponent")
  private record CoverSymmetry(int[] variables, int[] items) {}

  @SuppressWarnings("ArrayRecordComponent")
  private record Step(CoverSymmetry motion, int[] half) {}

  private HoleArguments() {}

  /** Writes the arguments, and returns the budgets from the widest to the narrowest. */
  static List<HoleBudget> write(Model model, CoverForm form, ProofWriter out)
      throws MalformedException {
    int[] places = places(model, form);
    int[] needs = needs(form, places);
    List<HoleBudget> budgets = new ArrayList<>(List.of(HoleBudget.ofArea(form, places, needs)));
    out.list(numbers(places));
    out.list(numbers(needs));
    if (budgets.get(0).holes() > 0) {
      for (Step step : bestChain(places, motions(model, form))) {
        budgets.add(HoleBudget.halved(form, budgets, step.half(), step.motion().items()));
        out.line("h");
        out.list(numbers(step.half()));
        out.list(step.motion().variables());
      }
    }
    return budgets;
  }

  private static int[] numbers(int[] items) {
    return Arrays.stream(items).map(item -> item + 1).toArray();
  }

  /**
   * The items of the fill order. They are added to the model in that order, so they ascend in it.
   */
  private static int[] places(Model model, CoverForm form) {
    Set<Ints> ordered = new HashSet<>();
    for (int index : model.fillOrder().toArray()) {
      if (model.constraints().get(index) instanceof Constraint.Cardinality place
          && place.max() == 1) {
        ordered.add(place.literals().sorted());
      }
    }
    return IntStream.range(0, form.items().size())
        .filter(item -> ordered.contains(form.items().get(item).members()))
        .toArray();
  }

  /** Disjoint items that are no places, those that demand most first. */
  private static int[] needs(CoverForm form, int[] places) {
    List<Integer> candidates =
        IntStream.range(0, form.items().size())
            .filter(
                item -> form.items().get(item).min() > 0 && Arrays.binarySearch(places, item) < 0)
            .boxed()
            .sorted(Comparator.comparingInt(item -> -form.items().get(item).min()))
            .toList();
    var needs = new Ints.Builder();
    var used = new BitSet();
    for (int item : candidates) {
      Ints members = form.items().get(item).members();
      if (members.stream().noneMatch(used::get)) {
        members.stream().forEach(used::set);
        needs.add(item);
      }
    }
    return needs.toArray();
  }

  private static List<CoverSymmetry> motions(Model model, CoverForm form) {
    List<CoverSymmetry> motions = new ArrayList<>();
    for (Permutation symmetry : model.symmetries()) {
      int[] images = IntStream.rangeClosed(1, model.atomCount()).map(symmetry::imageOf).toArray();
      FormulaSymmetry.onItems(form, images)
          .ifPresent(items -> motions.add(new CoverSymmetry(images, items)));
    }
    return motions;
  }

  /**
   * The most halvings in a row; among equals, those whose halves come earliest in the fill order.
   */
  private static List<Step> bestChain(int[] region, List<CoverSymmetry> motions) {
    List<CoverSymmetry> keeping =
        motions.stream()
            .filter(
                motion ->
                    Arrays.stream(region)
                        .allMatch(place -> Arrays.binarySearch(region, motion.items()[place]) >= 0))
            .toList();
    List<Step> best = List.of();
    for (CoverSymmetry motion : keeping) {
      int[] half = Halving.of(motion.items(), Arrays.stream(region)).firstHalf();
      if (3 * half.length > region.length) {
        List<Step> chain = new ArrayList<>(List.of(new Step(motion, half)));
        chain.addAll(bestChain(half, keeping));
        if (chain.size() > best.size()
            || (chain.size() == best.size() && mean(half) < mean(best.get(0).half()))) {
          best = chain;
        }
      }
    }
    return best;
  }

  private static double mean(int[] places) {
    return Arrays.stream(places).average().orElse(0);
  }
}
