package org.soleproof.backend.cover.sieve;

import org.jspecify.annotations.Nullable;

/** The state of a sieve walk after some options have been taken. Levels are reused. */
final class SieveLevel {
  final int depth;

  /** The options that still fit, as columns of the table in use. */
  final long[] live;

  /** The items that are not closed. Wide ones never are. */
  final long[] open;

  int spare;
  private @Nullable SieveLevel next;

  SieveLevel(int depth, int liveWords, int openWords) {
    this.depth = depth;
    live = new long[liveWords];
    open = new long[openWords];
  }

  SieveLevel below() {
    if (next == null) {
      next = new SieveLevel(depth + 1, live.length, open.length);
    }
    return next;
  }
}
