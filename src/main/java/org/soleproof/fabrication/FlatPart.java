package org.soleproof.fabrication;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.soleproof.family.Cuttable;
import org.soleproof.picture.BoundingBox;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Numbers;
import org.soleproof.picture.Polygon;
import org.soleproof.picture.Xy;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Measures;

/** One flat thing to make, in cells, with its top left at the origin. */
record FlatPart(String name, List<Polygon> loops, Drawing marks, Xy size) {
  /** The width of the tray's rim. */
  private static final double RIM = 1;

  private static final int MOST = 20_000;

  static FlatPart of(String name, List<Polygon> loops, Drawing marks) {
    BoundingBox box =
        BoundingBox.round(loops.stream().flatMap(loop -> loop.corners().stream()).toList());
    var shifted = new Drawing();
    shifted.include(marks, new Xy(-box.left(), -box.top()), 1);
    return new FlatPart(
        name,
        loops.stream().map(loop -> loop.shifted(-box.left(), -box.top())).toList(),
        shifted,
        new Xy(box.width(), box.height()));
  }

  /**
   * A frame and a base to glue it on, if there is a tray, and then each copy of each piece. The
   * cutter's middle follows each outline.
   */
  static List<FlatPart> allOf(Cuttable puzzle, Measures measures, double kerf) {
    double inset = (measures.clearance() - kerf) / 2 / measures.unit();
    List<FlatPart> parts = new ArrayList<>();
    List<Cuttable.Cutout> pieces = puzzle.cutouts();
    if (!puzzle.opening().isEmpty()) {
      FlatPart opening = of("", puzzle.opening(), new Drawing());
      Polygon edge =
          Polygon.box(-RIM, -RIM, opening.size.x() + 2 * RIM, opening.size.y() + 2 * RIM)
              .inset(-kerf / 2 / measures.unit());
      List<Polygon> frame = new ArrayList<>(List.of(edge));
      for (Polygon loop : opening.loops) {
        List<Xy> backwards = new ArrayList<>(loop.corners());
        Collections.reverse(backwards);
        frame.add(new Polygon(backwards).inset(inset));
      }
      parts.add(of("tray", frame, new Drawing()));
      parts.add(of("base of the tray", List.of(edge), new Drawing()));
    }
    if (pieces.stream().mapToLong(Cuttable.Cutout::copies).sum() > MOST) {
      throw new BadInputException(
          "there are more pieces to make than the limit of " + Numbers.grouped(MOST));
    }
    pieces.forEach(
        piece ->
            parts.addAll(
                Collections.nCopies(
                    piece.copies(),
                    of(
                        piece.name(),
                        piece.loops().stream().map(loop -> loop.inset(inset)).toList(),
                        piece.marks()))));
    return parts;
  }
}
