package org.soleproof.family.latin;

import java.util.List;
import java.util.function.Consumer;
import org.soleproof.document.Mapping;
import org.soleproof.family.Family;
import org.soleproof.family.Puzzle;
import org.soleproof.family.latin.format.DesignReader;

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
        "digits",
        "row-rule",
        "boxes",
        "regions",
        "diagonals",
        "squares",
        "relabel",
        "unknowns",
        "tables",
        "machines",
        "givens",
        "clues");
  }

  @Override
  public Puzzle read(Mapping design, Consumer<String> warnings) {
    return DesignReader.read(design);
  }
}
