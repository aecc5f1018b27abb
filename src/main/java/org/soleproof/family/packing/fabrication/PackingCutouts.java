package org.soleproof.family.packing.fabrication;

import java.util.Collection;
import java.util.List;
import org.soleproof.family.Cuttable;
import org.soleproof.family.packing.encoding.Placements;
import org.soleproof.family.packing.rules.Packing;
import org.soleproof.geometry.Faces;
import org.soleproof.geometry.Point;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Outlines;
import org.soleproof.picture.Polygon;
import org.soleproof.picture.Xy;
import org.soleproof.result.BadInputException;

/** The flat pieces of a packing, on any lattice that has flat cells. */
public record PackingCutouts(Placements placements) implements Cuttable {
  private Packing.Container board() {
    return placements.packing().board();
  }

  @Override
  public List<Cutout> cutouts() {
    if (!board().lattice().flat().tiling().isFlat()) {
      throw new BadInputException(
          "this format is for flat pieces, which the "
              + board().lattice()
              + " lattice does not have");
    }
    return Fabrication.kinds(placements).stream()
        .map(
            kind ->
                new Cutout(
                    kind.first().name(),
                    outlines(
                        kind.lyingFlat()
                            .orElseThrow(
                                () ->
                                    new BadInputException(
                                        kind.first().name()
                                            + " is not flat, so it cannot be cut from a sheet"))
                            .cells()),
                    kind.mostOn(board()),
                    new Drawing()))
        .toList();
  }

  @Override
  public List<Polygon> opening() {
    return board().tiling().isFlat() ? outlines(board().cells().keySet()) : List.of();
  }

  @Override
  public List<String> lossesWhenMade() {
    return Fabrication.losses(placements.packing());
  }

  private List<Polygon> outlines(Collection<Point> cells) {
    return Outlines.of(
        cells.stream()
            .map(
                cell ->
                    new Polygon(
                        Faces.of(board().lattice().flat(), cell).get(0).stream()
                            .map(corner -> new Xy(corner.x(), corner.y()))
                            .toList()))
            .toList());
  }
}
