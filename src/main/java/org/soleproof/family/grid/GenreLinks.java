package org.soleproof.family.grid;

import org.soleproof.family.DesignFile;
import org.soleproof.family.Notation;
import org.soleproof.family.Passage;
import org.soleproof.family.PuzzLink;
import org.soleproof.family.grid.format.SheetLinks;
import org.soleproof.family.grid.layer.Spec;
import org.soleproof.geometry.Board;

/** The puzz.link links of one genre. */
record GenreLinks(Genre genre) implements Notation {
  @Override
  public Extent extent() {
    return Extent.LINE;
  }

  @Override
  public boolean recognises(Passage passage) {
    return PuzzLink.typeOf(passage.text())
        .flatMap(type -> genre.spec().link().filter(form -> form.types().contains(type)))
        .isPresent();
  }

  @Override
  public DesignFile read(Passage passage) {
    Spec spec = genre.spec();
    PuzzLink link = PuzzLink.read(passage, Board.LONGEST_SIDE);
    return DesignFile.of(genre.name(), genre.puzzle(SheetLinks.read(spec, link, passage.place())))
        .ignoring(SheetLinks.ignored(spec, link));
  }
}
