package org.soleproof.family.grid.genre;

import static org.soleproof.family.grid.genre.CommonLayers.LINES;

import java.util.List;
import java.util.Optional;
import org.soleproof.family.grid.Genre;
import org.soleproof.family.grid.design.Recipe;
import org.soleproof.family.grid.drawing.ClueGlyphs;
import org.soleproof.family.grid.encoding.Gates;
import org.soleproof.family.grid.encoding.LoopTerms;
import org.soleproof.family.grid.encoding.Terms;
import org.soleproof.family.grid.format.CellSections;
import org.soleproof.family.grid.format.SymbolCodecs;
import org.soleproof.family.grid.layer.Alphabet;
import org.soleproof.family.grid.layer.Bearing;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.Pointers;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.Sites;
import org.soleproof.family.grid.layer.Spec;
import org.soleproof.family.grid.rules.Inspection;
import org.soleproof.family.grid.rules.MarkedGrid;
import org.soleproof.geometry.Site;

/** Castle Wall: a loop round the white clues, whose numbers count its length in one direction. */
public final class CastleWall implements Genre {

  private static final Layer TOWERS =
      new Layer("grid", "arrow", Sites.CELLS, Pointers.COLOURED, ClueGlyphs.TOWERS);

  @Override
  public Spec spec() {
    return Spec.of(
            "Castle Wall",
            List.of(TOWERS),
            LINES,
            "Draw one loop through the middles of cells, which never branches or crosses itself.",
            "It avoids the clues. White ones lie inside it, black ones outside, and grey ones either way.",
            "A number counts the sides that the loop crosses from there to the edge, the way its arrow points.")
        .withLink(List.of("castle"), SymbolCodecs.COLOURED_POINTERS)
        .withFile("castle", CellSections.COLOURED_POINTERS);
  }

  @Override
  public void encode(Sheet sheet, Terms terms) {
    CellGrid grid = terms.grid();
    LoopTerms loop = LoopTerms.one(terms);
    for (Clue clue : sheet.clues()) {
      Terms own = terms.of(clue);
      var tower = Pointers.Pointer.of(clue.value());
      own.clause(-loop.visits(clue.site()));
      if (tower.colour() != Pointers.GREY) {
        own.equate(loop.encloses(clue.site()), Gates.constant(tower.colour() == Alphabet.WHITE));
      }
      tower
          .counting()
          .ifPresent(
              way ->
                  own.tally(
                      Gates.each(grid.ray(clue.site(), way), cell -> loop.line(cell, way)),
                      tower.number()));
    }
  }

  @Override
  public Optional<String> check(Sheet sheet, Filling marks) {
    var board = new Inspection(sheet, marks);
    return board
        .oneLoop()
        .cluesClear(TOWERS)
        .eachClue(
            TOWERS,
            clue -> {
              var tower = Pointers.Pointer.of(clue.value());
              return (tower.colour() == Pointers.GREY
                      || tower.colour() == colourAt(board, clue.site()))
                  && tower.counting().stream()
                      .allMatch(way -> lengthFrom(board, clue.site(), way) == tower.number());
            })
        .fault();
  }

  @Override
  public List<Clue> trueClues(Sheet sheet, Filling marks) {
    var board = new MarkedGrid(sheet, marks);
    return board.cells(cell -> !board.isVisited(cell)).stream()
        .flatMap(
            cell ->
                Bearing.ALL.stream()
                    .filter(way -> board.ray(cell, way).size() > 1)
                    .map(
                        way ->
                            new Clue(
                                TOWERS,
                                cell,
                                new Pointers.Pointer(
                                        lengthFrom(board, cell, way),
                                        Optional.of(way),
                                        colourAt(board, cell))
                                    .value())))
        .toList();
  }

  @Override
  public Recipe recipe() {
    return Recipe.blank().withDensity(0.35);
  }

  private static int colourAt(MarkedGrid board, Site cell) {
    return board.isEnclosed(cell) ? Alphabet.WHITE : Alphabet.BLACK;
  }

  private static int lengthFrom(MarkedGrid board, Site from, Bearing way) {
    return board.count(board.ray(from, way).stream().map(way.opposite()::side).toList());
  }
}
