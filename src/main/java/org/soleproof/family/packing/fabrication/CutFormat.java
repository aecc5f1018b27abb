package org.soleproof.family.packing.fabrication;

import java.util.ArrayList;
import java.util.List;
import org.soleproof.family.Puzzle;
import org.soleproof.family.packing.encoding.PackingData;
import org.soleproof.family.packing.rules.Packing;
import org.soleproof.format.Export;
import org.soleproof.format.Format;

/** The outlines of the pieces and their tray, for a laser cutter. */
public final class CutFormat implements Format {
  @Override
  public String name() {
    return "cut";
  }

  @Override
  public Extent extent() {
    return Extent.FILE;
  }

  @Override
  public boolean writes(Puzzle puzzle) {
    return puzzle.as(PackingData.class).isPresent();
  }

  @Override
  public String write(Export export) {
    return CutWriter.write(export.require(PackingData.class).placements(), export.measures());
  }

  @Override
  public List<String> losses(Export export) {
    Packing packing = export.require(PackingData.class).packing();
    List<String> losses = new ArrayList<>(Fabrication.losses(packing));
    if (!packing.board().tiling().isFlat()) {
      losses.add("the board has several layers, so there is no tray");
    }
    return losses;
  }
}
