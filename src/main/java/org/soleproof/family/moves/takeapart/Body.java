package org.soleproof.family.moves.takeapart;

import org.soleproof.geometry.Point;

/** A piece where it lies in an assembly. It belongs to the {@link TakeApart} that made it. */
public final class Body {
  /** The number that {@link Clearances} gave to the piece as it is turned. */
  final int shape;

  final Point place;
  final int size;
  final Grouping grouping;

  Body(int shape, Point place, int size, Grouping grouping) {
    this.shape = shape;
    this.place = place;
    this.size = size;
    this.grouping = grouping;
  }
}
