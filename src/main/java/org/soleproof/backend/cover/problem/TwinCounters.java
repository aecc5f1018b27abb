package org.soleproof.backend.cover.problem;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.soleproof.model.Ints;
import org.soleproof.stop.Deadline;

/**
 * A problem in which pieces that fit the same places are one, for counting. Which of them lies
 * where is then a multinomial, and their counts need not be remembered apart.
 *
 * @param factor how many solutions of the original each of its own stands for
 */
public record TwinCounters(Cover cover, BigInteger factor) {
  public static TwinCounters merged(Cover cover) {
    Map<Set<Ints>, List<Integer>> twins = new LinkedHashMap<>();
    // Looking costs time, and a piece that is used once gains little.
    boolean copies = cover.items().stream().anyMatch(item -> item.min() > 1);
    for (int index = cover.placeCount();
        copies && !cover.hasConflicts() && index < cover.items().size();
        index++) {
      Map<Ints, Ints.Builder> looks = looks(cover, index);
      if (looks.values().stream().map(Ints.Builder::size).distinct().count() == 1) {
        twins.computeIfAbsent(looks.keySet(), unused -> new ArrayList<>()).add(index);
      }
    }
    BitSet options = cover.optionSet();
    List<Item> items = new ArrayList<>(cover.items());
    BigInteger factor = BigInteger.ONE;
    for (List<Integer> alike : twins.values()) {
      int total = 0;
      for (int index : alike) {
        Item counter = cover.item(index);
        int ways = counter.members().size() / looks(cover, index).size();
        for (int copy = 1; copy <= counter.min(); copy++) {
          factor =
              factor
                  .multiply(BigInteger.valueOf((long) ++total * ways))
                  .divide(BigInteger.valueOf(copy));
        }
        counter.members().stream().forEach(options::clear);
      }
      looks(cover, alike.get(0)).values().forEach(same -> options.set(same.build().get(0)));
      items.set(
          alike.get(0),
          new Item(Item.Role.COUNTER, total, total, cover.item(alike.get(0)).members()));
    }
    twins.values().stream()
        .flatMap(alike -> alike.stream().skip(1))
        .sorted(Comparator.reverseOrder())
        .forEach(index -> items.remove((int) index));
    return options.equals(cover.optionSet())
        ? new TwinCounters(cover, BigInteger.ONE)
        : new TwinCounters(cover.with(options, items).withSymmetries(List.of()), factor);
  }

  /**
   * A counter's options by the places that they cover; none unless it is exact, and the only
   * counter of each.
   */
  private static Map<Ints, Ints.Builder> looks(Cover cover, int index) {
    Deadline.checkpoint();
    Item counter = cover.item(index);
    Map<Ints, Ints.Builder> looks = new HashMap<>();
    for (int option : counter.members().toArray()) {
      int area = cover.area(option);
      if (counter.min() != counter.max() || area == 0 || cover.itemsOf(option).length != area + 1) {
        return Map.of();
      }
      looks
          .computeIfAbsent(
              Ints.of(Arrays.copyOf(cover.itemsOf(option), area)), unused -> new Ints.Builder())
          .add(option);
    }
    return looks;
  }
}
