package org.soleproof.family.grid;

import java.util.Optional;
import org.soleproof.family.DesignFile;
import org.soleproof.family.Puzzle;
import org.soleproof.family.grid.format.SheetLinks;
import org.soleproof.family.grid.layer.Spec;
import org.soleproof.format.Export;
import org.soleproof.format.Format;
import org.soleproof.format.Passage;
import org.soleproof.format.PuzzLink;
import org.soleproof.geometry.Board;

/** The puzz.link links of every genre that has a codec for them. */
public final class GenreLinks implements Format {
  @Override
  public String name() {
    return "puzzlink";
  }

  @Override
  public Extent extent() {
    return Extent.LINK;
  }

  @Override
  public boolean recognises(Passage passage) {
    return genreOf(passage).isPresent();
  }

  private static Optional<Genre> genreOf(Passage passage) {
    return PuzzLink.typeOf(passage.text())
        .flatMap(
            type ->
                Genre.all().stream()
                    .filter(
                        genre ->
                            genre
                                .spec()
                                .link()
                                .filter(form -> form.types().contains(type))
                                .isPresent())
                    .findFirst());
  }

  @Override
  public DesignFile read(Passage passage) {
    Genre genre = genreOf(passage).orElseThrow();
    Spec spec = genre.spec();
    PuzzLink link = PuzzLink.read(passage, Board.LONGEST_SIDE);
    return DesignFile.of(genre.name(), genre.puzzle(SheetLinks.read(spec, link, passage.place())))
        .ignoring(SheetLinks.ignored(spec, link));
  }

  @Override
  public boolean writes(Puzzle puzzle) {
    return puzzle.as(GridData.class).flatMap(grid -> grid.sheet().spec().link()).isPresent();
  }

  @Override
  public String write(Export export) {
    return SheetLinks.write(export.require(GridData.class).sheet()) + "\n";
  }
}
