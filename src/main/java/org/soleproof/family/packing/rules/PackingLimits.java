package org.soleproof.family.packing.rules;

import org.soleproof.document.Place;
import org.soleproof.geometry.Point;
import org.soleproof.result.BadInputException;

/** The largest packing that is read. Each is checked before the work that it guards. */
public final class PackingLimits {
  public static final int BOARD_CELLS = 10_000;

  /** The box round a board's picture, which each solution fills with tokens. */
  static final int BOARD_BOX = 250_000;

  public static final int COPIES = 1_000_000;
  public static final int LISTED_PIECES = 1_000;

  /** Over all listed pieces, with copies counted once. */
  public static final int PIECE_CELLS = 20_000;

  public static final int PLACEMENTS = 200_000;
  public static final int PLACEMENT_CELLS = 2_000_000;
  public static final int CONFLICTING_PAIRS = 10_000_000;

  /** Of a BurrTools file, once it is unpacked. */
  public static final int XMPUZZLE_BYTES = 64 << 20;

  /** Of a BurrTools file, not counting its saved solutions. */
  public static final int XMPUZZLE_ELEMENTS = 500_000;

  private PackingLimits() {}

  /** Refuses a board with too many cells, or too large a box. */
  public static void requireSmallBoard(long cells, Point box, Place place) {
    requireWithin(BOARD_CELLS, cells, "the board", place);
    requireWithin(
        BOARD_BOX, (long) box.x() * box.y() * box.z(), "the box round the board's picture", place);
  }

  /** Refuses to write out a box that could not be read again. */
  public static void requireWritable(Point box, String name) {
    if ((long) box.x() * box.y() * box.z() > XMPUZZLE_BYTES / 8) {
      throw new BadInputException(
          "in BurrTools' form, the box round "
              + name
              + " would be past the limit of "
              + XMPUZZLE_BYTES / 8
              + " cells");
    }
  }

  private static void requireWithin(int limit, long cells, String what, Place place) {
    if (cells > limit) {
      throw place.error(what + " has " + cells + " cells, past the limit of " + limit);
    }
  }
}
