package org.soleproof.family.grid.genre;

import static org.soleproof.family.grid.genre.CommonLayers.CUTS;
import static org.soleproof.family.grid.genre.CommonLayers.NUMBERS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.soleproof.backend.Stopped;
import org.soleproof.family.grid.Genre;
import org.soleproof.family.grid.design.RandomRooms;
import org.soleproof.family.grid.design.Recipe;
import org.soleproof.family.grid.design.SheetSketch;
import org.soleproof.family.grid.encoding.CountedRegions;
import org.soleproof.family.grid.encoding.CutTerms;
import org.soleproof.family.grid.encoding.Gates;
import org.soleproof.family.grid.encoding.Placings;
import org.soleproof.family.grid.encoding.SizeJudge;
import org.soleproof.family.grid.encoding.Terms;
import org.soleproof.family.grid.format.CellSections;
import org.soleproof.family.grid.format.Codecs;
import org.soleproof.family.grid.format.PackedCodecs;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.Spec;
import org.soleproof.family.grid.rules.Inspection;
import org.soleproof.family.grid.rules.MarkedGrid;
import org.soleproof.geometry.Site;

/**
 * Fillomino: regions whose numbers are their sizes, with no two of one size side by side. A region
 * without a number can have any size: the small ones are listed, and the others judged.
 */
public final class Fillomino implements Genre {

  private static final Spec.Variant SMALL =
      new Spec.Variant("up-to-three", 't', "No region has more than three cells.");
  private static final int MOST_LISTED = 3;

  @Override
  public Spec spec() {
    return Spec.of(
            "Fillomino",
            List.of(NUMBERS, Layer.BORDERS),
            CUTS,
            "Cut the board into regions, of which no two of the same size share a side.",
            "A number is the size of its region. A region may have several numbers, or none.")
        .withLink(List.of("fillomino"), Codecs.NUMBERS, PackedCodecs.ANY_BORDERS)
        .withFile("fillomino", CellSections.NUMBERS)
        .withVariants(SMALL);
  }

  @Override
  public void encode(Sheet sheet, Terms terms) {
    CellGrid grid = terms.grid();
    Map<Site, Map<Integer, Integer>> sizes = knownSizes(terms);
    Map<Site, Integer> counted = new LinkedHashMap<>();
    List<List<Site>> spaces =
        sheet.has(SMALL)
            ? List.of()
            : grid.groups(cell -> !isNarrowed(terms, cell), unused -> true);
    spaces.stream()
        .filter(space -> space.size() > MOST_LISTED)
        .flatMap(List::stream)
        .sorted()
        .forEach(cell -> counted.put(cell, terms.helper()));
    for (Site cell : grid.cells()) {
      Map<Integer, Integer> own = sizes.getOrDefault(cell, Map.of());
      int large = counted.getOrDefault(cell, Gates.FALSE);
      terms.count(Stream.concat(own.values().stream(), Stream.of(large)).toList(), 1);
      for (Site next : grid.neighbours(cell)) {
        int cut = terms.mark(CellGrid.between(cell, next));
        own.forEach(
            (size, has) ->
                terms.equateIf(
                    has, -cut, sizes.getOrDefault(next, Map.of()).getOrDefault(size, Gates.FALSE)));
        terms.clause(-large, cut, counted.getOrDefault(next, Gates.FALSE));
      }
    }
    CutTerms.noLooseEnds(terms);
    terms.judge(
        () -> new SizeJudge(sheet.board()),
        restated ->
            CountedRegions.requireUnlike(
                restated, counted, spaces.stream().mapToInt(List::size).max().orElse(0), sizes));
    for (Clue clue : grid.knownClues(NUMBERS)) {
      terms.of(clue).clause(Gates.constant(!sheet.has(SMALL) || clue.value() <= MOST_LISTED));
      if (!terms.narrowsBy(clue)) {
        CutTerms.close(terms, CutTerms.group(terms, clue, unused -> true), terms::blank);
      }
    }
    grid.clues(Layer.BORDERS).forEach(border -> terms.of(border).clause(terms.mark(border.site())));
  }

  @Override
  public Optional<String> check(Sheet sheet, Filling marks) {
    var board = new Inspection(sheet, marks);
    List<List<Site>> regions = board.regions();
    ToIntFunction<Site> size = MarkedGrid.sizes(regions);
    return board
        .bordersPart(regions)
        .numbers(NUMBERS, size)
        .eachClue(Layer.BORDERS, border -> board.isMarked(border.site()))
        .eachPair(
            (one, other) ->
                board.isBlank(CellGrid.between(one, other))
                    || size.applyAsInt(one) != size.applyAsInt(other),
            "two regions of one size meet at")
        .eachGroup(
            regions,
            region -> !sheet.has(SMALL) || region.size() <= 3,
            "there are more than three cells in the region at")
        .fault();
  }

  @Override
  public List<Clue> trueClues(Sheet sheet, Filling marks) {
    var board = new MarkedGrid(sheet, marks);
    return MarkedGrid.cluesOn(NUMBERS, board.cells(), MarkedGrid.sizes(board.regions()));
  }

  @Override
  public Recipe recipe() {
    return Recipe.from(Fillomino::draft);
  }

  private static boolean isNarrowed(Terms terms, Site cell) {
    int number = terms.grid().clueAt(NUMBERS, cell);
    return number >= 0 && terms.narrowsBy(new Clue(NUMBERS, cell, number));
  }

  /**
   * By cell and size, the literal that it is in a number's region, or a small one without a number.
   */
  private static Map<Site, Map<Integer, Integer>> knownSizes(Terms terms) {
    CellGrid grid = terms.grid();
    Map<Site, Map<Integer, List<Integer>>> reasons = new LinkedHashMap<>();
    BiFunction<Site, Integer, List<Integer>> reasonsFor =
        (cell, size) ->
            reasons
                .computeIfAbsent(cell, unused -> new TreeMap<>())
                .computeIfAbsent(size, unused -> new ArrayList<>());
    for (List<Site> alike :
        grid.groups(
            cell -> isNarrowed(terms, cell),
            side ->
                grid.clueAt(NUMBERS, CellGrid.before(side))
                    == grid.clueAt(NUMBERS, CellGrid.after(side)))) {
      // Equal numbers side by side are in one region, so the first speaks for all.
      int size = grid.clueAt(NUMBERS, alike.get(0));
      Map<Site, Integer> region =
          CutTerms.group(
              terms,
              new Clue(NUMBERS, alike.get(0), size),
              cell -> !isNarrowed(terms, cell) || grid.clueAt(NUMBERS, cell) == size);
      CutTerms.close(terms, region, terms::blank);
      region.forEach((cell, member) -> reasonsFor.apply(cell, size).add(member));
    }
    for (int size = 1; size <= MOST_LISTED; size++) {
      for (List<Site> piece : Placings.small(grid, size, cell -> !isNarrowed(terms, cell))) {
        int used =
            terms.and(
                piece.stream()
                    .flatMapToInt(
                        cell ->
                            grid.neighbours(cell).stream()
                                .mapToInt(
                                    next ->
                                        (piece.contains(next) ? -1 : 1)
                                            * terms.mark(CellGrid.between(cell, next))))
                    .toArray());
        piece.forEach(cell -> reasonsFor.apply(cell, piece.size()).add(used));
      }
    }
    Map<Site, Map<Integer, Integer>> sizes = new HashMap<>();
    reasons.forEach(
        (cell, bySize) ->
            bySize.forEach(
                (size, any) ->
                    sizes
                        .computeIfAbsent(cell, unused -> new TreeMap<>())
                        .put(size, terms.or(any))));
    return sizes;
  }

  private static Sheet draft(SheetSketch sketch) throws Stopped {
    int largest = sketch.blank().has(SMALL) ? MOST_LISTED : 8;
    sketch.meantRegions(
        RandomRooms.packed(
            sketch,
            (cell, taken) -> {
              List<Site> region =
                  RandomRooms.blob(
                      sketch,
                      cell,
                      1 + sketch.random().nextInt(largest),
                      next -> !taken.containsKey(next));
              return region.stream()
                      .flatMap(own -> sketch.grid().neighbours(own).stream())
                      .anyMatch(next -> taken.getOrDefault(next, List.of()).size() == region.size())
                  ? List.of()
                  : region;
            }));
    return sketch.blank();
  }
}
