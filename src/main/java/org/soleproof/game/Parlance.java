package org.soleproof.game;

/** The words in which people speak of a game's moves. */
public enum Parlance {
  WORDS("word", "claim", "Free", "taken"),
  MOVES("move", "play", "Possible", "not allowed");

  public final String noun;
  public final String verb;
  public final String available;
  public final String unavailable;

  Parlance(String noun, String verb, String available, String unavailable) {
    this.noun = noun;
    this.verb = verb;
    this.available = available;
    this.unavailable = unavailable;
  }
}
