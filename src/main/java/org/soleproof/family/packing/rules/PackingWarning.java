package org.soleproof.family.packing.rules;

/** What a packing's file says that its reader accepts, but does not keep. */
public enum PackingWarning {
  /** A letter in a picture is not among the colours, and is read as a plain cell. */
  STRAY_COLOUR,
  /** {@code flip: false} is given for a solid board. */
  FLIP_ON_SOLID
}
