package org.soleproof.report;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.soleproof.advice.Diagnosis;
import org.soleproof.family.Drawable;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Outlines;
import org.soleproof.picture.Pen;
import org.soleproof.picture.Polygon;
import org.soleproof.proof.Witness;

/** The pictures of a report: a family's drawings, with the advice marked on them. */
public final class Figures {
  /** From few candidates to many. They darken too, and each open place has its text. */
  private static final List<String> HEAT = List.of("#fff3c4", "#fddf9b", "#fbc27b", "#f6a069");

  private static final int MOST_SPELLED_OUT = 9;
  private static final int LONGEST_SPELLED_OUT = 2;
  private static final int ABREAST = 3;

  private Figures() {}

  /** A solution with the given places hatched. */
  public static Drawing marked(Witness solution, Collection<String> places) {
    Drawing drawing = solution.draw();
    List<Polygon> area =
        Outlines.of(places.stream().map(drawing.spots()::get).filter(Objects::nonNull).toList());
    drawing.area(
        area.stream().map(loop -> loop.inset(0.07)).toList(),
        Pen.line("#b42318", 0.04).filled(Pen.HATCHED));
    return drawing;
  }

  /** A solution where it is forced, and the candidates everywhere else. */
  public static Drawing heatMap(
      Drawable puzzle, Witness solution, Diagnosis.ForcedAndOpen candidates) {
    Drawing drawing = solution.draw();
    Map<String, List<String>> open = new LinkedHashMap<>(candidates.open());
    open.keySet().retainAll(drawing.spots().keySet());
    int most = open.values().stream().mapToInt(List::size).max().orElse(2);
    open.forEach(
        (place, values) ->
            drawing.area(
                requireNonNull(drawing.spots().get(place)),
                Pen.GRID.filled(
                    HEAT.get(
                        (values.size() - 2)
                            * (HEAT.size() - 1)
                            / Math.max(HEAT.size() - 1, most - 2)))));
    // The shading has covered the walls that the puzzle itself has.
    for (Drawing.Mark mark : puzzle.drawBoard().marks()) {
      if (mark instanceof Drawing.Area wall && wall.pen().fill().equals(Pen.NONE)) {
        drawing.area(wall.loops(), wall.pen());
      }
    }
    boolean spelled = canSpell(candidates);
    open.forEach(
        (place, values) ->
            write(
                drawing,
                requireNonNull(drawing.spots().get(place)),
                spelled ? values : List.of(String.valueOf(values.size())),
                spelled));
    return drawing;
  }

  /** Whether the candidates themselves fit their places, and not just their numbers. */
  public static boolean canSpell(Diagnosis.ForcedAndOpen candidates) {
    return candidates.open().values().stream()
        .allMatch(
            values ->
                values.size() <= MOST_SPELLED_OUT
                    && Set.copyOf(values).size() == values.size()
                    && values.stream().allMatch(value -> value.length() <= LONGEST_SPELLED_OUT));
  }

  private static void write(Drawing drawing, Polygon spot, List<String> words, boolean small) {
    double room = Math.min(1, Math.sqrt(Math.abs(spot.signedArea())));
    int rows = (words.size() + ABREAST - 1) / ABREAST;
    for (int row = 0; row < rows; row++) {
      String line =
          String.join(
              " ", words.subList(row * ABREAST, Math.min(words.size(), (row + 1) * ABREAST)));
      drawing.text(
          spot.centre().plus(0, (row - (rows - 1) / 2.0) * 0.29 * room),
          line,
          Drawing.sizeToFit(line, (small ? 0.32 : 0.45) * room, 0.92 * room),
          Pen.INK);
    }
  }
}
