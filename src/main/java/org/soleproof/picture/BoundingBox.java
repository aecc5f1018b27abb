package org.soleproof.picture;

import java.util.ArrayList;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** The box round a drawing's marks. */
public record BoundingBox(double left, double top, double right, double bottom) {
  public static BoundingBox of(Drawing drawing) {
    List<Xy> points = new ArrayList<>();
    for (Drawing.Mark mark : drawing.marks()) {
      if (mark instanceof Drawing.Area area) {
        area.loops().forEach(loop -> points.addAll(loop.corners()));
      } else if (mark instanceof Drawing.Line line) {
        points.addAll(line.points());
      } else if (mark instanceof Drawing.Circle circle) {
        points.addAll(
            List.of(
                circle.centre().plus(-circle.radius(), -circle.radius()),
                circle.centre().plus(circle.radius(), circle.radius())));
      } else if (mark instanceof Drawing.Text text) {
        points.addAll(
            List.of(
                text.centre().plus(-text.width() / 2, -text.size() / 2),
                text.centre().plus(text.width() / 2, text.size() / 2)));
      }
    }
    return round(points);
  }

  /** There must be a point. */
  public static BoundingBox round(Collection<Xy> points) {
    DoubleSummaryStatistics across = points.stream().mapToDouble(Xy::x).summaryStatistics();
    DoubleSummaryStatistics down = points.stream().mapToDouble(Xy::y).summaryStatistics();
    return new BoundingBox(across.getMin(), down.getMin(), across.getMax(), down.getMax());
  }

  public double width() {
    return right - left;
  }

  public double height() {
    return bottom - top;
  }
}
