package org.soleproof.family.packing;

import java.util.List;
import java.util.function.Consumer;
import org.soleproof.document.Mapping;
import org.soleproof.family.Family;
import org.soleproof.family.Puzzle;
import org.soleproof.family.packing.file.PackingReader;

/** Registers packings. */
public final class PackingFamily implements Family {
  @Override
  public String name() {
    return "packing";
  }

  @Override
  public List<String> keys() {
    return List.of(
        "board",
        "pieces",
        "holes",
        "touch",
        "corner-touches",
        "flip",
        "colours",
        "choose",
        "fixed",
        "lattice",
        "optional",
        "max-holes",
        "colour-pairs");
  }

  @Override
  public Puzzle read(Mapping design, Consumer<String> warnings) {
    return new PackingPuzzle(
        PackingReader.read(design, warnings), design.require("pieces").place());
  }
}
