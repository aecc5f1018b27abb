package org.soleproof.family.edges;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.soleproof.family.Cuttable;
import org.soleproof.family.cover.Supply;
import org.soleproof.geometry.Site;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Label;
import org.soleproof.picture.LabelGrid;
import org.soleproof.picture.Outlines;
import org.soleproof.picture.Pen;
import org.soleproof.picture.Polygon;
import org.soleproof.picture.Xy;

/** Tiles in print: coloured quarters with their names, or strands. */
record TileDrawing(Tiles design, UnaryOperator<String> shades) {
  private static final Polygon SQUARE = Polygon.square(0, 0);
  private static final Xy MIDDLE = new Xy(0.5, 0.5);
  private static final Pen STRAND = Pen.line(Pen.ANSWER, 0.14);
  private static final int CURVE_POINTS = 8;

  /** Colours whose usual initials or names a design may use. */
  private static final Map<String, String> NAMED =
      Map.of(
          "red", "#f4978e", "green", "#95d5a2", "blue", "#9ec5fe", "white", Pen.PAPER, "yellow",
          "#fde68a", "orange", "#fdba74", "purple", "#d0b3f5");

  TileDrawing(Tiles design) {
    this(design, shadesOf(design.faces()));
  }

  /** A side's shade is by its name if all are colours' names, and else by its rank among them. */
  static UnaryOperator<String> shadesOf(List<List<String>> faces) {
    List<String> stems =
        faces.stream()
            .flatMap(List::stream)
            .distinct()
            .map(TileDrawing::stem)
            .distinct()
            .sorted()
            .toList();
    boolean allNamed =
        stems.stream().flatMap(stem -> named(stem).stream()).distinct().count() == stems.size();
    return side -> {
      int rank = stems.indexOf(stem(side));
      return allNamed && rank >= 0
          ? named(stems.get(rank)).orElseThrow()
          : Pen.shade(Math.max(0, rank));
    };
  }

  private static Optional<String> named(String stem) {
    return NAMED.keySet().stream()
        .filter(name -> name.equalsIgnoreCase(stem) || name.substring(0, 1).equalsIgnoreCase(stem))
        .map(NAMED::get)
        .findFirst();
  }

  private static String stem(String side) {
    return side.replaceFirst("(?<=.)[+-]$", "");
  }

  /** A point on the way from the tile's middle to that of a side, which is at 1. */
  private static Xy towards(int side, double part) {
    Xy end = new Polygon(List.of(SQUARE.corner(side), SQUARE.corner(side + 1))).centre();
    return MIDDLE.plus((end.x() - MIDDLE.x()) * part, (end.y() - MIDDLE.y()) * part);
  }

  Drawing tile(List<String> face) {
    var drawing = new Drawing();
    if (design.matching() == Matching.STRANDS) {
      drawing.area(SQUARE, Pen.solid(Pen.PAPER));
      design.matching().words(face).stream()
          .filter(strand -> !strand.equals(Matching.BLANK))
          .forEach(
              strand ->
                  strand(drawing, strand.chars().map(Matching.COMPASS::indexOf).toArray(), face));
    } else {
      for (int side = 0; side < face.size(); side++) {
        drawing.area(
            new Polygon(List.of(SQUARE.corner(side), SQUARE.corner(side + 1), MIDDLE)),
            Pen.line(Pen.GREY, 0.015).filled(shades.apply(face.get(side))));
        drawing.text(
            towards(side, 0.66),
            face.get(side),
            Drawing.sizeToFit(face.get(side), 0.24, 0.32),
            Pen.INK);
      }
    }
    drawing.area(
        SQUARE, Pen.line(design.matching() == Matching.STRANDS ? Pen.GREY : Pen.INK, 0.03));
    return drawing;
  }

  /**
   * Two sides are joined by a curve, on a pale ground so that a crossing reads as a bridge. A lone
   * end stops short of any other strand.
   */
  private static void strand(Drawing drawing, int[] sides, List<String> face) {
    if (sides.length == 2) {
      Xy from = towards(sides[0], 1);
      Xy to = towards(sides[1], 1);
      List<Xy> curve =
          IntStream.rangeClosed(0, CURVE_POINTS)
              .mapToDouble(step -> (double) step / CURVE_POINTS)
              .mapToObj(
                  t ->
                      MIDDLE.plus(
                          (1 - t) * (1 - t) * (from.x() - 0.5) + t * t * (to.x() - 0.5),
                          (1 - t) * (1 - t) * (from.y() - 0.5) + t * t * (to.y() - 0.5)))
              .toList();
      if (sides[0] == 1
          && sides[1] == 3
          && face.get(0).equals(face.get(2))
          && !face.get(0).equals(Matching.BLANK)) {
        drawing.circle(MIDDLE, 0.17, Pen.solid(Pen.PAPER));
      }
      drawing.line(curve, STRAND);
      return;
    }
    boolean alone =
        face.stream().filter(side -> !side.equals(Matching.BLANK)).count() == sides.length;
    Xy hub = sides.length > 1 || alone ? MIDDLE : towards(sides[0], 0.62);
    Arrays.stream(sides).forEach(side -> drawing.line(List.of(towards(side, 1), hub), STRAND));
    drawing.circle(hub, sides.length == 1 ? 0.13 : 0.07, Pen.solid(Pen.ANSWER));
  }

  private static Polygon square(Site cell) {
    return SQUARE.shifted(cell.x() / 2.0, cell.y() / 2.0);
  }

  private List<Polygon> outline() {
    return Outlines.of(design.cells().stream().map(TileDrawing::square).toList());
  }

  Drawing board(List<Tiles.Laid> tiles) {
    Drawing board =
        Drawing.inPrint(
            drawing -> {
              for (Site cell : design.cells()) {
                drawing.area(square(cell), Pen.GRID.filled(Pen.PAPER));
                drawing.spot(cell.name(), square(cell));
              }
              tiles.forEach(
                  tile -> drawing.include(tile(tile.face()), square(tile.cell()).corner(0), 1));
              drawing.area(outline(), Pen.WALL);
            });
    LabelGrid panel =
        board.panel(
            "", LabelGrid.Arrangement.SQUARES, design.board().width(), design.board().height());
    tiles.forEach(
        tile ->
            panel.put(
                tile.cell().x() / 2,
                tile.cell().y() / 2,
                new Label(
                    tile.cell().name(), design.matching().token(tile.face()), Label.UNSHADED)));
    board.key(
        List.of(
            design.matching() == Matching.STRANDS
                ? "Each strand is named by the sides that it joins."
                : "Each tile's sides are listed clockwise from the top."));
    return board;
  }

  Cuttable cuttable(List<Supply> supplies) {
    return new Cuttable() {
      @Override
      public List<Cutout> cutouts() {
        return IntStream.range(0, supplies.size())
            .mapToObj(
                piece ->
                    new Cutout(
                        supplies.get(piece).name(),
                        List.of(SQUARE),
                        Math.min(supplies.get(piece).max(), design.cells().size()),
                        tile(design.faces().get(piece))))
            .toList();
      }

      @Override
      public List<Polygon> opening() {
        return outline();
      }

      @Override
      public List<String> lossesWhenMade() {
        return List.of("the tiles alone do not enforce the rules of matching; tell the player");
      }
    };
  }
}
