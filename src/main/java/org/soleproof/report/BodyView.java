package org.soleproof.report;

import java.util.List;
import java.util.stream.Stream;
import org.soleproof.picture.Solid;

/**
 * One body of a solid, as the page's viewer reads it.
 *
 * @param faces for each face its corners, and for each of those x, y and z
 */
record BodyView(String label, String colour, List<List<List<Double>>> faces) {
  static List<BodyView> of(Solid solid) {
    return solid.bodies().stream()
        .map(
            body ->
                new BodyView(
                    body.label(),
                    body.colour(),
                    body.faces().stream()
                        .map(face -> face.stream().map(BodyView::rounded).toList())
                        .toList()))
        .toList();
  }

  private static List<Double> rounded(Solid.Corner corner) {
    return Stream.of(corner.x(), corner.y(), corner.z())
        .map(value -> Math.round(value * 1000) / 1000.0)
        .toList();
  }
}
