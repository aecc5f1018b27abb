package org.soleproof.family.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.soleproof.family.DesignFile;
import org.soleproof.family.Puzzle;
import org.soleproof.family.grid.format.SheetPzpr;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.format.Export;
import org.soleproof.format.Format;
import org.soleproof.format.Passage;
import org.soleproof.format.PzprFile;

/** The pzprv3 files of every genre that has sections for them. */
public final class GenreFiles implements Format {
  @Override
  public String name() {
    return "pzprv3";
  }

  @Override
  public Extent extent() {
    return Extent.FILE;
  }

  @Override
  public Optional<String> separator() {
    return Optional.of("");
  }

  @Override
  public boolean recognises(Passage passage) {
    return genreOf(passage).isPresent();
  }

  private static Optional<Genre> genreOf(Passage passage) {
    return PzprFile.typeOf(passage.text())
        .flatMap(GenreLinks::genreOf)
        .filter(genre -> genre.spec().file().isPresent());
  }

  @Override
  public List<Supplier<DesignFile>> readEach(Passage passage) {
    Genre genre = genreOf(passage).orElseThrow();
    return PzprFile.readEach(
        passage,
        lines -> {
          List<String> ignored = new ArrayList<>();
          Sheet sheet = SheetPzpr.read(genre.spec(), lines, ignored::addAll);
          return DesignFile.of(genre.name(), genre.puzzle(sheet)).ignoring(ignored);
        });
  }

  @Override
  public boolean writes(Puzzle puzzle) {
    return puzzle.as(GridData.class).flatMap(grid -> grid.sheet().spec().file()).isPresent();
  }

  @Override
  public String write(Export export) {
    return SheetPzpr.write(export.require(GridData.class).sheet());
  }
}
