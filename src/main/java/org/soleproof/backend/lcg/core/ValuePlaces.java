package org.soleproof.backend.lcg.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.soleproof.model.Ints;

/**
 * The houses, which are lists of variables that hold each of their values once, and the places that
 * each value has left in each. A value with one place goes there. One whose places all lie in a
 * second house leaves the rest of that.
 */
final class ValuePlaces extends Propagator {
  /** Where two houses meet: the places there in the first, and those elsewhere in the second. */
  private record Overlap(int house, int inside, int other, int outside) {}

  private static final int SIGN = Integer.SIZE - 1;

  /** In place of the places of a value that a variable has taken. No house has that place. */
  private static final int SETTLED = 1 << SIGN;

  /** A house's variables and its values' places each take this many entries. */
  final int stride;

  /** By house and place, a variable. */
  final int[] members;

  /** By house and value, a bit for each place. It may lag behind the trail. */
  final int[] places;

  /** By variable, the start of each of its houses and then its bit there. */
  private final int[][] memberships;

  private final int[] sizes;
  private final Overlap[] overlaps;

  /** By house and place, each overlap there as its index and then its {@code inside}. */
  private final int[][] overlapsAt;

  /** A value with more places than this lies in no overlap. */
  private int fewPlaces = 1;

  private final byte[] valueOf;

  /** The items, each a house's start plus a value, that have lost a place and have few left. */
  private final int[] narrowed;

  private int narrowedCount;
  private int[][] saved = new int[0][];

  ValuePlaces(List<int[]> houses, int variableCount) {
    super(new int[0], Cost.LOW);
    int longest = 1;
    for (int[] house : houses) {
      longest = Math.max(longest, house.length);
    }
    stride = longest;
    sizes = new int[houses.size()];
    members = new int[houses.size() * stride];
    places = new int[members.length];
    var lists = new IntLists(variableCount);
    for (int house = 0; house < sizes.length; house++) {
      sizes[house] = houses.get(house).length;
      for (int place = 0; place < sizes[house]; place++) {
        int variable = houses.get(house)[place];
        members[house * stride + place] = variable;
        places[house * stride + place] = (1 << sizes[house]) - 1;
        lists.add(variable, house * stride);
        lists.add(variable, 1 << place);
      }
    }
    memberships = lists.toArrays();
    var at = new IntLists(members.length);
    overlaps = findOverlaps(at);
    overlapsAt = at.toArrays();
    narrowed = new int[places.length * (fewPlaces + 1) + 1];
    valueOf = new byte[places.length];
    for (int item = 0; item < places.length; item++) {
      valueOf[item] = (byte) (item % stride);
    }
  }

  private Overlap[] findOverlaps(IntLists at) {
    List<Overlap> found = new ArrayList<>();
    int[] own = new int[sizes.length];
    int[] theirs = new int[sizes.length];
    for (int house = 0; house < sizes.length; house++) {
      for (int place = 0; place < sizes[house]; place++) {
        int[] homes = memberships[members[house * stride + place]];
        for (int i = 0; i < homes.length; i += 2) {
          own[homes[i] / stride] |= 1 << place;
          theirs[homes[i] / stride] |= homes[i + 1];
        }
      }
      for (int other = 0; other < sizes.length; other++) {
        if (other != house && Integer.bitCount(own[other]) > 1) {
          fewPlaces = Math.max(fewPlaces, Integer.bitCount(own[other]));
          for (int rest = own[other]; rest != 0; rest &= rest - 1) {
            at.add(house * stride + Integer.numberOfTrailingZeros(rest), found.size());
            at.add(house * stride + Integer.numberOfTrailingZeros(rest), own[other]);
          }
          found.add(new Overlap(house * stride, own[other], other * stride, ~theirs[other]));
        }
        own[other] = 0;
        theirs[other] = 0;
      }
    }
    return found.toArray(new Overlap[0]);
  }

  /** The starts of the houses that have no other variables than these. */
  int[] within(BitSet allowed) {
    var starts = new Ints.Builder();
    for (int house = 0; house < sizes.length; house++) {
      int place = 0;
      while (place < sizes[house] && allowed.get(members[house * stride + place])) {
        place++;
      }
      if (place == sizes[house]) {
        starts.add(house * stride);
      }
    }
    return starts.toArray();
  }

  /** Remembers the places as they are at the end of a level. */
  void save(int level) {
    if (level >= saved.length) {
      saved = Arrays.copyOf(saved, 2 * level + 2);
    }
    if (saved[level] == null) {
      saved[level] = new int[places.length];
    }
    System.arraycopy(places, 0, saved[level], 0, places.length);
  }

  void restore(int level) {
    narrowedCount = 0;
    System.arraycopy(saved[level], 0, places, 0, places.length);
  }

  /**
   * Notes the loss of these values, and takes a decided variable's value from its houses. Branches
   * here cannot be predicted, so what else may follow is only listed, for {@link #confine}.
   */
  boolean spread(CandidateTrail trail, int variable, int lost) {
    int[] homes = memberships[variable];
    int count = narrowedCount;
    for (int rest = lost; rest != 0; rest &= rest - 1) {
      int value = Integer.numberOfTrailingZeros(rest);
      for (int i = 0; i < homes.length; i += 2) {
        int item = homes[i] + value;
        int before = places[item];
        int open = before & ~homes[i + 1];
        places[item] = open;
        narrowed[count] = item;
        count += ((open - before) & (Integer.bitCount(open) - fewPlaces - 1)) >>> SIGN;
      }
    }
    narrowedCount = count;
    int left = trail.candidates[variable];
    return !CandidateTrail.isSingle(left) || claim(trail, variable, left);
  }

  private boolean claim(CandidateTrail trail, int variable, int value) {
    int[] homes = memberships[variable];
    long cause = Literals.of(variable, ~value);
    for (int i = 0; i < homes.length; i += 2) {
      int item = homes[i] + Integer.numberOfTrailingZeros(value);
      int others = places[item] & ~homes[i + 1];
      places[item] = SETTLED;
      for (others &= ~SETTLED; others != 0; others &= others - 1) {
        int peer = members[homes[i] + Integer.numberOfTrailingZeros(others)];
        if (!trail.remove(peer, value, CandidateTrail.FALSIFIED, cause)) {
          return false;
        }
      }
    }
    return true;
  }

  boolean hasNarrowed() {
    return narrowedCount > 0;
  }

  /**
   * Follows up the values that have few places left, until one leads to a removal. The detail is an
   * item with one place or none, or the complement of an overlap's index.
   */
  boolean confine(CandidateTrail trail) {
    int before = trail.size;
    while (narrowedCount > 0 && trail.size == before) {
      int item = narrowed[--narrowedCount];
      int open = places[item];
      if (open == 0) {
        return fail(trail, item);
      }
      if (open != SETTLED) {
        int value = valueOf[item];
        int first = item - value + Integer.numberOfTrailingZeros(open);
        if (CandidateTrail.isSingle(open)
            ? !remove(trail, members[first], ~(1 << value), item)
            : !lock(trail, overlapsAt[first], value, open)) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean lock(CandidateTrail trail, int[] near, int value, int open) {
    for (int i = 0; i < near.length; i += 2) {
      if ((open & ~near[i + 1]) == 0) {
        Overlap overlap = overlaps[near[i]];
        int rest = places[overlap.other + value] & overlap.outside & ~SETTLED;
        for (; rest != 0; rest &= rest - 1) {
          int variable = members[overlap.other + Integer.numberOfTrailingZeros(rest)];
          if (!remove(trail, variable, 1 << value, ~near[i])) {
            return false;
          }
        }
      }
    }
    return true;
  }

  /** It has no variables, since {@link #spread} and {@link #confine} do its work. */
  @Override
  protected boolean propagate(CandidateTrail trail) {
    return true;
  }

  @Override
  protected void explain(CandidateTrail trail, int variable, int values, int detail, Blame blame) {
    int house = detail < 0 ? overlaps[~detail].house : detail - detail % stride;
    int spared = detail < 0 ? overlaps[~detail].inside : 0;
    int value = detail < 0 ? values : 1 << (detail - house);
    for (int place = 0; place < sizes[house / stride]; place++) {
      if ((spared >> place & 1) == 0 && members[house + place] != variable) {
        blame.add(members[house + place], value);
      }
    }
  }

  @Override
  protected boolean explainsLater() {
    return true;
  }
}
