package org.soleproof.family.grid.genre;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.soleproof.backend.Stopped;
import org.soleproof.family.grid.Genre;
import org.soleproof.family.grid.design.RandomRooms;
import org.soleproof.family.grid.design.Recipe;
import org.soleproof.family.grid.design.SheetSketch;
import org.soleproof.family.grid.design.Tweaks;
import org.soleproof.family.grid.drawing.ClueGlyphs;
import org.soleproof.family.grid.drawing.Glyphs;
import org.soleproof.family.grid.encoding.Gates;
import org.soleproof.family.grid.encoding.ShadingTerms;
import org.soleproof.family.grid.encoding.Terms;
import org.soleproof.family.grid.format.CountCodec;
import org.soleproof.family.grid.format.LayoutSections;
import org.soleproof.family.grid.format.PackedCodecs;
import org.soleproof.family.grid.layer.Alphabet;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.Sites;
import org.soleproof.family.grid.layer.Spec;
import org.soleproof.family.grid.rules.Inspection;
import org.soleproof.family.grid.rules.MarkedGrid;
import org.soleproof.geometry.Board;
import org.soleproof.geometry.Site;

/** Star Battle: as many stars in each row, column and room, of which no two touch. */
public final class StarBattle implements Genre {

  private static final Layer COUNT =
      new Layer(
          "stars",
          "count of stars",
          Sites.WHOLE,
          Alphabet.numbers(Board.LONGEST_SIDE),
          ClueGlyphs.STAR_COUNT);
  private static final Layer STARS =
      new Layer("marks", "star", Sites.CELLS, Alphabet.mark('#'), Glyphs.STARS);

  /** From this size on, a design has two stars unless it is told otherwise. */
  private static final int ROOM_FOR_TWO = 10;

  @Override
  public Spec spec() {
    return Spec.of(
            "Star Battle",
            List.of(COUNT, Layer.BORDERS),
            STARS,
            "Put as many stars in each row, column and room as it says above the board.",
            "No two stars touch, even at a corner.")
        .withLink(List.of("starbattle"), new CountCodec(), PackedCodecs.BORDERS)
        .withFile("starbattle", new CountCodec(), LayoutSections.LABELS);
  }

  @Override
  public void encode(Sheet sheet, Terms terms) {
    CellGrid grid = terms.grid();
    int stars = sheet.values(COUNT).getOrDefault(Sites.ASIDE, 1);
    spread(terms, stars);
    grid.rooms()
        .forEach(
            room ->
                terms
                    .named("the room at " + room.get(0).name())
                    .count(Gates.each(room, terms::mark), stars));
    // A search would be slow to count the stars in two ways.
    terms
        .named("there are as many rooms as rows and columns")
        .clause(
            Gates.constant(
                stars == 0
                    || (grid.rooms().size() == sheet.board().width()
                        && grid.rooms().size() == sheet.board().height())));
  }

  @Override
  public Optional<String> check(Sheet sheet, Filling marks) {
    var board = new Inspection(sheet, marks);
    int stars = sheet.values(COUNT).getOrDefault(Sites.ASIDE, 1);
    return board
        .eachCell(
            cell -> board.isBlank(cell) || board.count(cell.ring()) == 0,
            "another star touches the one at")
        .eachGroup(
            board.lines(),
            line -> board.count(line) == stars,
            "the count of stars is wrong in a line from")
        .eachGroup(
            board.rooms(),
            room -> board.count(room) == stars,
            "the count of stars is wrong in the room at")
        .fault();
  }

  @Override
  public Recipe recipe() {
    return Recipe.from(StarBattle::draft).tweaking(Tweaks.MOVE_CELL);
  }

  private static void spread(Terms terms, int stars) {
    terms.grid().lines().forEach(line -> terms.count(Gates.each(line, terms::mark), stars));
    ShadingTerms.apart(terms, terms::mark);
    for (List<Site> square : terms.grid().squares()) {
      terms.clause(terms.blank(square.get(0)), terms.blank(square.get(2)));
      terms.clause(terms.blank(square.get(1)), terms.blank(square.get(3)));
    }
  }

  /** Grows a room round each star, and joins neighbours until each has enough. */
  private static Sheet draft(SheetSketch sketch) throws Stopped {
    int side = sketch.blank().board().width();
    if (side != sketch.blank().board().height()) {
      throw sketch.refusal("its board must be square");
    }
    int stars = sketch.blank().values(COUNT).getOrDefault(Sites.ASIDE, side < ROOM_FOR_TWO ? 1 : 2);
    var count = new Clue(COUNT, Sites.ASIDE, stars);
    if (sketch.isSymmetric() || stars == 0) {
      return RandomRooms.grown(sketch, side).with(count);
    }
    MarkedGrid sky = sketch.marks(0.5, terms -> spread(terms, stars));
    Map<Site, List<Site>> patches =
        CellGrid.byCell(RandomRooms.round(sketch, sky.groups(sky::isMarked)));
    return sketch
        .blank()
        .with(count)
        .withRooms(
            RandomRooms.packed(
                sketch,
                (cell, taken) -> {
                  List<Site> room = new ArrayList<>(patches.getOrDefault(cell, List.of()));
                  while (sky.count(room) < stars) {
                    List<Site> free =
                        room.stream()
                            .flatMap(own -> sky.neighbours(own).stream())
                            .filter(next -> !taken.containsKey(next) && !room.contains(next))
                            .toList();
                    if (free.isEmpty()) {
                      return List.of();
                    }
                    room.addAll(patches.getOrDefault(sketch.pick(free), List.of()));
                  }
                  return room;
                }));
  }
}
