package org.soleproof.family.configuration.game;

import java.util.Locale;
import java.util.OptionalInt;
import org.soleproof.game.Winner;

/**
 * The {@code game} key of a design.
 *
 * @param tokens the most moves of each player
 * @param draw who is awarded a game in which the moves run out
 */
public record GameRules(Win win, OptionalInt tokens, Winner draw) {
  /** What owning a line does. */
  public enum Win {
    FIRST_LINE("The first to own a line wins."),
    MAKER_BREAKER("First wins by owning a line, and otherwise Second wins."),
    AVOID_LINE("The first to own a line loses.");

    private final String sentence;

    Win(String sentence) {
      this.sentence = sentence;
    }

    public String keyword() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** The rules in a sentence or three. */
  public String inWords() {
    return win.sentence
        + (tokens.isEmpty()
            ? ""
            : " Each player has "
                + tokens.getAsInt()
                + (tokens.getAsInt() == 1 ? " token." : " tokens."))
        + (draw == Winner.DRAW || win == Win.MAKER_BREAKER
            ? ""
            : " A draw goes to " + (draw == Winner.FIRST ? "First." : "Second."));
  }
}
