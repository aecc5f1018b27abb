package org.soleproof.family.galaxies.search;

import java.util.Comparator;
import org.soleproof.family.grid.layer.Alphabet;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.geometry.Site;

/** The centre of a galaxy, with the coordinates of its {@link Site}. */
public record Dot(int x, int y, boolean black) {
  public static final Comparator<Dot> READING_ORDER =
      Comparator.comparingInt(Dot::y).thenComparingInt(Dot::x);

  static Dot of(Clue clue) {
    return new Dot(clue.site().x(), clue.site().y(), clue.value() == Alphabet.BLACK);
  }

  public Clue clue() {
    return new Clue(Galaxies.DOTS, site(), black ? Alphabet.BLACK : Alphabet.WHITE);
  }

  public Site site() {
    return new Site(x, y);
  }

  public String name() {
    return site().name();
  }
}
