package org.soleproof.family.packing;

import java.util.ArrayList;
import java.util.List;
import org.soleproof.family.DesignFile;
import org.soleproof.family.packing.burrtools.BurrToolsForm;
import org.soleproof.family.packing.burrtools.XmpuzzleWriter;
import org.soleproof.family.packing.encoding.Placements;
import org.soleproof.family.packing.fabrication.CutWriter;
import org.soleproof.family.packing.fabrication.Fabrication;
import org.soleproof.family.packing.fabrication.StlWriter;
import org.soleproof.family.packing.file.PackingWriter;
import org.soleproof.family.packing.rules.Packing;
import org.soleproof.result.Measures;

/** The formats that a packing can be written in. */
final class PackingExports {
  private static final String XMPUZZLE = "xmpuzzle";
  private static final String STL = "stl";
  private static final String CUT = "cut";
  static final List<String> FORMATS = List.of(DesignFile.FORMAT, XMPUZZLE, STL, CUT);

  private PackingExports() {}

  static String write(Placements placements, String format, DesignFile design, Measures measures) {
    return switch (format) {
      case XMPUZZLE -> XmpuzzleWriter.write(BurrToolsForm.of(placements), design);
      case STL -> StlWriter.write(placements, measures);
      case CUT -> CutWriter.write(placements, measures);
      case DesignFile.FORMAT -> PackingWriter.write(placements.packing());
      default -> throw new UnsupportedOperationException(format);
    };
  }

  static List<String> losses(Packing packing, String format) {
    List<String> losses =
        new ArrayList<>(
            switch (format) {
              case XMPUZZLE -> BurrToolsForm.losses(packing);
              case STL, CUT -> Fabrication.losses(packing);
              default -> List.of();
            });
    if (format.equals(CUT) && !packing.board().tiling().isFlat()) {
      losses.add("the board has several layers, so there is no tray");
    }
    return losses;
  }
}
