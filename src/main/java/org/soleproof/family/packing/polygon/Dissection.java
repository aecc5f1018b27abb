package org.soleproof.family.packing.polygon;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.document.Place;
import org.soleproof.document.Scalar;
import org.soleproof.family.Cuttable;
import org.soleproof.family.cover.CoverDesign;
import org.soleproof.family.cover.PartAtoms;
import org.soleproof.family.cover.Supply;
import org.soleproof.geometry.Point;
import org.soleproof.model.Constraint;
import org.soleproof.model.ModelBuilder;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Numbers;
import org.soleproof.picture.Pen;
import org.soleproof.picture.Polygon;
import org.soleproof.picture.Xy;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Symmetry;
import org.soleproof.stop.Deadline;

/**
 * Polygons that fill a board. They turn by right angles and shift by whole units.
 *
 * @param board its outlines, with those of any holes running the other way
 * @param boardText the key of a design file that gives the board
 */
record Dissection(
    List<List<Point>> board, String boardText, List<Figure> pieces, boolean flip, Shards shards)
    implements CoverDesign<Figure> {
  private static final long MOST_SHARDS_TAKEN = 20_000_000;

  @Override
  public String piecesKey() {
    return "pieces";
  }

  @Override
  public String writeKeys() {
    return boardText + (flip ? "" : "flip: false\n");
  }

  static String polygonKey(List<Point> loop) {
    return "polygon: " + loop.stream().map(corner -> List.of(corner.x(), corner.y())).toList();
  }

  @Override
  public String writePiece(int piece) {
    return polygonKey(pieces.get(piece).corners());
  }

  @Override
  public String write(Figure part) {
    return part.corners().stream()
        .map(corner -> "(" + corner.x() + "," + corner.y() + ")")
        .collect(Collectors.joining(" "));
  }

  @Override
  public Figure parse(String text, Place place) {
    return PolygonReader.figure(
        new Scalar(place, text.replaceAll("[()\\[\\]]", " "), Scalar.Style.QUOTED));
  }

  @Override
  public Set<Figure> placements(int piece) {
    Set<Figure> ways = new LinkedHashSet<>();
    for (Figure turned :
        IntStream.range(0, flip ? 8 : 4)
            .mapToObj(
                motion -> pieces.get(piece).map(corner -> Figure.turned(corner, motion)).inCorner())
            .distinct()
            .toList()) {
      for (int square = 0; square < shards.size().x() * shards.size().y(); square++) {
        Deadline.checkpoint();
        Figure laid =
            turned.map(new Point(square % shards.size().x(), square / shards.size().x(), 0)::plus);
        if (shards.under(laid).allMatch(shard -> shard >= 0)) {
          ways.add(laid);
        }
      }
    }
    return ways;
  }

  /** Each shard is covered once. Those that the same parts cover are one item. */
  @Override
  public void constrain(ModelBuilder model, PartAtoms<Figure> atoms) {
    long area = atoms.parts().stream().mapToLong(part -> Figure.doubledArea(part.corners())).sum();
    if (area * shards.count() / room().orElseThrow().size() > MOST_SHARDS_TAKEN) {
      throw new BadInputException(
          "the ways to lay the polygons cover more shards in all than the limit of "
              + Numbers.grouped(MOST_SHARDS_TAKEN));
    }
    new LinkedHashSet<>(atoms.users(shards.count(), shards::under))
        .forEach(users -> model.addInFillOrder(Constraint.Cardinality.exactlyOne(users)));
  }

  @Override
  public List<UnaryOperator<Figure>> symmetries(Symmetry convention) {
    List<Point> corners = board.stream().flatMap(List::stream).toList();
    Set<Figure> loops = board.stream().map(Figure::new).collect(Collectors.toSet());
    List<UnaryOperator<Figure>> found = new ArrayList<>();
    for (int each = 1; each < (convention == Symmetry.FULL ? 8 : 4); each++) {
      int motion = each;
      Point shift =
          Point.least(corners)
              .minus(
                  Point.least(
                      corners.stream().map(corner -> Figure.turned(corner, motion)).toList()));
      UnaryOperator<Figure> symmetry =
          figure -> figure.map(corner -> Figure.turned(corner, motion).plus(shift));
      if (loops.stream().map(symmetry).allMatch(loops::contains)) {
        found.add(symmetry);
      }
    }
    return found;
  }

  @Override
  public boolean isCopy(Figure part, int piece) {
    return DissectionRules.areCongruent(part.corners(), pieces.get(piece).corners(), flip);
  }

  @Override
  public Optional<String> violation(List<Figure> parts) {
    return DissectionRules.violation(board, parts.stream().map(Figure::corners).toList());
  }

  @Override
  public long size(int piece) {
    return Figure.doubledArea(pieces.get(piece).corners());
  }

  @Override
  public Optional<Room> room() {
    long doubled = board.stream().mapToLong(Figure::doubledArea).sum();
    return Optional.of(
        new Room(doubled, "the board's area of " + doubled / 2 + (doubled % 2 == 0 ? "" : ".5")));
  }

  @Override
  public Optional<String> caveat() {
    return Optional.of("The verdict covers only turns by right angles and shifts by whole units.");
  }

  @Override
  public List<String> rules() {
    return List.of(
        "Fill the board with the pieces, without overlap. Their corners lie on the dots.",
        "They may be turned by right angles, " + (flip ? "and" : "but not") + " turned over.");
  }

  @Override
  public List<String> spots(Figure part) {
    return shards.under(part).filter(shard -> shard >= 0).mapToObj(shards::name).toList();
  }

  @Override
  public Drawing draw(List<Figure> parts) {
    Drawing whole =
        Drawing.inPrint(
            drawing -> {
              var plain = new Drawing();
              plain.area(opening(), Pen.solid(Pen.PAPER));
              IntStream.range(0, parts.size())
                  .forEach(
                      part ->
                          plain.area(
                              Figure.drawn(parts.get(part).corners()),
                              Pen.line(Pen.INK, 0.03).filled(Pen.shade(part))));
              plain.area(opening(), Pen.line(Pen.INK, 0.05));
              for (int dot = 0; dot < shards.size().x() * shards.size().y(); dot++) {
                int row = dot / shards.size().x();
                plain.circle(new Xy(dot % shards.size().x(), row), 0.035, Pen.solid(Pen.GREY));
              }
              IntStream.range(0, shards.size().x())
                  .forEach(x -> plain.text(new Xy(x, -0.3), String.valueOf(x), 0.2, Pen.GREY));
              IntStream.range(0, shards.size().y())
                  .forEach(y -> plain.text(new Xy(-0.3, y), String.valueOf(y), 0.2, Pen.GREY));
              drawing.include(plain, new Xy(0, 0), scale());
              IntStream.range(0, shards.count())
                  .forEach(
                      shard -> drawing.spot(shards.name(shard), scaled(shards.outline(shard))));
            });
    whole.key(
        Stream.concat(
                Stream.of("The corners of each piece, as (x,y) with y downwards:"),
                parts.stream().map(this::write))
            .toList());
    return whole;
  }

  private Polygon scaled(Polygon outline) {
    return new Polygon(
        outline.corners().stream()
            .map(corner -> new Xy(corner.x() * scale(), corner.y() * scale()))
            .toList());
  }

  /** A small board is drawn larger. */
  private double scale() {
    return Math.max(1, Math.min(2, 8.0 / Math.max(shards.size().x(), shards.size().y())));
  }

  @Override
  public Drawing drawPiece(int piece) {
    var drawing = new Drawing();
    drawing.area(
        scaled(Figure.drawn(pieces.get(piece).corners())),
        Pen.line(Pen.INK, 0.04).filled(Pen.FAINT));
    return drawing;
  }

  private List<Polygon> opening() {
    return board.stream().map(Figure::drawn).toList();
  }

  @Override
  public Optional<Cuttable> cuttable(List<Supply> supplies) {
    return Optional.of(
        new Cuttable() {
          @Override
          public List<Cutout> cutouts() {
            return IntStream.range(0, pieces.size())
                .mapToObj(
                    piece ->
                        new Cutout(
                            supplies.get(piece).name(),
                            List.of(Figure.drawn(pieces.get(piece).corners())),
                            (int)
                                Math.min(
                                    supplies.get(piece).max(),
                                    Math.max(1, room().orElseThrow().size() / size(piece))),
                            new Drawing()))
                .toList();
          }

          @Override
          public List<Polygon> opening() {
            return Dissection.this.opening();
          }

          @Override
          public List<String> lossesWhenMade() {
            return List.of(
                "real pieces can lie at any angle and between the dots, which the verdict does not cover");
          }
        });
  }
}
