package org.soleproof.family.grid.layer;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.soleproof.geometry.Board;
import org.soleproof.geometry.Site;

/** The marks that a solver has put on a board, with what rule checks commonly ask of them. */
public final class Filling {
  /** The value of a site without a mark, and of everything beyond the rim. */
  public static final int BLANK = 0;

  private final Board board;
  private final int[] values;

  /** Takes a value for each of the board's {@link Board#indexOf sites}. */
  public Filling(Board board, int[] values) {
    this.board = board;
    this.values = values.clone();
  }

  public static Filling of(Board board, Map<Site, Integer> marks) {
    int[] values = new int[board.siteCount()];
    marks.forEach((site, value) -> values[board.indexOf(site)] = value);
    return new Filling(board, values);
  }

  public int at(Site site) {
    int index = board.indexOf(site);
    return index < 0 ? BLANK : values[index];
  }

  public boolean isMarked(Site site) {
    return at(site) != BLANK;
  }

  /** How many of these sites are marked. */
  public int count(List<Site> sites) {
    return (int) sites.stream().filter(this::isMarked).count();
  }

  /** The marked sites with their values, in reading order. */
  public Map<Site, Integer> marks() {
    Map<Site, Integer> marks = new LinkedHashMap<>();
    for (int index = 0; index < values.length; index++) {
      if (values[index] != BLANK) {
        marks.put(board.siteAt(index), values[index]);
      }
    }
    return marks;
  }

  /** The cells or corners that are joined to this one by marked sides. */
  private Set<Site> track(Site start) {
    Set<Site> reached = new HashSet<>(List.of(start));
    Deque<Site> open = new ArrayDeque<>(reached);
    while (!open.isEmpty()) {
      Site from = open.remove();
      for (Site side : from.sides()) {
        if (isMarked(side) && reached.add(from.across(side))) {
          open.add(from.across(side));
        }
      }
    }
    return reached;
  }

  /** Why the marked sides are not one loop through some of these cells or corners, if so. */
  public Optional<String> loopFault(List<Site> points) {
    List<Site> used = points.stream().filter(point -> count(point.sides()) > 0).toList();
    if (used.isEmpty()) {
      return Optional.of("there is no loop");
    }
    Set<Site> first = track(used.get(0));
    for (Site point : used) {
      int lines = count(point.sides());
      if (lines != 2) {
        return Optional.of(
            "the loop " + (lines == 1 ? "ends" : "branches") + " at " + point.name());
      }
      if (!first.contains(point)) {
        return Optional.of("a second line passes " + point.name());
      }
    }
    return Optional.empty();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Filling that && Arrays.equals(values, that.values);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(values);
  }
}
