package org.soleproof.family.packing.polygon;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.document.Place;
import org.soleproof.geometry.Point;
import org.soleproof.geometry.Site;
import org.soleproof.model.Ints;
import org.soleproof.picture.Numbers;
import org.soleproof.picture.Polygon;
import org.soleproof.picture.Xy;

/**
 * The board, cut along every line that a side could follow. The lines have the slopes of the sides
 * and go through whole points, so every unit square is cut alike, and a shard lies wholly inside or
 * outside any piece.
 */
final class Shards {
  private static final int MOST_IN_A_SQUARE = 1_000;
  private static final int MOST = 100_000;
  private static final double TINY = 1e-9;

  private final List<Polygon> pattern;
  private final List<Xy> middles;
  private final Point size;

  /** By square and then by its place in the pattern, each shard's number, or -1 off the board. */
  private final int[] numbers;

  private final Ints.Builder onBoard = new Ints.Builder();
  private final int[] places;

  /** The board has no negative coordinate. */
  Shards(List<List<Point>> board, List<Figure> pieces, Place place) {
    Set<Point> slopes = new TreeSet<>();
    Stream.concat(board.stream(), pieces.stream().map(Figure::corners))
        .forEach(
            loop -> {
              for (int i = 0; i < loop.size(); i++) {
                Point side = Figure.at(loop, i + 1).minus(loop.get(i)).map(Math::abs);
                int steps =
                    BigInteger.valueOf(side.x()).gcd(BigInteger.valueOf(side.y())).intValue();
                if (side.x() > 0 && side.y() > 0) {
                  slopes.addAll(
                      List.of(
                          side.map(length -> length / steps),
                          new Point(side.y() / steps, side.x() / steps, 0)));
                }
              }
            });
    pattern = cutSquare(slopes, place);
    middles = pattern.stream().map(Polygon::centre).toList();
    size = Point.boxRound(board.stream().flatMap(List::stream).toList());
    if ((long) size.x() * size.y() * pattern.size() > MOST) {
      throw place.error(
          "the sides' slopes cut the box round the board into more shards than the limit of "
              + Numbers.grouped(MOST));
    }
    numbers = new int[size.x() * size.y() * pattern.size()];
    for (int index = 0; index < numbers.length; index++) {
      Xy middle = middles.get(index % pattern.size()).plus(square(index).x(), square(index).y());
      numbers[index] =
          board.stream().filter(loop -> Figure.contains(loop, middle)).count() % 2 == 1
              ? onBoard.size()
              : -1;
      if (numbers[index] >= 0) {
        onBoard.add(index);
      }
    }
    places = onBoard.toArray();
  }

  private static List<Polygon> cutSquare(Set<Point> slopes, Place place) {
    List<Polygon> shards = List.of(Polygon.square(0, 0));
    for (Point slope : slopes) {
      for (int level = 1; level < slope.x() + slope.y(); level++) {
        shards =
            cut(cut(shards, slope.x(), slope.y(), level), slope.x(), -slope.y(), level - slope.y());
        if (shards.size() > MOST_IN_A_SQUARE) {
          throw place.error(
              "the sides' slopes cut a unit square into more shards than the limit of "
                  + Numbers.grouped(MOST_IN_A_SQUARE));
        }
      }
    }
    return shards;
  }

  /** Along the line on which ax + by is the level. */
  private static List<Polygon> cut(List<Polygon> shards, int a, int b, int level) {
    List<Polygon> halves = new ArrayList<>();
    for (Polygon shard : shards) {
      for (int sign : new int[] {1, -1}) {
        List<Xy> kept = new ArrayList<>();
        for (int i = 0; i < shard.corners().size(); i++) {
          Xy from = shard.corner(i);
          Xy to = shard.corner(i + 1);
          double near = sign * (a * from.x() + b * from.y() - level);
          double far = sign * (a * to.x() + b * to.y() - level);
          if (near > -TINY) {
            kept.add(from);
          }
          if (Math.min(near, far) < -TINY && Math.max(near, far) > TINY) {
            kept.add(
                from.plus(
                    (to.x() - from.x()) * near / (near - far),
                    (to.y() - from.y()) * near / (near - far)));
          }
        }
        if (kept.size() > 2) {
          halves.add(new Polygon(kept));
        }
      }
    }
    return halves;
  }

  private Point square(int index) {
    return new Point(index / pattern.size() % size.x(), index / pattern.size() / size.x(), 0);
  }

  int count() {
    return places.length;
  }

  /** One more than the board's largest coordinates. */
  Point size() {
    return size;
  }

  String name(int shard) {
    return Site.cell(square(places[shard]).x(), square(places[shard]).y()).name()
        + (pattern.size() > 1 ? "/" + (places[shard] % pattern.size() + 1) : "");
  }

  Polygon outline(int shard) {
    return pattern
        .get(places[shard] % pattern.size())
        .shifted(square(places[shard]).x(), square(places[shard]).y());
  }

  /** The numbers of the shards under a figure, with -1 for each that is off the board. */
  IntStream under(Figure figure) {
    Point least = Point.least(figure.corners());
    Point box = Point.boxRound(figure.corners());
    if (Math.min(least.x(), least.y()) < 0 || box.x() > size.x() || box.y() > size.y()) {
      return IntStream.of(-1);
    }
    return IntStream.range(least.y(), box.y() - 1)
        .flatMap(
            y ->
                IntStream.range(
                    (y * size.x() + least.x()) * pattern.size(),
                    (y * size.x() + box.x() - 1) * pattern.size()))
        .filter(
            index ->
                Figure.contains(
                    figure.corners(),
                    middles.get(index % pattern.size()).plus(square(index).x(), square(index).y())))
        .map(index -> numbers[index]);
  }
}
