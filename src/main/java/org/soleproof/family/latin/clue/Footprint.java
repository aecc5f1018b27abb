package org.soleproof.family.latin.clue;

/** The room that a clue's drawing takes, which no other of the same sort may share. */
public enum Footprint {
  /** It crowds nothing out. */
  NONE,
  /** A mark on the edge between two cells. */
  EDGE,
  CAGE,
  /** A line through the kind's second group, if it has one, and then through its cells in order. */
  LINE;

  /** Whether two clues of one square could not both be drawn legibly. */
  public static boolean collide(LatinClue one, LatinClue other, ClueContext context) {
    Footprint own = one.kind().footprint(context);
    return own == other.kind().footprint(context)
        && switch (own) {
          case NONE -> false;
          case EDGE -> one.cells().sorted().equals(other.cells().sorted());
          case CAGE -> one.cells().stream().anyMatch(other.cells().sorted()::sortedContains);
          case LINE ->
              LinePaths.meet(LinePaths.of(one), LinePaths.of(other), context.grid().cells());
        };
  }
}
