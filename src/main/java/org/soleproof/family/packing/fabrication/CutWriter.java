package org.soleproof.family.packing.fabrication;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.soleproof.family.packing.burrtools.XmlText;
import org.soleproof.family.packing.encoding.Placements;
import org.soleproof.family.packing.encoding.Placements.Kind;
import org.soleproof.family.packing.rules.Packing.Container;
import org.soleproof.geometry.Faces;
import org.soleproof.geometry.Lattice;
import org.soleproof.geometry.Point;
import org.soleproof.geometry.Shape;
import org.soleproof.picture.Outlines;
import org.soleproof.picture.Polygon;
import org.soleproof.picture.Xy;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Measures;

/**
 * Writes the outlines of flat pieces and their tray as SVG, to scale. The cutter's middle follows
 * each path.
 */
public final class CutWriter {
  /** The width of the tray's rim, and the gap between parts, in cells. */
  private static final double RIM = 1;

  private static final double GAP = 0.5;

  /** One thing to cut out, in cells, with its top left at the origin. */
  private record Part(String name, List<Polygon> loops, Xy size) {
    static Part of(String name, List<Polygon> loops) {
      DoubleSummaryStatistics across = extent(loops, Xy::x);
      DoubleSummaryStatistics down = extent(loops, Xy::y);
      return new Part(
          name,
          loops.stream().map(loop -> loop.shifted(-across.getMin(), -down.getMin())).toList(),
          new Xy(across.getMax() - across.getMin(), down.getMax() - down.getMin()));
    }

    private static DoubleSummaryStatistics extent(List<Polygon> loops, ToDoubleFunction<Xy> axis) {
      return loops.stream()
          .flatMap(loop -> loop.corners().stream())
          .mapToDouble(axis)
          .summaryStatistics();
    }
  }

  private final Container board;
  private final Measures measures;
  private final List<Part> parts = new ArrayList<>();

  private CutWriter(Container board, Measures measures) {
    this.board = board;
    this.measures = measures;
  }

  public static String write(Placements placements, Measures measures) {
    var writer = new CutWriter(placements.packing().board(), measures);
    if (!writer.board.lattice().flat().tiling().isFlat()) {
      throw new BadInputException(
          "cut is for flat pieces, which the " + writer.board.lattice() + " lattice does not have");
    }
    if (writer.board.tiling().isFlat()) {
      writer.tray();
    }
    Fabrication.kinds(placements).forEach(writer::pieces);
    return writer.svg();
  }

  /** A frame, and a base to glue it on. */
  private void tray() {
    Part opening = Part.of("", outlines(board.cells().keySet()));
    Polygon edge =
        Polygon.box(-RIM, -RIM, opening.size().x() + 2 * RIM, opening.size().y() + 2 * RIM)
            .inset(-measures.kerf() / 2 / measures.unit());
    List<Polygon> frame = new ArrayList<>(List.of(edge));
    for (Polygon loop : opening.loops()) {
      List<Xy> backwards = new ArrayList<>(loop.corners());
      Collections.reverse(backwards);
      frame.add(new Polygon(backwards).inset(inset()));
    }
    parts.add(Part.of("tray", frame));
    parts.add(Part.of("base of the tray", List.of(edge)));
  }

  private void pieces(Kind kind) {
    Shape shape =
        kind.lyingFlat()
            .orElseThrow(
                () ->
                    new BadInputException(
                        kind.first().name() + " is not flat, so it cannot be cut from a sheet"));
    Part part =
        Part.of(
            kind.first().name(),
            outlines(shape.cells()).stream().map(loop -> loop.inset(inset())).toList());
    parts.addAll(Collections.nCopies(kind.mostOn(board), part));
  }

  /** How far a path lies within the ideal outline of the material. */
  private double inset() {
    return (measures.clearance() - measures.kerf()) / 2 / measures.unit();
  }

  private List<Polygon> outlines(Collection<Point> cells) {
    Lattice lattice = board.lattice().flat();
    return Outlines.of(
        cells.stream()
            .map(
                cell ->
                    new Polygon(
                        Faces.of(lattice, cell).get(0).stream()
                            .map(corner -> new Xy(corner.x(), corner.y()))
                            .toList()))
            .toList());
  }

  private String svg() {
    List<Xy> corners = Fabrication.layOut(parts.stream().map(Part::size).toList(), GAP);
    double right = 0;
    double bottom = 0;
    for (int i = 0; i < parts.size(); i++) {
      right = Math.max(right, corners.get(i).x() + parts.get(i).size().x() + GAP);
      bottom = Math.max(bottom, corners.get(i).y() + parts.get(i).size().y() + GAP);
    }
    var xml = new XmlText();
    xml.open(
        "svg",
        "xmlns",
        "http://www.w3.org/2000/svg",
        "width",
        scaled(right) + "mm",
        "height",
        scaled(bottom) + "mm",
        "viewBox",
        "0 0 " + scaled(right) + " " + scaled(bottom));
    for (int i = 0; i < parts.size(); i++) {
      xml.open(
          "path",
          "d",
          path(parts.get(i), corners.get(i)),
          "fill",
          "none",
          "stroke",
          "red",
          "stroke-width",
          "0.1");
      xml.leaf("title", parts.get(i).name());
      xml.close();
    }
    xml.close();
    return xml.finish();
  }

  private String path(Part part, Xy corner) {
    return part.loops().stream()
        .map(
            loop ->
                loop.shifted(corner.x(), corner.y()).corners().stream()
                    .map(point -> scaled(point.x()) + " " + scaled(point.y()))
                    .collect(joining("L", "M", "Z")))
        .collect(joining());
  }

  private String scaled(double cells) {
    return Fabrication.millimetres(cells * measures.unit());
  }
}
