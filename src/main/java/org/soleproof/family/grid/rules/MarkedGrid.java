package org.soleproof.family.grid.rules;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.soleproof.family.grid.layer.Bearing;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.geometry.Site;

/** A sheet with a solver's marks, and what can be read off it. */
public class MarkedGrid extends CellGrid {
  private final Filling marks;

  public MarkedGrid(Sheet sheet, Filling marks) {
    super(sheet);
    this.marks = marks;
  }

  public boolean isMarked(Site site) {
    return marks.isMarked(site);
  }

  public boolean isBlank(Site site) {
    return !marks.isMarked(site);
  }

  public int count(List<Site> sites) {
    return marks.count(sites);
  }

  /** The connected groups of some cells. */
  public List<List<Site>> groups(Predicate<Site> member) {
    return groups(member, unused -> true);
  }

  /** What the marked sides cut the board into. */
  public List<List<Site>> regions() {
    return groups(unused -> true, this::isBlank);
  }

  /** For each cell of some groups, the size of its group, and else 0. */
  public static ToIntFunction<Site> sizes(List<List<Site>> groups) {
    Map<Site, List<Site>> byCell = byCell(groups);
    return cell -> byCell.getOrDefault(cell, List.of()).size();
  }

  /** How many unshaded cells one sees in four ways, with itself; 0 if it is shaded. */
  public int sight(Site cell) {
    return isMarked(cell)
        ? 0
        : 1 + Bearing.ALL.stream().mapToInt(way -> ray(cell, way, this::isBlank).size()).sum();
  }

  public int shadedInRoom(Site cell) {
    return count(roomOf(cell));
  }

  /** The lengths of the stretches of marked cells along some cells. */
  public List<Integer> runs(List<Site> cells) {
    List<Integer> runs = new ArrayList<>();
    int length = 0;
    for (int i = 0; i <= cells.size(); i++) {
      if (i < cells.size() && isMarked(cells.get(i))) {
        length++;
      } else if (length > 0) {
        runs.add(length);
        length = 0;
      }
    }
    return runs;
  }

  /** Whether a line across the sides visits a cell. */
  public boolean isVisited(Site cell) {
    return count(cell.sides()) > 0;
  }

  /** The ways in which lines leave a cell. */
  public List<Bearing> exits(Site cell) {
    return Bearing.ALL.stream().filter(way -> isMarked(way.side(cell))).toList();
  }

  /**
   * Whether the loop encloses a cell that it does not visit: it then passes on the left an odd
   * number of times.
   */
  public boolean isEnclosed(Site cell) {
    return count(ray(cell, Bearing.LEFT).stream().map(Bearing.UP::side).toList()) % 2 == 1;
  }

  public static boolean isRectangle(Collection<Site> cells) {
    return cells.size() == extent(cells, Site::x) * extent(cells, Site::y);
  }

  /** How many columns or rows some cells span. */
  public static int extent(Collection<Site> cells, ToIntFunction<Site> axis) {
    IntSummaryStatistics range = cells.stream().mapToInt(axis).summaryStatistics();
    return (range.getMax() - range.getMin()) / 2 + 1;
  }

  /** A value that is equal for two sets of cells just if they are congruent. */
  public static Set<Set<Site>> form(Collection<Site> cells) {
    Set<Set<Site>> images = new HashSet<>();
    List<Site> image = List.copyOf(cells);
    for (int step = 0; step < 8; step++) {
      boolean transposes = step % 2 == 0;
      image =
          image.stream()
              .map(
                  cell -> transposes ? new Site(cell.y(), cell.x()) : new Site(-cell.x(), cell.y()))
              .toList();
      int left = image.stream().mapToInt(Site::x).min().orElse(0);
      int top = image.stream().mapToInt(Site::y).min().orElse(0);
      images.add(image.stream().map(cell -> cell.plus(-left, -top)).collect(Collectors.toSet()));
    }
    return images;
  }

  /** A clue on each of some sites, for {@code trueClues}. */
  public static List<Clue> cluesOn(Layer layer, List<Site> sites, ToIntFunction<Site> value) {
    return sites.stream().map(site -> new Clue(layer, site, value.applyAsInt(site))).toList();
  }

  /** Each of the layer's clues with the value that is true of it. */
  public List<Clue> revalued(Layer layer, ToIntFunction<Site> value) {
    return cluesOn(layer, clues(layer).stream().map(Clue::site).toList(), value);
  }

  /** A number for each room. */
  public List<Clue> roomClues(Layer layer, ToIntFunction<Site> value) {
    return cluesOn(layer, rooms().stream().map(room -> room.get(0)).toList(), value);
  }
}
