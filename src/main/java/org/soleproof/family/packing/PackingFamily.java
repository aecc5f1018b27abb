package org.soleproof.family.packing;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.soleproof.document.Mapping;
import org.soleproof.family.Family;
import org.soleproof.family.Puzzle;
import org.soleproof.family.Unread;
import org.soleproof.family.packing.burrtools.XmlFile;
import org.soleproof.family.packing.burrtools.XmpuzzleReader;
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

  @Override
  public Optional<Stream<Unread>> readForeign(byte[] head, InputStream rest, String source)
      throws IOException {
    return XmlFile.isMeant(head)
        ? Optional.of(XmpuzzleReader.read(XmlFile.read(head, rest, source)))
        : Optional.empty();
  }
}
