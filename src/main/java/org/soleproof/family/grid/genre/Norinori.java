package org.soleproof.family.grid.genre;

import static org.soleproof.family.grid.genre.CommonLayers.SHADING;

import java.util.List;
import java.util.Optional;
import org.soleproof.backend.Stopped;
import org.soleproof.family.grid.Genre;
import org.soleproof.family.grid.design.RandomRooms;
import org.soleproof.family.grid.design.Recipe;
import org.soleproof.family.grid.design.SheetSketch;
import org.soleproof.family.grid.design.Tweaks;
import org.soleproof.family.grid.encoding.Gates;
import org.soleproof.family.grid.encoding.Terms;
import org.soleproof.family.grid.format.LayoutSections;
import org.soleproof.family.grid.format.PackedCodecs;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.Spec;
import org.soleproof.family.grid.rules.Inspection;
import org.soleproof.family.grid.rules.MarkedGrid;

/** Norinori: dominoes that do not touch, with two shaded cells in each room. */
public final class Norinori implements Genre {

  @Override
  public Spec spec() {
    return Spec.of(
            "Norinori",
            List.of(Layer.BORDERS),
            SHADING,
            "Shade two cells in each room.",
            "Each shaded cell shares a side with exactly one other, which may be in another room.")
        .withLink(List.of("norinori"), PackedCodecs.BORDERS)
        .withFile("norinori", LayoutSections.ROOMS);
  }

  @Override
  public void encode(Sheet sheet, Terms terms) {
    CellGrid grid = terms.grid();
    dominoes(terms);
    grid.rooms()
        .forEach(
            room ->
                terms
                    .named("the room at " + room.get(0).name())
                    .count(Gates.each(room, terms::mark), 2));
  }

  @Override
  public Optional<String> check(Sheet sheet, Filling marks) {
    var board = new Inspection(sheet, marks);
    return board
        .eachGroup(
            board.rooms(),
            room -> board.count(room) == 2,
            "there are not two shaded cells in the room at")
        .eachGroup(
            board.groups(board::isMarked),
            group -> group.size() == 2,
            "the shaded cells are no domino at")
        .fault();
  }

  @Override
  public Recipe recipe() {
    return Recipe.from(Norinori::draft).tweaking(Tweaks.MOVE_CELL);
  }

  private static void dominoes(Terms terms) {
    terms
        .grid()
        .cells()
        .forEach(
            cell ->
                terms.oneIf(
                    terms.mark(cell), Gates.each(terms.grid().neighbours(cell), terms::mark)));
  }

  private static Sheet draft(SheetSketch sketch) throws Stopped {
    if (sketch.isSymmetric()) {
      return RandomRooms.grown(sketch, 5.5);
    }
    MarkedGrid shaded = sketch.marks(1, Norinori::dominoes);
    return sketch
        .blank()
        .withRooms(RandomRooms.unevenlyRound(sketch, shaded.groups(shaded::isMarked)));
  }
}
