package org.soleproof.geometry;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A rectangle of square cells that may have holes. Searches know a cell by its number, in reading
 * order from 0; everything else speaks of {@link Site}s.
 */
public final class Board {
  public static final int LONGEST_SIDE = 200;
  public static final int NO_CELL = -1;
  public static final int SIDES = 4;

  private final int width;
  private final int height;
  private final BitSet holes;

  public Board(int width, int height) {
    this(width, height, new BitSet());
  }

  public Board(int width, int height, BitSet holes) {
    this.width = width;
    this.height = height;
    this.holes = (BitSet) holes.clone();
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** The number of cells, holes included. */
  public int area() {
    return width * height;
  }

  public boolean hasHoles() {
    return !holes.isEmpty();
  }

  public boolean isHole(int cell) {
    return holes.get(cell);
  }

  /** The cell, or {@link #NO_CELL} for a hole or a place outside. */
  public int cellAt(int column, int row) {
    return column < 0 || column >= width || row < 0 || row >= height || isHole(row * width + column)
        ? NO_CELL
        : row * width + column;
  }

  /** The cell across one of the {@link #SIDES}, or {@link #NO_CELL}. */
  public int neighbour(int cell, int side) {
    int step = side % 2 == 0 ? 1 : -1;
    return side < 2
        ? cellAt(cell % width + step, cell / width)
        : cellAt(cell % width, cell / width + step);
  }

  /** Where a half turn about the site takes a cell, or {@link #NO_CELL}. */
  public int opposite(int cell, Site centre) {
    return cellAt(centre.x() - cell % width, centre.y() - cell / width);
  }

  /** The one, two or four cells that a site touches, with {@link #NO_CELL} for a missing one. */
  public int[] cellsUnder(Site site) {
    int columns = 1 + (site.x() & 1);
    int[] cells = new int[columns * (1 + (site.y() & 1))];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = cellAt((site.x() >> 1) + i % columns, (site.y() >> 1) + i / columns);
    }
    return cells;
  }

  public Site siteOf(int cell) {
    return Site.cell(cell % width, cell / width);
  }

  public String nameOf(int cell) {
    return siteOf(cell).name();
  }

  /** Whether the site is a cell of the board, or a side or corner of one. */
  public boolean touches(Site site) {
    for (int cell : cellsUnder(site)) {
      if (cell != NO_CELL) {
        return true;
      }
    }
    return false;
  }

  /** Whether the site is on the board, and not on its rim or that of a hole. */
  public boolean surrounds(Site site) {
    for (int cell : cellsUnder(site)) {
      if (cell == NO_CELL) {
        return false;
      }
    }
    return true;
  }

  /** The number of sites of the rectangle, with its rim and its holes. */
  public int siteCount() {
    return (2 * width + 1) * (2 * height + 1);
  }

  /** A site's number below {@link #siteCount}, in reading order, or -1 beyond the rim. */
  public int indexOf(Site site) {
    return site.x() < -1 || site.y() < -1 || site.x() >= 2 * width || site.y() >= 2 * height
        ? -1
        : (site.y() + 1) * (2 * width + 1) + site.x() + 1;
  }

  public Site siteAt(int index) {
    return new Site(index % (2 * width + 1) - 1, index / (2 * width + 1) - 1);
  }

  /** The cells, sides or corners that the board {@link #touches}, in reading order. */
  public List<Site> sites(Site.Kind kind) {
    return IntStream.range(0, siteCount())
        .mapToObj(this::siteAt)
        .filter(site -> site.kind() == kind && touches(site))
        .toList();
  }

  /** The rotations and reflections that map the board onto itself, the identity first. */
  public List<Isometry> symmetries() {
    List<Site> cells = sites(Site.Kind.CELL);
    return Isometry.about(cells).stream()
        .filter(
            motion ->
                cells.stream()
                    .map(motion::apply)
                    .allMatch(image -> image.kind() == Site.Kind.CELL && touches(image)))
        .toList();
  }
}
