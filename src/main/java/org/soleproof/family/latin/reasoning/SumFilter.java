package org.soleproof.family.latin.reasoning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.soleproof.model.Constraint;
import org.soleproof.model.Ints;
import org.soleproof.model.Variable;

/**
 * A weighted sum lies in a range. Cells of one weight that see each other form a group, which takes
 * a set of different values. Values are counted from 0 here, like the bits of the marks.
 */
final class SumFilter implements MarkFilter {

  /** Groups keep a bit for each set of values, so with more values they are small or none. */
  private static final int FEW_VALUES = 10;

  private static final int MOST_VALUES = 16;
  private static final int SMALL_GROUP = 4;

  private record Addend(Ints cells, int weight) {}

  private final Ints scope;
  private final List<Addend> groups = new ArrayList<>();
  private final long least;
  private final long most;

  SumFilter(Constraint.Linear sum, Sight sight) {
    scope = Ints.of(sum.variables().stream().mapToInt(Variable::index).toArray());
    long shift = 0;
    for (int i = 0; i < scope.size(); i++) {
      Variable variable = sum.variables().get(i);
      shift += (long) sum.coefficients().get(i) * variable.min();
      int values = variable.max() - variable.min() + 1;
      join(
          variable.index(),
          sum.coefficients().get(i),
          values <= FEW_VALUES ? values : values <= MOST_VALUES ? SMALL_GROUP : 1,
          sight);
    }
    least = sum.min() - shift;
    most = sum.max() - shift;
  }

  private void join(int cell, int weight, int largest, Sight sight) {
    for (int i = 0; i < groups.size(); i++) {
      Addend group = groups.get(i);
      if (group.weight() == weight
          && group.cells().size() < largest
          && group.cells().stream().allMatch(other -> sight.sees(cell, other))) {
        groups.set(i, new Addend(group.cells().plus(cell), weight));
        return;
      }
    }
    groups.add(new Addend(Ints.of(cell), weight));
  }

  @Override
  public Ints scope() {
    return scope;
  }

  /** It is if all its cells form one group, as in a killer cage. */
  @Override
  public boolean isExact() {
    return groups.size() == 1;
  }

  /** The sets of values that the one group of an exact sum can take. */
  Ints combinations(int[] marks) {
    Addend group = groups.get(0);
    return Ints.of(
        prefixes(group.cells(), marks).stream()
            .filter(set -> Integer.bitCount(set) == scope.size())
            .filter(
                set ->
                    least <= (long) group.weight() * total(set)
                        && (long) group.weight() * total(set) <= most)
            .toArray());
  }

  @Override
  public boolean narrow(int[] marks) {
    BitSet[] sets = new BitSet[groups.size()];
    BitSet[] totals = new BitSet[groups.size()];
    for (int i = 0; i < totals.length; i++) {
      Ints cells = groups.get(i).cells();
      if (cells.size() == 1) {
        totals[i] = BitSet.valueOf(new long[] {marks[cells.get(0)]});
      } else {
        sets[i] = prefixes(cells, marks);
        totals[i] = new BitSet();
        for (int set = 0; set >= 0; set = sets[i].nextSetBit(set + 1)) {
          if (Integer.bitCount(set) == cells.size()) {
            totals[i].set(total(set));
          }
        }
      }
      if (totals[i].isEmpty()) {
        return false;
      }
    }
    if (!keepFitting(totals)) {
      return false;
    }
    for (int i = 0; i < totals.length; i++) {
      Ints cells = groups.get(i).cells();
      if (cells.size() == 1) {
        marks[cells.get(0)] = (int) totals[i].toLongArray()[0];
      } else {
        keepCandidates(cells, sets[i], totals[i], marks);
      }
    }
    return true;
  }

  private static int total(int set) {
    int total = 0;
    for (int left = set; left != 0; left &= left - 1) {
      total += SmallSets.first(left);
    }
    return total;
  }

  /** The sets of values that the first cells can take, for any number of first cells. */
  private static BitSet prefixes(Ints cells, int[] marks) {
    var sets = new BitSet();
    sets.set(0);
    for (int set = 0; set >= 0; set = sets.nextSetBit(set + 1)) {
      int filled = Integer.bitCount(set);
      for (int left = filled < cells.size() ? marks[cells.get(filled)] & ~set : 0;
          left != 0;
          left &= left - 1) {
        sets.set(set | Integer.lowestOneBit(left));
      }
    }
    return sets;
  }

  private static void keepCandidates(Ints cells, BitSet sets, BitSet totals, int[] marks) {
    int[] kept = new int[cells.size()];
    for (int set = sets.length() - 1; set >= 0; set = sets.previousSetBit(set - 1)) {
      int filled = Integer.bitCount(set);
      if (filled == cells.size()) {
        sets.set(set, totals.get(total(set)));
      } else {
        int onward = 0;
        for (int left = marks[cells.get(filled)] & ~set; left != 0; left &= left - 1) {
          onward |= sets.get(set | Integer.lowestOneBit(left)) ? Integer.lowestOneBit(left) : 0;
        }
        kept[filled] |= onward;
        sets.set(set, onward != 0);
      }
    }
    MarkFilter.restore(marks, cells, kept);
  }

  /** Keeps those of each group's totals that the others can complete, or with much slack, reach. */
  private boolean keepFitting(BitSet[] totals) {
    long[] floors = new long[totals.length];
    long[] spans = new long[totals.length];
    long floor = 0;
    long span = 0;
    for (int i = 0; i < totals.length; i++) {
      long first = (long) groups.get(i).weight() * totals[i].nextSetBit(0);
      long last = (long) groups.get(i).weight() * (totals[i].length() - 1);
      floors[i] = Math.min(first, last);
      spans[i] = Math.abs(last - first);
      floor += floors[i];
      span += spans[i];
    }
    long low = Math.max(0, least - floor);
    long high = Math.min(span, most - floor);
    if (low > high) {
      return false;
    }
    if (high < Long.SIZE - 1) {
      return keepReaching(totals, floors, (int) low, (int) high);
    }
    for (int i = 0; i < totals.length; i++) {
      for (int total : totals[i].stream().toArray()) {
        long rise = (long) groups.get(i).weight() * total - floors[i];
        totals[i].set(total, rise <= high && rise + span - spans[i] >= low);
      }
    }
    return Arrays.stream(totals).noneMatch(BitSet::isEmpty);
  }

  /** Sets of partial sums, above the groups' floors, are the bits of longs. */
  private boolean keepReaching(BitSet[] totals, long[] floors, int low, int high) {
    long[] before = new long[totals.length + 1];
    before[0] = 1;
    for (int i = 0; i < totals.length - 1; i++) {
      for (int total = totals[i].nextSetBit(0);
          total >= 0;
          total = totals[i].nextSetBit(total + 1)) {
        long rise = (long) groups.get(i).weight() * total - floors[i];
        before[i + 1] |= rise > high ? 0 : before[i] << rise;
      }
    }
    long wanted = (2L << high) - (1L << low);
    for (int i = totals.length - 1; i >= 0; i--) {
      long earlier = 0;
      for (int total = totals[i].nextSetBit(0);
          total >= 0;
          total = totals[i].nextSetBit(total + 1)) {
        long rise = (long) groups.get(i).weight() * total - floors[i];
        long fitting = rise > high ? 0 : (wanted >>> rise) & before[i];
        totals[i].set(total, fitting != 0);
        earlier |= fitting;
      }
      wanted = earlier;
    }
    return wanted != 0;
  }
}
