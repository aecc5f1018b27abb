package org.soleproof.family.latin.reasoning;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.soleproof.model.Ints;

/** The filters that need no table of their own. */
final class PlainFilters {
  private PlainFilters() {}

  /** From {@code least} to {@code most} of the variables take one of their wanted values. */
  record Counting(Ints scope, Ints wanted, int least, int most) implements MarkFilter {
    @Override
    public boolean narrow(int[] marks) {
      int sure = 0;
      int possible = 0;
      for (int i = 0; i < scope.size(); i++) {
        sure += (marks[scope.get(i)] & ~wanted.get(i)) == 0 ? 1 : 0;
        possible += (marks[scope.get(i)] & wanted.get(i)) != 0 ? 1 : 0;
      }
      if (sure > most || possible < least) {
        return false;
      }
      for (int i = 0; i < scope.size() && (sure == most || possible == least); i++) {
        int kept = marks[scope.get(i)] & (possible == least ? wanted.get(i) : ~wanted.get(i));
        marks[scope.get(i)] = kept == 0 ? marks[scope.get(i)] : kept;
      }
      return true;
    }

    @Override
    public boolean isCostly() {
      return false;
    }
  }

  /** Two variables, with the second's values that go with each of the first's. */
  record Partners(Ints scope, Ints partners) implements MarkFilter {
    @Override
    public boolean narrow(int[] marks) {
      int firsts = 0;
      int seconds = 0;
      for (int left = marks[scope.get(0)]; left != 0; left &= left - 1) {
        int own = partners.get(SmallSets.first(left)) & marks[scope.get(1)];
        firsts |= own == 0 ? 0 : Integer.lowestOneBit(left);
        seconds |= own;
      }
      marks[scope.get(0)] = firsts;
      marks[scope.get(1)] = seconds;
      return firsts != 0;
    }

    @Override
    public boolean isExact() {
      return true;
    }

    @Override
    public boolean isCostly() {
      return false;
    }
  }

  /** All the parts hold. */
  record AllParts(Ints scope, List<MarkFilter> parts) implements MarkFilter {
    static MarkFilter of(List<MarkFilter> parts) {
      return parts.size() == 1 ? parts.get(0) : new AllParts(MarkFilter.scopeOf(parts), parts);
    }

    @Override
    public boolean narrow(int[] marks) {
      for (int before = -1, now = candidates(marks); now != before; now = candidates(marks)) {
        before = now;
        for (MarkFilter part : parts) {
          if (!part.narrow(marks)) {
            return false;
          }
        }
      }
      return true;
    }

    private int candidates(int[] marks) {
      int count = 0;
      for (int i = 0; i < scope.size(); i++) {
        count += Integer.bitCount(marks[scope.get(i)]);
      }
      return count;
    }
  }

  /** Some case holds, so a candidate goes if every case removes it. */
  record AnyCase(Ints scope, List<MarkFilter> cases) implements MarkFilter {
    @Override
    public boolean narrow(int[] marks) {
      int[] saved = MarkFilter.save(marks, scope);
      int[] kept = new int[saved.length];
      boolean possible = false;
      for (MarkFilter option : cases) {
        if (option.narrow(marks)) {
          possible = true;
          for (int i = 0; i < kept.length; i++) {
            kept[i] |= marks[scope.get(i)];
          }
        }
        MarkFilter.restore(marks, scope, saved);
      }
      MarkFilter.restore(marks, scope, kept);
      return possible;
    }
  }

  /** The variables that take a wanted value form one area, so none that is cut off can. */
  record OneArea(Ints scope, Ints wanted, List<Ints> neighbours) implements MarkFilter {
    @Override
    public boolean narrow(int[] marks) {
      var reached = new BitSet();
      Deque<Integer> open = new ArrayDeque<>();
      IntStream.range(0, scope.size())
          .filter(i -> (marks[scope.get(i)] & ~wanted.get(i)) == 0)
          .findFirst()
          .ifPresent(open::add);
      while (!open.isEmpty()) {
        int vertex = open.remove();
        if (!reached.get(vertex) && (marks[scope.get(vertex)] & wanted.get(vertex)) != 0) {
          reached.set(vertex);
          neighbours.get(vertex).stream().forEach(open::add);
        }
      }
      for (int i = reached.nextClearBit(0);
          i < scope.size() && !reached.isEmpty();
          i = reached.nextClearBit(i + 1)) {
        marks[scope.get(i)] &= ~wanted.get(i);
        if (marks[scope.get(i)] == 0) {
          return false;
        }
      }
      return true;
    }
  }

  /**
   * Two squares, one after the other in the scope, show no pair of symbols too often.
   *
   * @param copies of each symbol in a row
   */
  record Orthogonal(Ints scope, Ints copies) implements MarkFilter {
    @Override
    public boolean narrow(int[] marks) {
      int area = scope.size() / 2;
      int symbols = copies.size();
      int[] uses = new int[symbols * symbols];
      int[] free = new int[symbols];
      Arrays.fill(free, SmallSets.ALL);
      var open = new Ints.Builder();
      for (int i = 0; i < area; i++) {
        int first = SmallSets.first(marks[scope.get(i)]);
        int second = SmallSets.first(marks[scope.get(area + i)]);
        if (marks[scope.get(i)] != 1 << first || marks[scope.get(area + i)] != 1 << second) {
          open.add(i);
        } else if ((free[first] >> second & 1) == 0) {
          return false;
        } else if (++uses[first * symbols + second] == copies.get(first) * copies.get(second)) {
          free[first] &= ~(1 << second);
        }
      }
      Ints partners = Ints.of(free);
      return open.build().stream()
          .allMatch(
              i ->
                  new Partners(Ints.of(scope.get(i), scope.get(area + i)), partners).narrow(marks));
    }
  }
}
