package org.soleproof.family.grid.genre;

import static org.soleproof.family.grid.genre.CommonLayers.LINES;
import static org.soleproof.family.grid.genre.CommonLayers.ROOM_NUMBERS;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.soleproof.family.grid.Genre;
import org.soleproof.family.grid.design.RandomRooms;
import org.soleproof.family.grid.design.Recipe;
import org.soleproof.family.grid.design.Tweaks;
import org.soleproof.family.grid.encoding.Gates;
import org.soleproof.family.grid.encoding.LoopTerms;
import org.soleproof.family.grid.encoding.Terms;
import org.soleproof.family.grid.format.CellSections;
import org.soleproof.family.grid.format.Codecs;
import org.soleproof.family.grid.format.LayoutSections;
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

/** Country Road: a loop that visits each room once. */
public final class CountryRoad implements Genre {

  private static final Spec.Variant SKIPPING =
      new Spec.Variant("skip-rooms", 'e', "The loop need not visit every room.");

  @Override
  public Spec spec() {
    return Spec.of(
            "Country Road",
            List.of(Layer.BORDERS, ROOM_NUMBERS),
            LINES,
            "Draw one loop through the middles of cells, which never branches or crosses itself.",
            "It visits each room once, and a number counts the room's cells on it.",
            "Of two cells with a border between them, it visits at least one.")
        .withLink(List.of("country"), PackedCodecs.BORDERS, Codecs.NUMBERS)
        .withFile("country", LayoutSections.COUNTRIES, CellSections.NUMBERS)
        .withVariants(SKIPPING);
  }

  @Override
  public void encode(Sheet sheet, Terms terms) {
    CellGrid grid = terms.grid();
    LoopTerms loop = LoopTerms.one(terms);
    for (List<Site> room : grid.rooms()) {
      Terms own = terms.named("the room at " + room.get(0).name());
      List<Integer> doors =
          Gates.each(
              room.stream()
                  .flatMap(
                      cell ->
                          grid.neighbours(cell).stream().map(next -> CellGrid.between(cell, next)))
                  .filter(grid::partsRooms)
                  .toList(),
              terms::mark);
      if (sheet.has(SKIPPING) || grid.rooms().size() == 1) {
        own.count(doors, 0, 2);
      } else {
        own.count(doors, 2);
      }
    }
    for (Site side : grid.innerSides()) {
      if (grid.isBorder(side)) {
        terms.clause(loop.visits(CellGrid.before(side)), loop.visits(CellGrid.after(side)));
      }
    }
    for (Clue clue : grid.knownClues(ROOM_NUMBERS)) {
      terms.of(clue).count(Gates.each(grid.roomOf(clue.site()), loop::visits), clue.value());
    }
  }

  @Override
  public Optional<String> check(Sheet sheet, Filling marks) {
    var board = new Inspection(sheet, marks);
    Map<Site, List<Site>> visits =
        CellGrid.byCell(
            board.groups(
                board::isVisited, side -> board.isMarked(side) && !board.partsRooms(side)));
    return board
        .oneLoop()
        .eachGroup(
            board.rooms(),
            room -> room.stream().map(visits::get).filter(Objects::nonNull).distinct().count() <= 1,
            "the loop comes back to the room at")
        .eachGroup(
            board.rooms(),
            room -> sheet.has(SKIPPING) || room.stream().anyMatch(board::isVisited),
            "the loop misses the room at")
        .eachPair(
            (one, other) ->
                !board.isBorder(CellGrid.between(one, other))
                    || board.isVisited(one)
                    || board.isVisited(other),
            "the loop misses both cells beside the border")
        .numbers(ROOM_NUMBERS, cell -> visited(board, cell))
        .fault();
  }

  @Override
  public List<Clue> trueClues(Sheet sheet, Filling marks) {
    var board = new MarkedGrid(sheet, marks);
    return board.roomClues(ROOM_NUMBERS, cell -> visited(board, cell));
  }

  @Override
  public Recipe recipe() {
    return Recipe.from(sketch -> RandomRooms.grown(sketch, 4.5))
        .tweaking(Tweaks.MOVE_CELL, Tweaks.SPLIT_ROOM);
  }

  private static int visited(MarkedGrid board, Site inRoom) {
    return (int) board.roomOf(inRoom).stream().filter(board::isVisited).count();
  }
}
