package org.soleproof.backend.lcg.propagator;

import org.soleproof.backend.lcg.core.Blame;
import org.soleproof.backend.lcg.core.IntLists;
import org.soleproof.backend.lcg.core.Literals;

/**
 * A graph whose edges each have a literal, that their ends lie in one region. The <em>sides</em>,
 * through which regions are connected, come first.
 */
public final class RegionLinks {
  static final int NONE = -1;

  final int cells;
  final int sides;
  final long[] literals;

  /** Link i joins the cells at 2i and 2i + 1. */
  final int[] ends;

  /** By cell, its links, and just its sides. */
  final int[][] around;

  final int[][] sidesAround;

  // The scratch of a walk.
  private final int[] queue;
  private final int[] arrivals;
  private final int[] visits;
  private int visit;

  public RegionLinks(int cells, int sides, int[] ends, long[] literals) {
    this.cells = cells;
    this.sides = sides;
    this.ends = ends;
    this.literals = literals;
    var all = new IntLists(cells);
    var own = new IntLists(cells);
    for (int end = 0; end < ends.length; end++) {
      all.add(ends[end], end / 2);
      if (end / 2 < sides) {
        own.add(ends[end], end / 2);
      }
    }
    around = all.toArrays();
    sidesAround = own.toArrays();
    queue = new int[cells];
    arrivals = new int[cells];
    visits = new int[cells];
  }

  int across(int link, int cell) {
    return ends[2 * link] + ends[2 * link + 1] - cell;
  }

  boolean isJoined(int link, int[] candidates) {
    return Literals.isTrue(literals[link], candidates);
  }

  boolean isCut(int link, int[] candidates) {
    return Literals.isFalse(literals[link], candidates);
  }

  /** Walks from a cell over true links, nearest first, and counts the cells. */
  int walk(int start, int[] candidates) {
    visit++;
    visits[start] = visit;
    arrivals[start] = NONE;
    queue[0] = start;
    int count = 1;
    for (int next = 0; next < count; next++) {
      for (int link : around[queue[next]]) {
        int other = across(link, queue[next]);
        if (visits[other] != visit && isJoined(link, candidates)) {
          visits[other] = visit;
          arrivals[other] = link;
          queue[count++] = other;
        }
      }
    }
    return count;
  }

  /** A cell of the last walk, by its place in it. */
  int walked(int place) {
    return queue[place];
  }

  boolean wasWalked(int cell) {
    return visits[cell] == visit;
  }

  /** Blames the links by which the last walk came to a cell. */
  void blamePath(int cell, Blame blame) {
    for (int at = cell; arrivals[at] != NONE; at = across(arrivals[at], at)) {
      blame.add(Literals.not(literals[arrivals[at]]));
    }
  }

  /** Blames the links that join the first so many cells of the last walk. */
  void blameTree(int count, Blame blame) {
    for (int place = 1; place < count; place++) {
      blame.add(Literals.not(literals[arrivals[queue[place]]]));
    }
  }
}
