package org.soleproof.family.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.soleproof.document.Scalar;
import org.soleproof.family.DesignFile;
import org.soleproof.family.Puzzle;
import org.soleproof.family.grid.format.SheetPzpr;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.format.Export;
import org.soleproof.format.Format;
import org.soleproof.format.Passage;

/**
 * The pzprv3 files of every genre that has sections for them. Those of any other type are refused
 * by name.
 */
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
    return SheetPzpr.typeOf(passage.text()).isPresent();
  }

  @Override
  public DesignFile read(Passage passage) {
    String type = SheetPzpr.typeOf(passage.text()).orElseThrow();
    Genre genre =
        GenreLinks.genreOf(type)
            .filter(known -> known.spec().file().isPresent())
            .orElseThrow(
                () ->
                    passage
                        .place()
                        .error(
                            "pzprv3 files of the puzzle type "
                                + Scalar.quote(type)
                                + " cannot be read"));
    List<String> ignored = new ArrayList<>();
    Sheet sheet = SheetPzpr.read(genre.spec(), passage, ignored::addAll);
    return DesignFile.of(genre.name(), genre.puzzle(sheet)).ignoring(ignored);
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
