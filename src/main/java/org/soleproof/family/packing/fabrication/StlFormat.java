package org.soleproof.family.packing.fabrication;

import java.util.List;
import org.soleproof.family.Puzzle;
import org.soleproof.family.packing.encoding.PackingData;
import org.soleproof.format.Export;
import org.soleproof.format.Format;

/** The pieces as solids, for a 3D printer. */
public final class StlFormat implements Format {
  @Override
  public String name() {
    return "stl";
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
    return StlWriter.write(export.require(PackingData.class).placements(), export.measures());
  }

  @Override
  public List<String> losses(Export export) {
    return Fabrication.losses(export.require(PackingData.class).packing());
  }
}
