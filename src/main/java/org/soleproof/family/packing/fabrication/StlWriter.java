package org.soleproof.family.packing.fabrication;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.soleproof.family.packing.encoding.Placements;
import org.soleproof.family.packing.encoding.Placements.Kind;
import org.soleproof.family.packing.rules.Packing.Container;
import org.soleproof.geometry.Lattice;
import org.soleproof.geometry.Point;
import org.soleproof.geometry.Shape;
import org.soleproof.geometry.Vector;
import org.soleproof.picture.Xy;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Measures;

/**
 * Writes pieces of cubes as closed surfaces, side by side on the plane z = 0.
 *
 * <p>Each axis is cut into slabs: the core of a cell, and a wall as thick as the clearance between
 * two cells. A box of slabs is solid if all cells that it touches belong to the piece. That draws
 * every face in by half the clearance, and no two solid boxes meet at just an edge or a corner.
 */
public final class StlWriter {
  private final Measures measures;
  private final StringBuilder text = new StringBuilder("solid pieces\n");

  /** Without a clearance there are no walls, and a slab is a cell. */
  private final boolean walls;

  private StlWriter(Measures measures) {
    this.measures = measures;
    walls = measures.clearance() > 0;
  }

  public static String write(Placements placements, Measures measures) {
    Container board = placements.packing().board();
    if (!board.lattice().solid().equals(Lattice.CUBE)) {
      throw new BadInputException(
          "stl is for squares and cubes, not for the "
              + board.lattice()
              + " lattice"
              + (board.tiling().isFlat() ? "; cut gives these pieces' outlines" : ""));
    }
    List<Set<Point>> pieces = new ArrayList<>();
    for (Kind kind : Fabrication.kinds(placements)) {
      Set<Point> cells =
          Collections.max(kind.orientations(), Comparator.comparingLong(StlWriter::cellsOnTheBed))
              .inCorner()
              .keySet();
      pieces.addAll(Collections.nCopies(kind.mostOn(board), cells));
    }
    List<Xy> corners =
        Fabrication.layOut(
            pieces.stream().map(Point::boxRound).map(box -> new Xy(box.x(), box.y())).toList(),
            0.5);
    var writer = new StlWriter(measures);
    for (int i = 0; i < pieces.size(); i++) {
      writer.piece(pieces.get(i), corners.get(i));
    }
    return writer.text + "endsolid pieces\n";
  }

  private static long cellsOnTheBed(Shape shape) {
    return shape.cells().stream().filter(cell -> cell.z() == 0).count();
  }

  private void piece(Set<Point> cells, Xy corner) {
    Set<Point> solid = walls ? solidBoxes(cells) : cells;
    var origin =
        new Vector(
            corner.x() * measures.unit(), corner.y() * measures.unit(), -measures.clearance() / 2);
    for (Point box : solid) {
      for (int axis = 0; axis < Point.AXES; axis++) {
        for (int way = -1; way <= 1; way += 2) {
          if (!solid.contains(box.plus(Point.along(axis, way)))) {
            face(box, axis, way, origin);
          }
        }
      }
    }
  }

  /** A cell's core has twice its coordinates, and the wall after it one more. */
  private static Set<Point> solidBoxes(Set<Point> cells) {
    List<Point> steps =
        IntStream.range(0, 8)
            .mapToObj(bits -> new Point(bits & 1, bits >> 1 & 1, bits >> 2))
            .toList();
    Set<Point> solid = new TreeSet<>();
    for (Point cell : cells) {
      for (int box = 0; box < steps.size(); box++) {
        int across = box;
        if (IntStream.range(0, steps.size())
            .allMatch(step -> cells.contains(cell.plus(steps.get(step & across))))) {
          solid.add(cell.times(2).plus(steps.get(box)));
        }
      }
    }
    return solid;
  }

  private void face(Point box, int axis, int way, Vector origin) {
    Point first = box.plus(Point.along(axis, way > 0 ? 1 : 0));
    Point one = Point.along((axis + (way > 0 ? 1 : 2)) % Point.AXES, 1);
    Point other = Point.along((axis + (way > 0 ? 2 : 1)) % Point.AXES, 1);
    Point opposite = first.plus(one).plus(other);
    triangle(Point.along(axis, way), List.of(first, first.plus(one), opposite), origin);
    triangle(Point.along(axis, way), List.of(first, opposite, first.plus(other)), origin);
  }

  private void triangle(Point normal, List<Point> corners, Vector origin) {
    text.append(
        "facet normal " + normal.x() + " " + normal.y() + " " + normal.z() + "\nouter loop\n");
    for (Point corner : corners) {
      Vector at = origin.plus(new Vector(start(corner.x()), start(corner.y()), start(corner.z())));
      text.append(
          "vertex "
              + Fabrication.millimetres(at.x())
              + " "
              + Fabrication.millimetres(at.y())
              + " "
              + Fabrication.millimetres(at.z())
              + "\n");
    }
    text.append("endloop\nendfacet\n");
  }

  /** Where a slab starts. */
  private double start(int slab) {
    int cell = walls ? (slab + 1) / 2 : slab;
    return cell * measures.unit() + (slab % 2 == 0 ? 1 : -1) * measures.clearance() / 2;
  }
}
