package org.soleproof.family.grid.genre;

import static org.soleproof.family.grid.genre.CommonLayers.ROOM_NUMBERS;
import static org.soleproof.family.grid.genre.CommonLayers.SHADING;

import java.util.List;
import java.util.Optional;
import org.soleproof.family.grid.Genre;
import org.soleproof.family.grid.design.RandomRooms;
import org.soleproof.family.grid.design.Recipe;
import org.soleproof.family.grid.design.Tweaks;
import org.soleproof.family.grid.encoding.Gates;
import org.soleproof.family.grid.encoding.ShadingTerms;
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

/** Aqre: connected shading with counts for rooms, and never four of a colour in a line. */
public final class Aqre implements Genre {

  private static final Spec.Variant BORDERED =
      new Spec.Variant("borders-shaded", 'b', "Each border has exactly one shaded cell beside it.");
  private static final int TOO_LONG = 4;

  @Override
  public Spec spec() {
    return Spec.of(
            "Aqre",
            List.of(Layer.BORDERS, ROOM_NUMBERS),
            SHADING,
            "Shade some cells so that they are connected.",
            "A number counts the shaded cells of its room.",
            "No four cells side by side in a row or a column are all shaded, or all unshaded.")
        .withLink(List.of("aqre"), PackedCodecs.BORDERS, Codecs.NUMBERS)
        .withFile("aqre", LayoutSections.ROOMS, CellSections.NUMBERS)
        .withVariants(BORDERED);
  }

  @Override
  public void encode(Sheet sheet, Terms terms) {
    CellGrid grid = terms.grid();
    ShadingTerms.connected(terms, terms::mark);
    ShadingTerms.roomCounts(terms, ROOM_NUMBERS);
    for (List<Site> line : grid.lines()) {
      for (int end = TOO_LONG; end <= line.size(); end++) {
        terms.clause(Gates.each(line.subList(end - TOO_LONG, end), terms::mark));
        terms.clause(Gates.each(line.subList(end - TOO_LONG, end), terms::blank));
      }
    }
    for (Clue border : sheet.has(BORDERED) ? grid.clues(Layer.BORDERS) : List.<Clue>of()) {
      terms.of(border).count(Gates.each(grid.under(border.site()), terms::mark), 1);
    }
  }

  @Override
  public Optional<String> check(Sheet sheet, Filling marks) {
    var board = new Inspection(sheet, marks);
    return board
        .connected(board::isMarked, "shaded cells")
        .numbers(ROOM_NUMBERS, board::shadedInRoom)
        .eachGroup(
            board.stretches(board::isMarked),
            run -> run.size() < TOO_LONG,
            "four shaded cells lie in a line from")
        .eachGroup(
            board.stretches(board::isBlank),
            run -> run.size() < TOO_LONG,
            "four unshaded cells lie in a line from")
        .eachClue(
            Layer.BORDERS,
            border -> !sheet.has(BORDERED) || board.count(board.under(border.site())) == 1)
        .fault();
  }

  @Override
  public List<Clue> trueClues(Sheet sheet, Filling marks) {
    var board = new MarkedGrid(sheet, marks);
    return board.roomClues(ROOM_NUMBERS, board::shadedInRoom);
  }

  @Override
  public Recipe recipe() {
    return Recipe.from(sketch -> RandomRooms.rectangles(sketch, 8, this::encode))
        .tweaking(Tweaks.MOVE_CELL, Tweaks.SPLIT_ROOM);
  }
}
