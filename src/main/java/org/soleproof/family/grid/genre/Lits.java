package org.soleproof.family.grid.genre;

import static org.soleproof.family.grid.genre.CommonLayers.SHADING;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.soleproof.backend.Stopped;
import org.soleproof.family.grid.Genre;
import org.soleproof.family.grid.design.RandomRooms;
import org.soleproof.family.grid.design.Recipe;
import org.soleproof.family.grid.design.SheetSketch;
import org.soleproof.family.grid.design.Tweaks;
import org.soleproof.family.grid.encoding.Gates;
import org.soleproof.family.grid.encoding.Placings;
import org.soleproof.family.grid.encoding.ShadingTerms;
import org.soleproof.family.grid.encoding.Terms;
import org.soleproof.family.grid.format.LayoutSections;
import org.soleproof.family.grid.format.PackedCodecs;
import org.soleproof.family.grid.layer.Alphabet;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Glyph;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.Sites;
import org.soleproof.family.grid.layer.Spec;
import org.soleproof.family.grid.rules.Inspection;
import org.soleproof.family.grid.rules.MarkedGrid;
import org.soleproof.geometry.Site;

/** LITS: one tetromino in each room, all joined, with no two alike side by side. */
public final class Lits implements Genre {

  /** The shapes L, I, T and S, in the order of {@link #KINDS}. */
  private static final List<String> SHAPES =
      List.of("00 01 02 12", "00 01 02 03", "00 10 20 11", "00 10 11 21");

  /** For drafts, which must know each shaded cell's shape. */
  private static final Layer KINDS =
      new Layer("kinds", "shape", Sites.CELLS, Alphabet.numbers(SHAPES.size()), Glyph.NONE);

  @Override
  public Spec spec() {
    return Spec.of(
            "LITS",
            List.of(Layer.BORDERS),
            SHADING,
            "Shade some cells so that they are connected, and fill no block of 2x2.",
            "Each room has four shaded cells, which are connected without crossing a border.",
            "Two of these tetrominoes that share a side differ in shape, even if turned or flipped.")
        .withLink(List.of("lits"), PackedCodecs.BORDERS)
        .withLooks("c")
        .withFile("lits", LayoutSections.ROOMS);
  }

  @Override
  public void encode(Sheet sheet, Terms terms) {
    CellGrid grid = terms.grid();
    ShadingTerms.wall(terms);
    Map<Site, List<Integer>> inRooms = new HashMap<>();
    Map<Site, List<Integer>> kinds = new HashMap<>();
    for (String shape : SHAPES) {
      List<List<Site>> pieces =
          placings(grid, shape).stream()
              .filter(
                  piece ->
                      piece.stream()
                          .allMatch(
                              cell ->
                                  cell.sides().stream()
                                      .noneMatch(
                                          side ->
                                              grid.isBorder(side)
                                                  && piece.contains(cell.across(side)))))
              .toList();
      List<Integer> used = Gates.each(pieces, unused -> terms.helper());
      for (int i = 0; i < pieces.size(); i++) {
        inRooms
            .computeIfAbsent(grid.roomOf(pieces.get(i).get(0)).get(0), unused -> new ArrayList<>())
            .add(used.get(i));
      }
      Map<Site, List<Integer>> covering = Placings.byCell(pieces, used);
      Map<Site, Integer> has = new HashMap<>();
      for (Site cell : grid.cells()) {
        has.put(cell, terms.or(covering.getOrDefault(cell, List.of())));
        kinds
            .computeIfAbsent(cell, unused -> new ArrayList<>())
            .add(has.getOrDefault(cell, Gates.FALSE));
      }
      grid.innerSides().stream()
          .filter(grid::partsRooms)
          .forEach(
              side ->
                  terms.clause(
                      -has.getOrDefault(CellGrid.before(side), Gates.FALSE),
                      -has.getOrDefault(CellGrid.after(side), Gates.FALSE)));
    }
    grid.cells()
        .forEach(
            cell -> terms.equate(terms.mark(cell), terms.or(kinds.getOrDefault(cell, List.of()))));
    for (List<Site> room : grid.rooms()) {
      terms
          .named("the room at " + room.get(0).name())
          .count(inRooms.getOrDefault(room.get(0), List.of()), 1);
    }
  }

  @Override
  public Optional<String> check(Sheet sheet, Filling marks) {
    var board = new Inspection(sheet, marks);
    Map<Site, List<Site>> pieces =
        CellGrid.byCell(board.groups(board::isMarked, side -> !board.isBorder(side)));
    return board
        .wall()
        .eachGroup(
            board.rooms(),
            room ->
                board.count(room) == 4
                    && room.stream()
                        .map(pieces::get)
                        .filter(Objects::nonNull)
                        .allMatch(piece -> piece.size() == 4),
            "there is not one tetromino in the room at")
        .eachPair(
            (one, other) ->
                board.isBlank(one)
                    || board.isBlank(other)
                    || !board.partsRooms(CellGrid.between(one, other))
                    || !MarkedGrid.form(pieces.getOrDefault(one, List.of()))
                        .equals(MarkedGrid.form(pieces.getOrDefault(other, List.of()))),
            "two tetrominoes of one shape meet at")
        .fault();
  }

  @Override
  public Recipe recipe() {
    return Recipe.from(Lits::draft).tweaking(Tweaks.MOVE_CELL);
  }

  private static List<List<Site>> placings(CellGrid grid, String shape) {
    return Placings.of(
        grid,
        Placings.turns(
            Stream.of(shape.split(" ", 0))
                .map(cell -> Site.cell(cell.charAt(0) - '0', cell.charAt(1) - '0'))
                .toList()),
        unused -> true);
  }

  /** Lays tetrominoes by the rules, and grows a room round each. */
  private static Sheet draft(SheetSketch sketch) throws Stopped {
    if (sketch.isSymmetric()) {
      return RandomRooms.grown(sketch, 7.5);
    }
    Filling kinds =
        sketch.marks(
            KINDS,
            0.6,
            terms -> {
              Map<Site, Integer> shaded = new HashMap<>();
              terms
                  .grid()
                  .cells()
                  .forEach(
                      cell -> shaded.put(cell, terms.or(terms.marks(List.of(cell)).toArray())));
              terms.clause(Gates.each(terms.grid().cells(), shaded::get));
              ShadingTerms.noSquare(terms, shaded::get);
              ShadingTerms.connected(terms, shaded::get);
              SHAPES.forEach(shape -> layApart(terms, shape));
            });
    sketch.meant(
        kinds.marks().keySet().stream().collect(Collectors.toMap(cell -> cell, unused -> 1)));
    return sketch
        .blank()
        .withRooms(
            RandomRooms.round(
                sketch,
                sketch
                    .grid()
                    .groups(
                        kinds::isMarked,
                        side ->
                            kinds.at(CellGrid.before(side)) == kinds.at(CellGrid.after(side)))));
  }

  private static void layApart(Terms terms, String shape) {
    int kind = SHAPES.indexOf(shape) + 1;
    List<List<Site>> pieces = placings(terms.grid(), shape);
    List<Integer> used =
        Gates.each(
            pieces,
            piece ->
                terms.and(
                    piece.stream()
                        .flatMap(cell -> terms.grid().neighbours(cell).stream())
                        .mapToInt(
                            cell ->
                                piece.contains(cell)
                                    ? terms.mark(cell, kind)
                                    : -terms.mark(cell, kind))
                        .toArray()));
    Map<Site, List<Integer>> covering = Placings.byCell(pieces, used);
    terms
        .grid()
        .cells()
        .forEach(
            cell -> terms.someIf(terms.mark(cell, kind), covering.getOrDefault(cell, List.of())));
  }
}
