package org.soleproof.family.grid.encoding;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.soleproof.family.grid.layer.Bearing;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.geometry.Board;
import org.soleproof.geometry.Site;

/**
 * Regions that each consist of a grey part and a congruent white one. Each grey cell has a white
 * twin and a motion, which its neighbours in the region share, so the twins of a part have its
 * shape.
 */
public final class Twins {
  private final Terms terms;
  private final CellGrid grid;
  private final Predicate<Site> grey;

  /**
   * By grey cell, by a way from it, and by a way from its twin: that the motion takes one to the
   * other.
   */
  private final Map<Site, int[][]> motions = new HashMap<>();

  private final Map<Site, Integer> numbers;
  private final Map<Site, BinaryCount> names = new HashMap<>();

  /** By cell, the connected area of its colour. */
  private final Map<Site, List<Site>> areas;

  /** The first cells of each grey area and white area that touch. */
  private final Set<List<Site>> touching = new HashSet<>();

  /** Takes the sizes of parts that may narrow the model, by cell. */
  public Twins(Terms terms, Predicate<Site> grey, Map<Site, Integer> numbers) {
    this.terms = terms;
    this.grey = grey;
    this.numbers = numbers;
    grid = terms.grid();
    areas =
        CellGrid.byCell(
            grid.groups(
                unused -> true,
                side -> grey.test(CellGrid.before(side)) == grey.test(CellGrid.after(side))));
    grid.cells(grey)
        .forEach(
            cell ->
                grid.neighbours(cell)
                    .forEach(
                        next -> touching.add(List.of(areaOf(cell).get(0), areaOf(next).get(0)))));
  }

  private List<Site> areaOf(Site cell) {
    return areas.getOrDefault(cell, List.of());
  }

  private boolean mayBeTwins(Site cell, Site white) {
    int most =
        Math.min(
            Math.min(areaOf(cell).size(), areaOf(white).size()),
            Math.min(
                numbers.getOrDefault(cell, Integer.MAX_VALUE),
                numbers.getOrDefault(white, Integer.MAX_VALUE)));
    return Math.max(numbers.getOrDefault(cell, 0), numbers.getOrDefault(white, 0)) <= most
        && (Math.abs(cell.x() - white.x()) + Math.abs(cell.y() - white.y())) / 2 < 2 * most
        && touching.contains(List.of(areaOf(cell).get(0), areaOf(white).get(0)));
  }

  public void require() {
    names.putAll(nameRegions());
    grid.cells(grey).forEach(cell -> motions.put(cell, motion()));
    Map<Site, Map<Site, Integer>> twins = new LinkedHashMap<>();
    Map<Site, List<Integer>> suitors = new HashMap<>();
    List<Site> whites = grid.cells(grey.negate());
    for (Site cell : grid.cells(grey)) {
      Map<Site, Integer> own = new LinkedHashMap<>();
      whites.stream()
          .filter(white -> mayBeTwins(cell, white))
          .forEach(white -> own.put(white, terms.helper()));
      own.forEach(
          (white, pair) -> suitors.computeIfAbsent(white, unused -> new ArrayList<>()).add(pair));
      terms.count(List.copyOf(own.values()), 1);
      twins.put(cell, own);
    }
    whites.forEach(white -> terms.count(suitors.getOrDefault(white, List.of()), 1));
    twins.forEach((cell, own) -> carry(cell, own, twins));
  }

  /** That a side lies within one part. */
  private int inPart(Site side) {
    Site one = CellGrid.before(side);
    Site other = CellGrid.after(side);
    return grid.has(one) && grid.has(other) && grey.test(one) == grey.test(other)
        ? terms.blank(side)
        : Gates.FALSE;
  }

  /**
   * A region's root is its first grey cell that touches its white part. Each grey part has one, and
   * so a region has one grey part.
   */
  private Map<Site, BinaryCount> nameRegions() {
    Map<Site, Integer> bordering = new LinkedHashMap<>();
    Map<Site, Integer> roots = new LinkedHashMap<>();
    for (Site cell : grid.cells(grey)) {
      int touches =
          terms.or(
              Gates.each(
                  grid.neighbours(cell),
                  next ->
                      grey.test(next) ? Gates.FALSE : terms.blank(CellGrid.between(cell, next))));
      if (touches != Gates.FALSE) {
        int root = terms.helper();
        terms.implies(root, touches);
        bordering.put(cell, touches);
        roots.put(cell, root);
      }
    }
    Map<Site, BinaryCount> found = CutTerms.names(terms, grid.cells(), roots, terms::blank);
    int index = 0;
    for (Map.Entry<Site, Integer> cell : bordering.entrySet()) {
      Objects.requireNonNull(found.get(cell.getKey())).atMostIf(terms, cell.getValue(), index++);
    }
    for (Site side : grid.innerSides()) {
      Objects.requireNonNull(found.get(CellGrid.before(side)))
          .differsIf(
              terms, terms.mark(side), Objects.requireNonNull(found.get(CellGrid.after(side))));
    }
    new SiteGraph(grid.cells(grey), unused -> Gates.TRUE)
        .joinAcross(terms::blank)
        .anchoredAt(roots.keySet(), cell -> roots.getOrDefault(cell, Gates.FALSE))
        .require(terms);
    return found;
  }

  private int[][] motion() {
    int[][] images = new int[Board.SIDES][Board.SIDES];
    for (Bearing way : List.of(Bearing.UP, Bearing.RIGHT)) {
      for (Bearing image : Bearing.ALL) {
        images[way.index()][image.index()] =
            images[way.opposite().index()][image.opposite().index()] = terms.helper();
      }
      terms.count(Gates.each(Bearing.ALL, image -> images[way.index()][image.index()]), 1);
    }
    for (Bearing image : Bearing.ALL) {
      terms.count(Gates.each(Bearing.ALL, way -> images[way.index()][image.index()]), 1);
    }
    return images;
  }

  /** Carries a cell's motion and twin on to its neighbours in the part. */
  private void carry(Site cell, Map<Site, Integer> own, Map<Site, Map<Site, Integer>> twins) {
    int[][] motion = Objects.requireNonNull(motions.get(cell));
    for (Bearing image : Bearing.ALL) {
      List<Integer> steps = new ArrayList<>();
      for (Bearing way : Bearing.ALL) {
        int joined = inPart(way.side(cell));
        if (joined != Gates.FALSE) {
          int[][] next = Objects.requireNonNull(motions.get(way.next(cell)));
          for (Bearing axis : List.of(Bearing.UP, Bearing.RIGHT)) {
            terms.clause(
                -joined, -motion[axis.index()][image.index()], next[axis.index()][image.index()]);
          }
          int step = terms.and(joined, motion[way.index()][image.index()]);
          Map<Site, Integer> further = twins.getOrDefault(way.next(cell), Map.of());
          own.forEach(
              (white, pair) ->
                  terms.clause(-pair, -step, further.getOrDefault(image.next(white), Gates.FALSE)));
          steps.add(step);
        }
      }
      int goesOn = terms.or(steps);
      own.forEach((white, pair) -> terms.equateIf(pair, goesOn, inPart(image.side(white))));
    }
    BinaryCount name = Objects.requireNonNull(names.get(cell));
    own.forEach(
        (white, pair) -> name.equalsIf(terms, pair, Objects.requireNonNull(names.get(white))));
  }
}
