package org.soleproof.family.grid.genre;

import static org.soleproof.family.grid.genre.CommonLayers.WALLS;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.soleproof.family.grid.Genre;
import org.soleproof.family.grid.design.Recipe;
import org.soleproof.family.grid.design.Tweaks;
import org.soleproof.family.grid.drawing.Glyphs;
import org.soleproof.family.grid.encoding.Gates;
import org.soleproof.family.grid.encoding.Terms;
import org.soleproof.family.grid.format.CellSections;
import org.soleproof.family.grid.format.Codecs;
import org.soleproof.family.grid.layer.Alphabet;
import org.soleproof.family.grid.layer.Bearing;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.Sites;
import org.soleproof.family.grid.layer.Spec;
import org.soleproof.family.grid.rules.Inspection;
import org.soleproof.family.grid.rules.MarkedGrid;
import org.soleproof.geometry.Site;

/** Akari: lamps that light every cell, but not each other. */
public final class Akari implements Genre {

  private static final Layer LAMPS =
      new Layer("lamps", "lamp", Sites.CELLS, Alphabet.mark('o'), Glyphs.LAMPS);

  @Override
  public Spec spec() {
    return Spec.of(
            "Akari",
            List.of(WALLS),
            LAMPS,
            "Put lamps on some white cells. A lamp lights its row and its column, as far as a black cell.",
            "Every white cell is lit, and no lamp lights another.",
            "A number counts the lamps that share a side with it.")
        .withLink(List.of("akari", "lightup"), Codecs.SMALL_NUMBERS)
        .withFile("lightup", CellSections.NUMBERS);
  }

  @Override
  public void encode(Sheet sheet, Terms terms) {
    CellGrid grid = terms.grid();
    Map<Site, List<Integer>> lights = new LinkedHashMap<>();
    for (List<Site> stretch : grid.stretches(cell -> !grid.hasClue(WALLS, cell))) {
      List<Integer> lamps = Gates.each(stretch, terms::mark);
      terms.count(lamps, 0, 1);
      int lit = terms.or(lamps);
      stretch.forEach(cell -> lights.computeIfAbsent(cell, unused -> new ArrayList<>()).add(lit));
    }
    lights.forEach((cell, either) -> terms.named(cell.name() + " is lit").clause(either));
    for (Clue wall : sheet.clues()) {
      terms.clause(terms.blank(wall.site()));
      if (wall.isKnown()) {
        terms.of(wall).count(Gates.each(grid.neighbours(wall.site()), terms::mark), wall.value());
      }
    }
  }

  @Override
  public Optional<String> check(Sheet sheet, Filling marks) {
    var board = new Inspection(sheet, marks);
    ToIntFunction<Site> seen =
        cell ->
            Bearing.ALL.stream()
                .mapToInt(
                    way -> board.count(board.ray(cell, way, next -> !board.hasClue(WALLS, next))))
                .sum();
    return board
        .cluesClear(WALLS)
        .numbers(WALLS, wall -> board.count(board.neighbours(wall)))
        .eachCell(
            cell -> board.isBlank(cell) || seen.applyAsInt(cell) == 0,
            "another lamp lights the one at")
        .eachCell(
            cell -> board.isMarked(cell) || board.hasClue(WALLS, cell) || seen.applyAsInt(cell) > 0,
            "no lamp lights")
        .fault();
  }

  @Override
  public List<Clue> trueClues(Sheet sheet, Filling marks) {
    var board = new MarkedGrid(sheet, marks);
    return board.revalued(WALLS, wall -> board.count(board.neighbours(wall)));
  }

  @Override
  public Recipe recipe() {
    return Recipe.from(sketch -> sketch.bare(WALLS, sketch.scatter(0.2)))
        .in(Recipe.Style.PLACED)
        .tweaking(Tweaks.ADD_BARE, Tweaks.MOVE_CLUE);
  }
}
