package org.soleproof.family.packing.fabrication;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.soleproof.fabrication.Mesh;
import org.soleproof.family.Puzzle;
import org.soleproof.family.packing.encoding.PackingData;
import org.soleproof.family.packing.encoding.Placements;
import org.soleproof.format.Export;
import org.soleproof.format.Format;
import org.soleproof.geometry.Lattice;
import org.soleproof.geometry.Point;
import org.soleproof.picture.Xy;

/** Pieces of cubes as solids, for a 3D printer. */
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
    return puzzle
        .as(PackingData.class)
        .filter(own -> own.packing().board().lattice().solid().equals(Lattice.CUBE))
        .isPresent();
  }

  @Override
  public String write(Export export) {
    return Mesh.together(meshes(export), export.measures());
  }

  @Override
  public Map<String, String> writeParts(Export export) {
    return Mesh.apart(meshes(export), export.measures());
  }

  @Override
  public List<String> losses(Export export) {
    Placements placements = export.require(PackingData.class).placements();
    List<String> hanging =
        placements.kinds().stream()
            .filter(kind -> overhangs(standing(kind)) > 0)
            .map(kind -> kind.first().name())
            .toList();
    return Stream.concat(
            Fabrication.losses(placements.packing()).stream(),
            Stream.of(hanging)
                .filter(names -> !names.isEmpty())
                .map(
                    names ->
                        "these have overhangs however they stand, so print them with supports: "
                            + String.join(", ", names)))
        .toList();
  }

  private static List<Mesh> meshes(Export export) {
    Placements placements = export.require(PackingData.class).placements();
    List<Mesh> meshes = new ArrayList<>();
    for (Placements.Kind kind : Fabrication.kinds(placements)) {
      Set<Point> cells = standing(kind);
      Point box = Point.boxRound(cells);
      var mesh =
          new Mesh(
              kind.first().name(),
              new Xy(box.x(), box.y()),
              new CubeSurface(cells, export.measures(), export.finish()).triangles());
      meshes.addAll(Collections.nCopies(kind.mostOn(placements.packing().board()), mesh));
    }
    return meshes;
  }

  /** With the fewest overhangs, and then the most cells on the bed. */
  private static Set<Point> standing(Placements.Kind kind) {
    return Collections.min(
        kind.orientations().stream().map(shape -> shape.inCorner().keySet()).toList(),
        Comparator.comparingLong(StlFormat::overhangs)
            .thenComparingLong(cells -> -cells.stream().filter(cell -> cell.z() == 0).count()));
  }

  private static long overhangs(Set<Point> cells) {
    return cells.stream()
        .filter(cell -> cell.z() > 0 && !cells.contains(cell.minus(Point.along(2, 1))))
        .count();
  }
}
