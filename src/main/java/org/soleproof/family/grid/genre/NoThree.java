package org.soleproof.family.grid.genre;

import static org.soleproof.family.grid.genre.CommonLayers.SHADING;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.soleproof.family.grid.Genre;
import org.soleproof.family.grid.design.Recipe;
import org.soleproof.family.grid.drawing.ClueGlyphs;
import org.soleproof.family.grid.encoding.Gates;
import org.soleproof.family.grid.encoding.ShadingTerms;
import org.soleproof.family.grid.encoding.Terms;
import org.soleproof.family.grid.format.Codecs;
import org.soleproof.family.grid.format.LayoutSections;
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
import org.soleproof.geometry.Site;

/** No Three: scattered shading, never evenly spaced in a line, with one shaded cell at each dot. */
public final class NoThree implements Genre {

  private static final Layer DOTS =
      new Layer("grid", "dot", Sites.INSIDE, Alphabet.mark('o'), ClueGlyphs.SPOTS);

  @Override
  public Spec spec() {
    return Spec.of(
            "No Three",
            List.of(DOTS),
            SHADING,
            "Shade some cells so that no two share a side, and the unshaded ones are connected.",
            "Each dot touches exactly one shaded cell.",
            "Three shaded cells that follow each other in a row or a column are never evenly spaced.")
        .withLink(List.of("nothree"), Codecs.DOTS)
        .withFile("nothree", LayoutSections.DOTS);
  }

  @Override
  public void encode(Sheet sheet, Terms terms) {
    CellGrid grid = terms.grid();
    ShadingTerms.scattered(terms);
    sheet
        .clues()
        .forEach(dot -> terms.of(dot).count(Gates.each(grid.under(dot.site()), terms::mark), 1));
    for (List<Site> line : grid.lines()) {
      for (int gap = 2; 2 * gap < line.size(); gap++) {
        for (int first = 0; first + 2 * gap < line.size(); first++) {
          List<Integer> breaks = new ArrayList<>();
          for (int i = 0; i <= 2 * gap; i++) {
            breaks.add(
                i % gap == 0 ? terms.blank(line.get(first + i)) : terms.mark(line.get(first + i)));
          }
          terms.clause(breaks);
        }
      }
    }
  }

  @Override
  public Optional<String> check(Sheet sheet, Filling marks) {
    var board = new Inspection(sheet, marks);
    return board
        .scattered()
        .eachClue(DOTS, dot -> board.count(board.under(dot.site())) == 1)
        .eachGroup(
            board.lines(),
            line -> {
              List<Site> shaded = line.stream().filter(board::isMarked).toList();
              return IntStream.range(2, shaded.size())
                  .noneMatch(
                      i -> shaded.get(i - 2).across(shaded.get(i - 1)).equals(shaded.get(i)));
            },
            "three shaded cells are evenly spaced in a line from")
        .fault();
  }

  @Override
  public List<Clue> trueClues(Sheet sheet, Filling marks) {
    var board = new MarkedGrid(sheet, marks);
    // A dot in the middle of a cell would give it away.
    return MarkedGrid.cluesOn(
        DOTS,
        Sites.INSIDE.on(sheet.board()).stream()
            .filter(site -> site.kind() != Site.Kind.CELL && board.count(board.under(site)) == 1)
            .toList(),
        unused -> 1);
  }

  @Override
  public Recipe recipe() {
    return Recipe.blank().withDensity(1);
  }
}
