package org.soleproof.family.grid.genre;

import static org.soleproof.family.grid.genre.CommonLayers.ROOM_NUMBERS;
import static org.soleproof.family.grid.genre.CommonLayers.SHADING;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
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

/** Heyawake: scattered shading in rooms, with no unshaded run across two borders. */
public final class Heyawake implements Genre {

  @Override
  public Spec spec() {
    return Spec.of(
            "Heyawake",
            List.of(Layer.BORDERS, ROOM_NUMBERS),
            SHADING,
            "Shade some cells so that no two share a side, and the unshaded ones are connected.",
            "A number counts the shaded cells of its room.",
            "No straight run of unshaded cells crosses two borders.")
        .withLink(List.of("heyawake", "heyawacky"), PackedCodecs.BORDERS, Codecs.NUMBERS)
        .withFile("heyawake", LayoutSections.ROOMS, CellSections.NUMBERS);
  }

  @Override
  public void encode(Sheet sheet, Terms terms) {
    CellGrid grid = terms.grid();
    ShadingTerms.scattered(terms);
    ShadingTerms.roomCounts(terms, ROOM_NUMBERS);
    for (List<Site> line : grid.lines()) {
      int start = -1;
      for (int i = 1; i < line.size(); i++) {
        if (grid.isBorder(CellGrid.between(line.get(i - 1), line.get(i)))) {
          if (start >= 0) {
            terms.clause(Gates.each(line.subList(start, i + 1), terms::mark));
          }
          start = i - 1;
        }
      }
    }
  }

  @Override
  public Optional<String> check(Sheet sheet, Filling marks) {
    var board = new Inspection(sheet, marks);
    return board
        .scattered()
        .numbers(ROOM_NUMBERS, board::shadedInRoom)
        .eachGroup(
            board.stretches(board::isBlank),
            run ->
                IntStream.range(1, run.size())
                        .filter(i -> board.isBorder(CellGrid.between(run.get(i - 1), run.get(i))))
                        .count()
                    < 2,
            "an unshaded run crosses two borders from")
        .fault();
  }

  @Override
  public List<Clue> trueClues(Sheet sheet, Filling marks) {
    var board = new MarkedGrid(sheet, marks);
    return board.roomClues(ROOM_NUMBERS, board::shadedInRoom);
  }

  @Override
  public Recipe recipe() {
    return Recipe.from(sketch -> RandomRooms.rectangles(sketch, 9, this::encode))
        .tweaking(Tweaks.SPLIT_ROOM);
  }
}
