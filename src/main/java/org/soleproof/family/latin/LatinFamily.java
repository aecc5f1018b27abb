package org.soleproof.family.latin;

import java.util.List;
import java.util.function.Consumer;
import org.soleproof.document.Mapping;
import org.soleproof.family.Family;
import org.soleproof.family.Notation;
import org.soleproof.family.Puzzle;
import org.soleproof.family.latin.format.DesignReader;
import org.soleproof.family.latin.format.FpuzzlesNotation;
import org.soleproof.family.latin.format.GridNotation;
import org.soleproof.family.latin.format.LatinPuzzLinkNotation;
import org.soleproof.family.latin.format.LatinTathamNotation;
import org.soleproof.family.latin.format.SudokuLine;

/** Registers Latin squares. */
public final class LatinFamily implements Family {
  @Override
  public String name() {
    return "latin";
  }

  @Override
  public List<String> keys() {
    return List.of(
        "size",
        "symbols",
        "boxes",
        "regions",
        "diagonals",
        "squares",
        "relabel",
        "givens",
        "clues");
  }

  @Override
  public Puzzle read(Mapping design, Consumer<String> warnings) {
    return DesignReader.read(design);
  }

  @Override
  public List<Notation> notations() {
    return List.of(
        new SudokuLine(),
        new LatinTathamNotation(),
        new LatinPuzzLinkNotation(),
        new FpuzzlesNotation(Notation.Extent.LINE),
        new FpuzzlesNotation(Notation.Extent.FILE),
        new GridNotation());
  }
}
