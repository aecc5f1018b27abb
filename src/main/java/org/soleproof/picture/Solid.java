package org.soleproof.picture;

import java.util.List;

/** Bodies in space, to be turned and pulled apart. */
public record Solid(List<Polyhedron> bodies) {
  /** A corner: x runs right, y down and z away from the viewer. */
  public record Corner(double x, double y, double z) {}

  /** One piece, as its outer faces; a face's corners go round it in either direction. */
  public record Polyhedron(String label, String colour, List<List<Corner>> faces) {}
}
