package org.soleproof.family.moves.takeapart;

import java.util.List;
import java.util.function.UnaryOperator;
import org.soleproof.geometry.Point;

/** The straight slides that a lattice allows. */
public enum Slides {
  CUBES(
      new Axis(new Point(1, 0, 0), "right", "left", cell -> cell),
      new Axis(new Point(0, 1, 0), "down", "up", cell -> new Point(cell.y(), cell.x(), cell.z())),
      Slides.acrossLayers()),

  /** Triangular prisms, of which those with an even x + y point up the page. */
  PRISMS(
      new Axis(new Point(2, 0, 0), "right", "left", cell -> cell),
      new Axis(
          new Point(1, 1, 0),
          "down-right",
          "up-left",
          cell -> new Point(cell.x() + cell.y(), (cell.x() - cell.y() + 1) >> 1, cell.z())),
      new Axis(
          new Point(-1, 1, 0),
          "down-left",
          "up-right",
          cell -> new Point(cell.y() - cell.x(), (cell.x() + cell.y()) >> 1, cell.z())),
      Slides.acrossLayers());

  /**
   * A direction and its opposite. Along it the cells form lanes, which no cell leaves as it slides.
   *
   * @param inLane gives a cell's place in its lane as x, and the lane as y and z
   */
  record Axis(Point step, String forwards, String backwards, UnaryOperator<Point> inLane) {
    /** How many places of its lane a cell passes in one step. */
    int stride() {
      return inLane.apply(step).x();
    }
  }

  @SuppressWarnings("ImmutableEnumChecker") // The list and its axes are immutable.
  private final List<Axis> axes;

  Slides(Axis... axes) {
    this.axes = List.of(axes);
  }

  private static Axis acrossLayers() {
    return new Axis(
        new Point(0, 0, 1), "back", "front", cell -> new Point(cell.z(), cell.x(), cell.y()));
  }

  /** Direction {@code 2a} is forwards along axis {@code a}, and {@code 2a + 1} backwards. */
  List<Axis> axes() {
    return axes;
  }

  /** A point at or beside the cell, by which the lattice can be shifted. */
  Point shiftNear(Point cell) {
    return this == PRISMS ? cell.minus(new Point((cell.x() + cell.y()) & 1, 0, 0)) : cell;
  }
}
