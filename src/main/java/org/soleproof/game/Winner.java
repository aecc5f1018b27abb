package org.soleproof.game;

import java.util.Locale;

/** How a game ends. The order is First's order of preference. */
public enum Winner {
  FIRST,
  DRAW,
  SECOND;

  /** As design files and JSON write it. */
  public String keyword() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The player who moves after so many moves, if the two take turns. */
  public static Winner toMove(int claimed) {
    return claimed % 2 == 0 ? FIRST : SECOND;
  }

  /** The name at the start of a sentence, for a player. */
  public String title() {
    return this == FIRST ? "First" : "Second";
  }

  /** The result in a few words. */
  public String inWords() {
    return this == DRAW ? "A draw" : title() + " wins";
  }

  /** The other player. */
  public Winner opponent() {
    return this == FIRST ? SECOND : this == SECOND ? FIRST : DRAW;
  }
}
