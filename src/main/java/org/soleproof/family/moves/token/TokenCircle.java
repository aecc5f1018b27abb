package org.soleproof.family.moves.token;

import org.soleproof.picture.Drawing;
import org.soleproof.picture.Pen;
import org.soleproof.picture.Xy;

/** Places round a circle, numbered clockwise from 1 at the top. */
record TokenCircle(int places) {
  Xy centre(String place) {
    return at(Integer.parseInt(place), 0);
  }

  private Xy at(int place, double outwards) {
    double radius = Math.max(0.9, places / (2 * Math.PI)) + outwards;
    double angle = 2 * Math.PI * (place - 1) / places;
    return new Xy(radius * Math.sin(angle), -radius * Math.cos(angle));
  }

  void paint(Drawing drawing) {
    for (int place = 1; place <= places; place++) {
      drawing.circle(at(place, 0), 0.44, Pen.GRID);
      drawing.text(at(place, 0.68), String.valueOf(place), 0.26, Pen.GREY);
    }
  }
}
