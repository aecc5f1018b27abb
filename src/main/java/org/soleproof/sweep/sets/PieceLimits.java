package org.soleproof.sweep.sets;

/** Which pieces a search may lay: those that all sets of a range have, and some of the others. */
public final class PieceLimits {
  /** By kind, the copies that must be laid. */
  public final int[] needed;

  /** By kind, the copies that may be laid, the needed ones included. */
  public final int[] allowed;

  /** How many pieces are laid beyond the needed ones. */
  public final int free;

  public PieceLimits(Subsets subsets, SetRange range) {
    int[] first = subsets.set(range.first());
    int[] last = subsets.set(range.first() + range.size() - 1);
    needed = new int[subsets.kinds()];
    int open = first.length;
    while (open > 0 && first[open - 1] == last[open - 1]) {
      needed[first[--open]]++;
    }
    free = open;
    allowed = needed.clone();
    for (int kind = 0; open > 0 && kind <= last[open - 1]; kind++) {
      allowed[kind] = subsets.copies(kind);
    }
  }
}
