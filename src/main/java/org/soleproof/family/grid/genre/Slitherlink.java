package org.soleproof.family.grid.genre;

import java.util.List;
import java.util.Optional;
import org.soleproof.family.grid.Genre;
import org.soleproof.family.grid.drawing.Glyphs;
import org.soleproof.family.grid.encoding.Terms;
import org.soleproof.family.grid.format.CellSections;
import org.soleproof.family.grid.format.Codecs;
import org.soleproof.family.grid.layer.Alphabet;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.Sites;
import org.soleproof.family.grid.layer.Spec;
import org.soleproof.geometry.Site;

/** Slitherlink: one loop along the lines of the grid, whose numbers count a cell's used sides. */
public final class Slitherlink implements Genre {
  private static final Layer NUMBERS =
      new Layer("grid", "number", Sites.CELLS, Alphabet.numbers(4), Glyphs.TEXT);
  private static final Layer LINES =
      new Layer("lines", "line", Sites.SIDES, Alphabet.mark('-'), Glyphs.FENCES);
  private static final Spec.Variant EVERY_DOT =
      new Spec.Variant("every-dot", 'f', "The loop passes through every dot.");

  @Override
  public Spec spec() {
    return Spec.of(
            "Slitherlink",
            List.of(NUMBERS),
            LINES,
            "Join neighbouring dots to make one loop that never branches or crosses itself.",
            "A number says how many sides of its cell the loop uses.")
        .withLink(List.of("slither", "slitherlink"), Codecs.SMALL_NUMBERS)
        .withFile("slither", CellSections.NUMBERS)
        .withVariants(EVERY_DOT);
  }

  @Override
  public void encode(Sheet sheet, Terms terms) {
    List<Site> dots = sheet.board().sites(Site.Kind.CORNER);
    terms.loop(dots);
    for (Clue clue : sheet.clues()) {
      if (clue.isKnown()) {
        terms.of(clue).exactly(clue.value(), clue.site().sides());
      }
    }
    if (sheet.has(EVERY_DOT)) {
      dots.forEach(dot -> terms.of(EVERY_DOT).any(dot.sides()));
    }
  }

  @Override
  public Optional<String> check(Sheet sheet, Filling marks) {
    for (Clue clue : sheet.clues()) {
      int used = marks.count(clue.site().sides());
      if (clue.isKnown() && used != clue.value()) {
        return Optional.of("the loop uses " + used + " of the sides of " + sheet.nameOf(clue));
      }
    }
    List<Site> dots = sheet.board().sites(Site.Kind.CORNER);
    for (Site dot : dots) {
      if (sheet.has(EVERY_DOT) && marks.count(dot.sides()) == 0) {
        return Optional.of("the loop misses the dot at " + dot.name());
      }
    }
    return marks.loopFault(dots);
  }

  @Override
  public Optional<Clue> clueAt(Site cell, Filling marks) {
    return Optional.of(new Clue(NUMBERS, cell, marks.count(cell.sides())));
  }
}
