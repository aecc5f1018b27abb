package org.soleproof.family.latin.clue.region;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.soleproof.family.latin.clue.ClueCanvas;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.ClueLogic;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.model.Ints;
import org.soleproof.picture.Pen;

/**
 * A grid of unknowns cuts the grid into regions of one size, each connected and with no symbol
 * twice. An unknown is the label of its cell's region. Regions take the first symbols as labels, in
 * the order of their first cells, so that no solution is found twice.
 */
public final class FindRegions extends ClueKind {

  public FindRegions() {
    super(
        spec(
                "find-regions",
                Form.SET,
                Reads.SYMBOLS,
                "The grid falls into connected regions of {value} cells with no symbol twice, which are to be found")
            .valueFrom(1)
            .partOfRules());
  }

  @Override
  public boolean holds(LatinClue clue, FilledSquare square) {
    int area = square.grid().area();
    Map<Integer, Ints> regions = new LinkedHashMap<>();
    for (int cell = 0; cell < area; cell++) {
      int label = square.symbol(clue.cells().get(cell));
      regions.put(label, regions.getOrDefault(label, Ints.EMPTY).plus(cell));
    }
    return List.copyOf(regions.keySet()).equals(IntStream.range(0, regions.size()).boxed().toList())
        && regions.values().stream()
            .allMatch(
                region ->
                    region.size() == clue.value()
                        && square.allDiffer(region)
                        && square.isConnected(region));
  }

  @Override
  public void encode(LatinClue clue, ClueTerms terms) {
    ClueLogic logic = terms.logic();
    Ints labels = clue.cells();
    for (int region = 1; region < labels.size() / clue.value(); region++) {
      int label = region;
      // The region before this one starts earlier, and no later than its forerunners are used up.
      Ints earlier = Ints.EMPTY;
      for (int cell = 0; cell <= (label - 1) * clue.value(); cell++) {
        logic.require(
            earlier.plus(-logic.holds(labels.get(cell), held -> held == label)).toArray());
        earlier = earlier.plus(logic.holds(labels.get(cell), held -> held == label - 1));
      }
      logic.require(earlier.toArray());
    }
    labels.stream()
        .forEach(
            cell -> logic.require(logic.holds(cell, held -> held < labels.size() / clue.value())));
    logic.divide(clue.cells(), clue.value());
  }

  @Override
  public void draw(LatinClue clue, ClueCanvas canvas) {
    canvas.caption("regions to find");
    Map<Integer, List<Integer>> regions =
        IntStream.range(0, canvas.grid().area())
            .boxed()
            .collect(Collectors.groupingBy(cell -> canvas.written(clue.cells().get(cell))));
    regions.remove(Symbols.BLANK);
    regions
        .values()
        .forEach(region -> canvas.overlay().area(canvas.outline(Ints.copyOf(region), 0), Pen.WALL));
  }

  @Override
  protected Optional<String> fault(LatinClue clue, LatinGrid grid) {
    Cells.Plane plane = grid.cells().planeOf(clue.cells().get(0));
    int regions = grid.area() / clue.value();
    return unless(
            plane.group().isPresent()
                && plane.width() == grid.width()
                && plane.count() == grid.area()
                && plane.cells().equals(clue.cells()),
            "needs a whole grid of unknowns for the regions' labels, as in: unknowns: {region: grid}")
        .or(
            () ->
                unless(
                    grid.area() % clue.value() == 0,
                    "does not divide the grid's " + grid.area() + " cells"))
        .or(
            () ->
                unless(
                    regions <= grid.symbols().count(),
                    "needs a symbol to label each of " + regions + " regions"));
  }
}
