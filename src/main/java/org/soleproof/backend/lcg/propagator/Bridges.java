package org.soleproof.backend.lcg.propagator;

import java.util.Arrays;
import org.soleproof.backend.lcg.core.Blame;
import org.soleproof.backend.lcg.core.CandidateTrail;
import org.soleproof.backend.lcg.core.Literals;
import org.soleproof.backend.lcg.core.Propagator;

/**
 * An area that false sides enclose holds whole regions, so its cells are a multiple of their size.
 * So a side that alone joins two parts of an area is false if they are such multiples, and else
 * true.
 */
public final class Bridges extends Propagator {
  private final RegionLinks links;
  private final int size;

  /** By cell, when the search reached it, from 1. */
  private final int[] times;

  private final int[] lowest;
  private final int[] arrivals;
  private final int[] next;
  private final int[] stack;
  private int time;

  public Bridges(RegionLinks links, int size) {
    super(Literals.variables(Arrays.copyOf(links.literals, links.sides)), Cost.MEDIUM);
    this.links = links;
    this.size = size;
    times = new int[links.cells];
    lowest = new int[links.cells];
    arrivals = new int[links.cells];
    next = new int[links.cells];
    stack = new int[links.cells];
  }

  @Override
  protected int trigger(int place) {
    return Literals.values(links.literals[place]);
  }

  /** The detail is a cell of the part, and the side that leads out of it, plus 1, or 0. */
  @Override
  protected boolean propagate(CandidateTrail trail) {
    Arrays.fill(times, 0);
    Arrays.fill(next, 0);
    time = 0;
    for (int cell = 0; cell < links.cells; cell++) {
      if (times[cell] == 0 && !search(cell, trail)) {
        return false;
      }
    }
    return true;
  }

  private boolean search(int root, CandidateTrail trail) {
    int top = 0;
    stack[0] = root;
    arrivals[root] = RegionLinks.NONE;
    times[root] = lowest[root] = ++time;
    while (top >= 0) {
      int cell = stack[top];
      if (next[cell] < links.sidesAround[cell].length) {
        int side = links.sidesAround[cell][next[cell]++];
        int other = links.across(side, cell);
        if (side == arrivals[cell] || links.isCut(side, trail.candidates)) {
          continue;
        }
        if (times[other] != 0) {
          lowest[cell] = Math.min(lowest[cell], times[other]);
        } else {
          times[other] = lowest[other] = ++time;
          arrivals[other] = side;
          stack[++top] = other;
        }
      } else if (--top >= 0) {
        lowest[stack[top]] = Math.min(lowest[stack[top]], lowest[cell]);
        if (lowest[cell] == times[cell] && !settle(cell, trail)) {
          return false;
        }
      }
    }
    return (time - times[root] + 1) % size == 0 || fail(trail, root);
  }

  /** A part that is cut off leaves the remainders of the others as they were. */
  private boolean settle(int cell, CandidateTrail trail) {
    long literal = links.literals[arrivals[cell]];
    boolean isWhole = (time - times[cell] + 1) % size == 0;
    return remove(
        trail,
        Literals.variable(literal),
        isWhole ? Literals.values(literal) : ~Literals.values(literal),
        (arrivals[cell] + 1) * links.cells + cell);
  }

  /** Blames the border of the part. */
  @Override
  protected void explain(CandidateTrail trail, int variable, int values, int detail, Blame blame) {
    int exit = detail / links.cells - 1;
    Arrays.fill(times, 0);
    stack[0] = detail % links.cells;
    times[stack[0]] = 1;
    int count = 1;
    for (int i = 0; i < count; i++) {
      for (int side : links.sidesAround[stack[i]]) {
        int other = links.across(side, stack[i]);
        if (side != exit && times[other] == 0 && !links.isCut(side, trail.candidates)) {
          times[other] = 1;
          stack[count++] = other;
        }
      }
    }
    for (int i = 0; i < count; i++) {
      for (int side : links.sidesAround[stack[i]]) {
        if (side != exit && times[links.across(side, stack[i])] == 0) {
          blame.add(links.literals[side]);
        }
      }
    }
  }
}
