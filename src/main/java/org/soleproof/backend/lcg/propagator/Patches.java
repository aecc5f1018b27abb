package org.soleproof.backend.lcg.propagator;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.soleproof.backend.lcg.core.Blame;
import org.soleproof.backend.lcg.core.CandidateTrail;
import org.soleproof.backend.lcg.core.Literals;
import org.soleproof.backend.lcg.core.Propagator;

/**
 * The rules for <em>patches</em>, the sets of cells that true links join: a patch lies in one
 * region, so it is no larger than one, has no false link within it, and holds no value twice.
 */
public final class Patches extends Propagator {
  // Why a link is set or a value removed, in the lowest bits of a detail.
  private static final int WITHIN = 0;
  private static final int PARTED = 1;
  private static final int TOO_LARGE = 2;
  private static final int CLASH = 3;
  private static final int SEEN = 4;
  private static final int OVERFULL = 5;
  private static final int RULE_BITS = 3;
  private static final int PLACE_BITS = 14;

  private static final int MOST_LINKS = 1 << PLACE_BITS;
  private static final int MOST_CELLS = 1024;

  private final RegionLinks links;
  private final int[] values;
  private final int size;

  /** By cell, the first cell of its patch. The other arrays are by that cell. */
  private final int[] patches;

  private final int[] sizes;
  private final int[] held;

  /** By two patches, a false link between them, if it was seen in this call. */
  private final int[] cuts;

  private final int[] cutCalls;
  private int call;

  /** {@code values} has the variable of each cell. */
  public Patches(RegionLinks links, int[] values, int size) {
    super(
        IntStream.concat(IntStream.of(values), IntStream.of(Literals.variables(links.literals)))
            .toArray(),
        Cost.MEDIUM);
    this.links = links;
    this.values = values;
    this.size = size;
    patches = new int[values.length];
    sizes = new int[values.length];
    held = new int[values.length];
    cuts = new int[values.length * values.length];
    cutCalls = new int[cuts.length];
  }

  /** Whether a link's number fits a detail, and the table of two patches stays small. */
  public static boolean fits(int cells, int links) {
    return cells <= MOST_CELLS && links <= MOST_LINKS;
  }

  private static int detail(int rule, int first, int second) {
    return (first << PLACE_BITS | second) << RULE_BITS | rule;
  }

  /** Nothing that it sets changes a patch, so all explanations find the same patches again. */
  @Override
  protected boolean propagate(CandidateTrail trail) {
    Arrays.fill(patches, RegionLinks.NONE);
    for (int cell = 0; cell < values.length; cell++) {
      if (patches[cell] == RegionLinks.NONE && !gather(cell, trail)) {
        return false;
      }
    }
    int[] candidates = trail.candidates;
    call++;
    for (int link = 0; link < links.literals.length; link++) {
      if (links.isCut(link, candidates)) {
        cuts[pairOf(link)] = link;
        cutCalls[pairOf(link)] = call;
      }
    }
    for (int link = 0; link < links.literals.length; link++) {
      if (!settle(link, trail)) {
        return false;
      }
    }
    return true;
  }

  private boolean gather(int first, CandidateTrail trail) {
    int count = links.walk(first, trail.candidates);
    if (count > size) {
      return fail(trail, detail(OVERFULL, first, 0));
    }
    sizes[first] = count;
    held[first] = 0;
    for (int i = 0; i < count; i++) {
      int cell = links.walked(i);
      int value = trail.candidates[values[cell]];
      patches[cell] = first;
      if (CandidateTrail.isSingle(value)) {
        held[first] |= value;
        for (int j = 0; j < count; j++) {
          if (j != i
              && !remove(
                  trail, values[links.walked(j)], value, detail(SEEN, cell, links.walked(j)))) {
            return false;
          }
        }
      }
    }
    return true;
  }

  private int pairOf(int link) {
    int one = patches[links.ends[2 * link]];
    int other = patches[links.ends[2 * link + 1]];
    return Math.min(one, other) * values.length + Math.max(one, other);
  }

  private boolean settle(int link, CandidateTrail trail) {
    int one = patches[links.ends[2 * link]];
    int other = patches[links.ends[2 * link + 1]];
    int variable = Literals.variable(links.literals[link]);
    int joined = Literals.values(links.literals[link]);
    if (one == other) {
      return remove(trail, variable, ~joined, detail(WITHIN, link, 0));
    }
    int common = held[one] & held[other];
    if (cutCalls[pairOf(link)] == call) {
      return remove(trail, variable, joined, detail(PARTED, link, cuts[pairOf(link)]));
    } else if (common != 0) {
      return remove(
          trail, variable, joined, detail(CLASH, link, Integer.numberOfTrailingZeros(common)));
    }
    return sizes[one] + sizes[other] <= size
        || remove(trail, variable, joined, detail(TOO_LARGE, link, 0));
  }

  @Override
  protected void explain(CandidateTrail trail, int variable, int lost, int detail, Blame blame) {
    int[] candidates = trail.candidates;
    int rule = detail & ((1 << RULE_BITS) - 1);
    int first = detail >>> (RULE_BITS + PLACE_BITS);
    int second = detail >> RULE_BITS & (MOST_LINKS - 1);
    if (rule == OVERFULL) {
      links.walk(first, candidates);
      links.blameTree(size + 1, blame);
    } else if (rule == SEEN) {
      links.walk(first, candidates);
      links.blamePath(second, blame);
      blame.addAll(values[first]);
    } else if (rule == WITHIN) {
      links.walk(links.ends[2 * first], candidates);
      links.blamePath(links.ends[2 * first + 1], blame);
    } else {
      int needed = size + 1;
      for (int end = 2 * first; end <= 2 * first + 1; end++) {
        int count = links.walk(links.ends[end], candidates);
        if (rule == TOO_LARGE) {
          links.blameTree(Math.min(count, needed), blame);
          needed -= count;
        } else if (rule == PARTED) {
          links.blamePath(
              links.ends[links.wasWalked(links.ends[2 * second]) ? 2 * second : 2 * second + 1],
              blame);
          blame.add(links.literals[second]);
        } else {
          int place = 0;
          while (candidates[values[links.walked(place)]] != 1 << second) {
            place++;
          }
          links.blamePath(links.walked(place), blame);
          blame.addAll(values[links.walked(place)]);
        }
      }
    }
  }
}
