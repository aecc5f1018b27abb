package org.soleproof.family.galaxies.search;

import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.geometry.Board;

/**
 * What is known so far of who owns which {@link Pairs pair}, with the deductions that follow and a
 * way back.
 */
public final class Claims {
  /** What {@link #takeOnlyClaimant} and {@link #takeBridge} return when they find nothing. */
  public static final int NOTHING = -1;

  private final Pairs pairs;
  private final Run run;
  private final PairTree tree;
  private final boolean[] ruledOut;
  private final boolean[] taken;
  private final int[] owners;
  private final int[] claimants;
  private final int[] trail;
  private final boolean[] needed;
  private final boolean[] changed;
  private final IntQueue changedGalaxies = new IntQueue();
  private final IntQueue uncontested = new IntQueue();
  private final IntQueue bridges = new IntQueue();
  private int trailSize;
  private int workSinceCheckpoint;
  private int strandedCell = Board.NO_CELL;
  private int strandedFrom = Galaxies.NO_GALAXY;

  public Claims(Pairs pairs, Run run) {
    this.pairs = pairs;
    this.run = run;
    tree = new PairTree(pairs);
    ruledOut = new boolean[pairs.size()];
    taken = new boolean[pairs.size()];
    trail = new int[pairs.size()];
    owners = pairs.cellsUnderDots();
    claimants = new int[owners.length];
    needed = new boolean[owners.length];
    changed = new boolean[pairs.puzzle().dots().size()];
    for (int cell = 0; cell < owners.length; cell++) {
      if (pairs.isContested(cell)) {
        setClaimants(cell, pairs.countAt(cell));
      }
    }
  }

  /** The galaxy that a cell is known to be in, or {@link Galaxies#NO_GALAXY}. */
  public int owner(int cell) {
    return owners[cell];
  }

  public boolean isOpen(int cell) {
    return owners[cell] == Galaxies.NO_GALAXY && claimants[cell] > 0;
  }

  public int[] openCells() {
    var open = new IntQueue();
    for (int cell = 0; cell < owners.length; cell++) {
      if (isOpen(cell)) {
        open.add(cell);
      }
    }
    return open.toArray();
  }

  /** How many galaxies may still own a cell. */
  public int claimants(int cell) {
    return claimants[cell];
  }

  public boolean isPossible(int pair) {
    return !ruledOut[pair];
  }

  Filling filling() {
    return pairs.puzzle().filling(owners);
  }

  public boolean isContradicted() {
    return strandedCell != Board.NO_CELL;
  }

  /** After a contradiction: the cell that has no galaxy left, or is cut off from its own. */
  public int strandedCell() {
    return strandedCell;
  }

  /** The galaxy that {@link #strandedCell} is cut off from, or {@link Galaxies#NO_GALAXY}. */
  public int strandedFrom() {
    return strandedFrom;
  }

  /** Gives a pair that is still possible to its galaxy. */
  public void take(int pair) {
    taken[pair] = true;
    record(pair);
    for (int half = 0; half < 2; half++) {
      int cell = pairs.cell(pair, half);
      owners[cell] = pairs.galaxyOf(pair);
      for (int index = pairs.countAt(cell) - 1; index >= 0; index--) {
        int rival = pairs.at(cell, index);
        if (rival != pair && !ruledOut[rival]) {
          ruleOut(rival);
        }
      }
    }
  }

  /** Denies a pair that is undecided to its galaxy. */
  public void ruleOut(int pair) {
    ruledOut[pair] = true;
    record(pair);
    for (int half = 0; half < 2; half++) {
      setClaimants(pairs.cell(pair, half), claimants[pairs.cell(pair, half)] - 1);
    }
  }

  private void record(int pair) {
    trail[trailSize++] = pair;
    int galaxy = pairs.galaxyOf(pair);
    if (!changed[galaxy]) {
      changed[galaxy] = true;
      changedGalaxies.add(galaxy);
    }
  }

  private void setClaimants(int cell, int count) {
    claimants[cell] = count;
    if (count == 0) {
      strand(cell, Galaxies.NO_GALAXY);
    } else if (count == 1) {
      uncontested.add(cell);
    }
  }

  private void strand(int cell, int galaxy) {
    if (!isContradicted()) {
      strandedCell = cell;
      strandedFrom = galaxy;
    }
  }

  /** Gives a cell to the one galaxy that can still reach it, and returns the cell. */
  public int takeOnlyClaimant() {
    while (!uncontested.isEmpty() && !isContradicted()) {
      int cell = uncontested.remove();
      if (isOpen(cell)) {
        int index = 0;
        while (ruledOut[pairs.at(cell, index)]) {
          index++;
        }
        take(pairs.at(cell, index));
        return cell;
      }
    }
    return NOTHING;
  }

  /**
   * Gives a galaxy a pair without which a part of it would be cut off, and returns one of its
   * cells.
   */
  public int takeBridge() {
    while (!bridges.isEmpty() && !isContradicted()) {
      int pair = bridges.remove();
      if (!taken[pair] && !ruledOut[pair]) {
        take(pair);
        return pairs.cell(pair, 0);
      }
    }
    return NOTHING;
  }

  /**
   * Rules out what one changed galaxy can no longer reach and notes its bridges, unless none has
   * changed.
   */
  public boolean retraceOne() throws Stopped {
    if (changedGalaxies.isEmpty() || isContradicted()) {
      return false;
    }
    int galaxy = changedGalaxies.remove();
    int first = pairs.firstOf(galaxy);
    int end = pairs.firstOf(galaxy + 1);
    pace(end - first);
    tree.grow(galaxy, ruledOut);
    for (int pair = first; pair < end; pair++) {
      needed[pair - first] = taken[pair];
      if (!ruledOut[pair] && !tree.has(pair)) {
        if (taken[pair]) {
          strand(pairs.cell(pair, 0), galaxy);
        } else {
          ruleOut(pair);
        }
      }
    }
    changed[galaxy] = false;
    for (int index = tree.size() - 1; index >= 0; index--) {
      int pair = tree.get(index);
      int parent = tree.parentOf(pair);
      if (needed[pair - first] && parent != Pairs.DOT) {
        needed[parent - first] = true;
        if (!taken[parent] && tree.hangsOnParent(pair)) {
          bridges.add(parent);
        }
      }
    }
    return true;
  }

  /**
   * Reads the clock now and then; doing so for each small galaxy would cost more than the galaxy.
   */
  private void pace(int work) throws Stopped {
    workSinceCheckpoint += work;
    if (workSinceCheckpoint >> 12 > 0) {
      workSinceCheckpoint = 0;
      run.checkpoint();
    }
  }

  /**
   * Draws conclusions until there is none left, a contradiction, or more than this many pairs have
   * been taken. Returns how many were.
   */
  public int settle(int mostSteps) throws Stopped {
    int steps = 0;
    while (steps <= mostSteps && !isContradicted()) {
      if (takeOnlyClaimant() != NOTHING || takeBridge() != NOTHING) {
        steps++;
      } else if (!retraceOne()) {
        break;
      }
    }
    return steps;
  }

  /** Draws all conclusions, and says whether they hold together. */
  public boolean settle() throws Stopped {
    settle(Integer.MAX_VALUE);
    return !isContradicted();
  }

  /** A point for {@link #undoTo}. It must be taken when all is settled. */
  public int mark() {
    return trailSize;
  }

  public void undoTo(int mark) {
    while (trailSize > mark) {
      int pair = trail[--trailSize];
      for (int half = 0; half < 2; half++) {
        if (taken[pair]) {
          owners[pairs.cell(pair, half)] = Galaxies.NO_GALAXY;
        } else {
          claimants[pairs.cell(pair, half)]++;
        }
      }
      taken[pair] = false;
      ruledOut[pair] = false;
    }
    while (!changedGalaxies.isEmpty()) {
      changed[changedGalaxies.remove()] = false;
    }
    uncontested.clear();
    bridges.clear();
    strandedCell = Board.NO_CELL;
  }
}
