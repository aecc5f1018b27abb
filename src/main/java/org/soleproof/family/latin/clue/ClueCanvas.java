package org.soleproof.family.latin.clue;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.model.Ints;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Outlines;
import org.soleproof.picture.Pen;
import org.soleproof.picture.Polygon;
import org.soleproof.picture.Xy;

/**
 * One square of a drawing: where its cells are, the layers that clues draw on, and the marks that
 * several kinds share. A cell is one unit wide.
 */
public final class ClueCanvas {
  public static final Pen THIN = Pen.line(Pen.INK, 0.03);
  public static final Pen SIGN = Pen.line(Pen.INK, 0.045);
  public static final Pen SHAFT = Pen.line(Pen.GREY, 0.05);
  public static final String SHADE = "#d9dce2";

  /** The radius of a bulb. */
  public static final double RING = 0.38;

  private static final Pen TIE = Pen.line(Pen.GREY, 0.02).withDashes();

  private final ClueContext context;
  private final LatinGrid grid;
  private final Ints written;
  private final Map<Cells.Plane, Xy> corners = new HashMap<>();
  private final Drawing shading = new Drawing();
  private final Drawing thickLines = new Drawing();
  private final Drawing thinLines = new Drawing();
  private final Drawing cellMarks = new Drawing();
  private final Drawing overlay = new Drawing();
  private final Map<Integer, String> groupTags = new TreeMap<>();
  private final Set<String> captions = new LinkedHashSet<>();

  /** How often each kind has asked for a number, and each place outside the grid been taken. */
  private final Map<Object, Integer> counts = new HashMap<>();

  /** Groups of unknowns are laid out to the right of the grid, one below another. */
  public ClueCanvas(ClueContext context, Ints written, double left, double top) {
    this.written = written;
    this.context = context;
    grid = context.grid();
    Xy corner = new Xy(left, top);
    for (Cells.Plane plane : grid.cells().planes()) {
      corners.put(plane, corner);
      corner =
          plane.group().isEmpty()
              ? corner.plus(grid.width() + 2, 0)
              : corner.plus(0, plane.height() + 1);
    }
  }

  public ClueContext context() {
    return context;
  }

  public LatinGrid grid() {
    return grid;
  }

  /** What is written in a cell, or {@link Symbols#BLANK}. */
  public int written(int cell) {
    return written.get(cell);
  }

  /** The lowest layer. */
  public Drawing shading() {
    return shading;
  }

  public Drawing thickLines() {
    return thickLines;
  }

  public Drawing thinLines() {
    return thinLines;
  }

  /** Above all lines, so that a mark shows inside a ring. */
  public Drawing cellMarks() {
    return cellMarks;
  }

  /** The one layer above the grid's own lines. */
  public Drawing overlay() {
    return overlay;
  }

  /** Words under the square, for a rule that has no mark. */
  public void caption(String text) {
    captions.add(text);
  }

  public List<String> captions() {
    return List.copyOf(captions);
  }

  /** Paints the layers, with the grid's own lines in their place. */
  public void paint(Drawing drawing, Drawing gridLines) {
    var tags = new Drawing();
    groupTags.forEach(
        (cell, text) ->
            tags.text(centre(cell).plus(0.068 * text.length() - 0.42, 0.36), text, 0.22, Pen.INK));
    for (Drawing layer :
        List.of(shading, thickLines, thinLines, cellMarks, tags, gridLines, overlay)) {
      drawing.include(layer, new Xy(0, 0), 1);
    }
  }

  public Xy centre(int cell) {
    Cells.Plane plane = grid.cells().planeOf(cell);
    return requireNonNull(corners.get(plane))
        .plus(plane.columnOf(cell) + 0.5, plane.rowOf(cell) + 0.5);
  }

  public List<Xy> centres(Ints cells) {
    return cells.stream().mapToObj(this::centre).toList();
  }

  public Xy middle(Ints cells) {
    return new Polygon(centres(cells)).centre();
  }

  public Polygon box(int cell) {
    return Polygon.square(centre(cell).x() - 0.5, centre(cell).y() - 0.5);
  }

  public List<Polygon> outline(Ints cells, double inset) {
    return Outlines.of(cells.stream().distinct().mapToObj(this::box).toList()).stream()
        .map(loop -> loop.inset(inset))
        .toList();
  }

  /** The point this far from one towards another. */
  public static Xy towards(Xy from, Xy to, double distance) {
    double length = Math.max(1e-9, Math.hypot(to.x() - from.x(), to.y() - from.y()));
    return from.plus(
        (to.x() - from.x()) * distance / length, (to.y() - from.y()) * distance / length);
  }

  /** Two strokes that meet at the tip, and open towards the tail. */
  public static void chevron(
      Drawing layer, Xy tip, Xy tail, double length, double spread, Pen pen) {
    Xy back = towards(tip, tail, length);
    double right = (back.y() - tip.y()) * spread;
    double down = (tip.x() - back.x()) * spread;
    layer.line(List.of(back.plus(right, down), tip, back.plus(-right, -down)), pen);
  }

  /** Small text on paper, so that no line runs through it. */
  public void label(Xy centre, String text, double size) {
    double width = Drawing.Text.CHARACTER_WIDTH * size * text.length();
    overlay.area(
        Polygon.box(centre.x() - width / 2, centre.y() - size / 2, width, size),
        Pen.solid(Pen.PAPER));
    overlay.boldText(centre, text, size, Pen.INK);
  }

  /** A letter in the cell's top right corner, which tells a mark from others of its shape. */
  public void tag(int cell, String letter) {
    if (counts.merge(List.of(cell, letter), 1, Integer::sum) == 1) {
      int earlier = counts.merge(cell, 1, Integer::sum) - 1;
      overlay.boldText(
          centre(cell).plus(0.33, -0.33 + 0.22 * Math.min(earlier, 3)), letter, 0.24, Pen.INK);
    }
  }

  public String symbols(Ints indexes) {
    return grid.symbols().text(indexes);
  }

  /** Counts a kind's clues from 1, for tags that tell them apart. */
  public int nextNumber(ClueKind kind) {
    return counts.merge(kind, 1, Integer::sum);
  }

  /** Shades the cells, and tags each at its foot. */
  public void group(Ints cells, String colour, String tag) {
    shading.area(outline(cells, 0.03), Pen.solid(colour));
    cells.stream().forEach(cell -> groupTags.merge(cell, tag, String::concat));
  }

  /** A dashed cage, with any text in its first cell. */
  public void cage(Ints cells, String text) {
    List<Polygon> parts = outline(cells, 0.09);
    overlay.area(parts, THIN.withDashes());
    if (parts.stream().filter(part -> part.signedArea() > 0).count() > 1) {
      overlay.line(centres(cells), TIE);
    }
    if (!text.isEmpty()) {
      double size = Drawing.sizeToFit(text, 0.27, 0.88);
      label(
          centre(cells.sorted().get(0))
              .plus(-0.45 + Drawing.Text.CHARACTER_WIDTH * size * text.length() / 2, -0.32),
          text,
          size);
    }
  }

  /**
   * The mark of a rule that has no look of its own: a thin line through its cells, and a tag on the
   * first. The line does not cross from one plane to another.
   */
  public void trace(Ints cells, String colour, String letter) {
    for (Cells.Plane plane : grid.cells().planes()) {
      Ints own =
          Ints.of(
              cells.stream().filter(cell -> grid.cells().planeOf(cell).equals(plane)).toArray());
      if (!own.isEmpty()) {
        thinLines.line(centres(own), Pen.line(colour, 0.08));
        centres(own).forEach(centre -> thinLines.circle(centre, 0.1, Pen.solid(colour)));
        tag(own.get(0), letter);
      }
    }
  }

  /** Where the mark of two cells goes. If they are no neighbours, a line joins them. */
  public Xy joint(Ints pair) {
    if (!grid.cells().shareSide(pair)) {
      overlay.line(centres(pair), TIE);
    }
    return middle(pair);
  }

  /** The first free place outside the grid, in line with these two cells. */
  public Xy beyond(Xy first, Xy second) {
    double right = first.x() - second.x();
    double down = first.y() - second.y();
    int rank = counts.merge(first.plus(right, down), 1, Integer::sum);
    return first.plus(right * (0.2 + 0.8 * rank), down * (0.2 + 0.8 * rank));
  }
}
