package org.soleproof.family.grid.layer;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.soleproof.geometry.Isometry;
import org.soleproof.geometry.Site;

/** The four ways out of a cell, in the order of {@link Site#sides}. */
public enum Bearing {
  UP(0, -1),
  RIGHT(1, 0),
  DOWN(0, 1),
  LEFT(-1, 0);

  public static final List<Bearing> ALL = List.of(values());
  private static final String TYPED = "^>v<";
  private static final String DRAWN = "↑→↓←";

  private final int right;
  private final int down;

  Bearing(int right, int down) {
    this.right = right;
    this.down = down;
  }

  @SuppressWarnings("EnumOrdinal") // The order is that of a cell's sides.
  public int index() {
    return ordinal();
  }

  public Site side(Site cell) {
    return cell.plus(right, down);
  }

  public Site next(Site cell) {
    return cell.plus(2 * right, 2 * down);
  }

  public Bearing clockwise() {
    return ALL.get((index() + 1) % ALL.size());
  }

  public Bearing opposite() {
    return clockwise().clockwise();
  }

  public boolean isUpright() {
    return right == 0;
  }

  public Bearing moved(Isometry motion) {
    Site cell = Site.cell(0, 0);
    return ALL.get(motion.apply(cell).sides().indexOf(motion.apply(side(cell))));
  }

  public String token() {
    return String.valueOf(TYPED.charAt(index()));
  }

  public String arrow() {
    return String.valueOf(DRAWN.charAt(index()));
  }

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Reads a {@link #token} or an {@link #arrow}. */
  public static Optional<Bearing> read(String text) {
    return ALL.stream()
        .filter(way -> way.token().equalsIgnoreCase(text) || way.arrow().equals(text))
        .findFirst();
  }
}
