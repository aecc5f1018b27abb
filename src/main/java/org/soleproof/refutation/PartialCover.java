package org.soleproof.refutation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.soleproof.cnf.CoverForm;

/**
 * A node of a search tree: some variables are taken (true), some are open, and the rest are false.
 * Taking a variable makes the other members of each item that is then full false.
 */
public final class PartialCover {
  public static final int MAX_ITEMS = 8192;
  private static final int MAX_MASK_WORDS = 1 << 24;

  /** One node on the way from the root. Sets of items are bit masks. */
  private final class Level {
    int[] open = new int[0];
    int size;
    int taken;
    final long[] covered = new long[words];
    final long[] full = new long[words];

    /** The items that have a taken or an open member. */
    final long[] reachable = new long[words];
  }

  private final CoverForm form;
  private final int words;
  private final long[] masks;
  private final long[] exclusive;
  private final long[] required;
  private final long[][] regions;
  private final long[] holesAllowed;

  /** The items that a bit cannot keep track of, as they want or allow several members. */
  private final int[] counted;

  private final int[] counts;
  private final List<Level> levels = new ArrayList<>();
  private Level level;
  private int depth;

  /** Whether the masks of a formula are small enough. */
  public static boolean canHold(CoverForm form) {
    return form.items().size() <= MAX_ITEMS
        && (form.formula().variables() + 1L) * wordsFor(form) <= MAX_MASK_WORDS;
  }

  private static int wordsFor(CoverForm form) {
    return form.items().size() / Long.SIZE + 1;
  }

  /** The root. */
  public PartialCover(CoverForm form, List<HoleBudget> budgets) {
    this.form = form;
    words = wordsFor(form);
    int[][] itemsOf = form.itemsByVariable();
    masks = new long[itemsOf.length * words];
    for (int variable = 1; variable < itemsOf.length; variable++) {
      System.arraycopy(mask(itemsOf[variable]), 0, masks, variable * words, words);
    }
    exclusive = mask(itemsWhere(item -> item.max() == 1));
    required = mask(itemsWhere(item -> item.min() > 0));
    counted =
        itemsWhere(
            item ->
                item.min() > 1
                    || item.max() < 0
                    || (item.max() > 1 && item.max() < item.members().size()));
    counts = new int[form.items().size()];
    regions = budgets.stream().map(budget -> mask(budget.places())).toArray(long[][]::new);
    holesAllowed = budgets.stream().mapToLong(HoleBudget::holes).toArray();
    level = new Level();
    levels.add(level);
    System.arraycopy(mask(itemsWhere(item -> item.max() <= 0)), 0, level.full, 0, words);
    keepFitting(IntStream.range(1, itemsOf.length).toArray(), itemsOf.length - 1);
  }

  private int[] itemsWhere(Predicate<CoverForm.Bound> test) {
    return IntStream.range(0, form.items().size())
        .filter(i -> test.test(form.items().get(i)))
        .toArray();
  }

  private long[] mask(int[] items) {
    long[] mask = new long[words];
    for (int item : items) {
      mask[item >> 6] |= 1L << item;
    }
    return mask;
  }

  /** The number of variables taken. */
  public int depth() {
    return depth;
  }

  /** The variables taken, in order. */
  public IntStream taken() {
    return IntStream.rangeClosed(1, depth).map(i -> levels.get(i).taken);
  }

  public int openCount() {
    return level.size;
  }

  public int open(int index) {
    return level.open[index];
  }

  /** Whether an item has a taken member. */
  public boolean isCovered(int item) {
    return (level.covered[item >> 6] & (1L << item)) != 0;
  }

  /** How many more members an item must have. */
  public int lacking(int item) {
    int min = form.items().get(item).min();
    return min > 1 ? min - counts[item] : isCovered(item) ? 0 : min;
  }

  private boolean isIn(int variable, int item) {
    return (masks[variable * words + (item >> 6)] & (1L << item)) != 0;
  }

  /**
   * Whether an item cannot reach its minimum, or more places are out of reach than a budget allows.
   */
  boolean isDead() {
    if (unreachable(required) > 0) {
      return true;
    }
    for (int i = 0; i < regions.length; i++) {
      if (unreachable(regions[i]) > holesAllowed[i]) {
        return true;
      }
    }
    for (int item : counted) {
      int lacking = lacking(item);
      for (int i = 0; i < level.size && lacking > 0; i++) {
        lacking -= isIn(level.open[i], item) ? 1 : 0;
      }
      if (lacking > 0 || form.items().get(item).max() < 0) {
        return true;
      }
    }
    return false;
  }

  private int unreachable(long[] items) {
    int count = 0;
    for (int word = 0; word < words; word++) {
      count += Long.bitCount(items[word] & ~level.reachable[word]);
    }
    return count;
  }

  /** With nothing open and nothing dead, whether the remaining constraints hold too. */
  boolean isSolution() {
    var isTrue = new BitSet();
    taken().forEach(isTrue::set);
    return form.others().stream().allMatch(other -> form.formula().holds(other, isTrue::get));
  }

  /**
   * Moves the open members of an item to the end of the open variables, the least last, and says
   * how many they are. For no item, that is the least open variable alone.
   */
  int gather(int item) {
    int[] open = level.open;
    int least =
        item == TreeWalk.NO_ITEM ? Arrays.stream(open, 0, level.size).min().orElseThrow() : 0;
    int start = level.size;
    for (int i = level.size - 1; i >= 0; i--) {
      int variable = open[i];
      if (item == TreeWalk.NO_ITEM ? variable == least : isIn(variable, item)) {
        open[i] = open[--start];
        open[start] = -variable;
      }
    }
    Arrays.sort(open, start, level.size);
    for (int i = start; i < level.size; i++) {
      open[i] = -open[i];
    }
    return level.size - start;
  }

  /** Takes the last open variable. After {@link #undo}, it is false. */
  void takeLast() {
    Level parent = level;
    int variable = parent.open[--parent.size];
    if (++depth == levels.size()) {
      levels.add(new Level());
    }
    level = levels.get(depth);
    level.taken = variable;
    for (int word = 0; word < words; word++) {
      long mask = masks[variable * words + word];
      level.covered[word] = parent.covered[word] | mask;
      level.full[word] = parent.full[word] | (mask & exclusive[word]);
    }
    for (int item : counted) {
      if (isIn(variable, item) && ++counts[item] == form.items().get(item).max()) {
        level.full[item >> 6] |= 1L << item;
      }
    }
    keepFitting(parent.open, parent.size);
  }

  void undo() {
    for (int item : counted) {
      counts[item] -= isIn(level.taken, item) ? 1 : 0;
    }
    level = levels.get(--depth);
  }

  /** Notes what is out of reach now that some variables have been tried and are false. */
  void refresh() {
    keepFitting(level.open, level.size);
  }

  /** Opens those of the variables that are in no full item. Nearly all the time is spent here. */
  private void keepFitting(int[] variables, int count) {
    if (level.open.length < count) {
      level.open = new int[count];
    }
    int[] open = level.open;
    long[] full = level.full;
    int size = 0;
    for (int i = 0; i < count; i++) {
      int variable = variables[i];
      long clash = 0;
      for (int word = 0; word < words; word++) {
        clash |= masks[variable * words + word] & full[word];
      }
      open[size] = variable;
      size += clash == 0 ? 1 : 0;
    }
    level.size = size;
    for (int word = 0; word < words; word++) {
      long reachable = level.covered[word];
      for (int i = 0; i < size; i++) {
        reachable |= masks[open[i] * words + word];
      }
      level.reachable[word] = reachable;
    }
  }
}
