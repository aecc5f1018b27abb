package org.soleproof.family.packing;

import static java.util.stream.Collectors.toSet;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The points at which cells can touch, from the definition of each lattice. */
final class Corners {
  private Corners() {}

  /** How many of them two cells have in common if they share a side. */
  static int onASide(Space space, boolean flat) {
    return space.name().equals("sphere") ? 1 : isPlane(space, flat) ? 2 : 3;
  }

  private static boolean isPlane(Space space, boolean flat) {
    return space.isFlat() || (flat && space.name().equals("cube"));
  }

  /** Keys for the corners of a cell, on a board that is flat or not. */
  static Set<Long> of(Space space, List<Integer> cell, boolean flat) {
    double[] centre = space.centre(cell);
    return ways(space, cell, isPlane(space, flat))
        .map(way -> new double[] {centre[0] + way[0], centre[1] + way[1], centre[2] + way[2]})
        .map(Space::key)
        .collect(toSet());
  }

  private static Stream<double[]> ways(Space space, List<Integer> cell, boolean plane) {
    int firstCorner = (cell.get(0) + cell.get(1)) % 2 == 0 ? 30 : 90;
    return switch (space.name()) {
      case "cube" -> cube(0.5).filter(way -> !plane || way[2] > 0);
      case "hex" -> ring(6, 30, 0);
      case "triangle" -> ring(3, firstCorner, 0);
      case "prism" -> Stream.concat(ring(3, firstCorner, -0.5), ring(3, firstCorner, 0.5));
      case "sphere" ->
          cube(0.5).flatMap(way -> IntStream.range(0, 3).mapToObj(axis -> with(way, axis, 0)));
      case "rhombic" -> inBlock(cell, 5, Corners::ofRhombic);
      default -> inBlock(cell, 3, offset -> ofTetraOcta(cell, offset));
    };
  }

  /** The block's middle, the middle of the nearest face, and that face's nearest edge. */
  private static Stream<double[]> ofRhombic(double[] offset) {
    double[] face = Arrays.stream(offset).map(at -> Math.abs(at) == 2 ? 1.25 * at : 0).toArray();
    return Stream.concat(
        Stream.of(new double[3], face), cube(2.5).filter(corner -> against(corner, offset) == 0));
  }

  /** A corner of the block with its three neighbours; or the four corners that hold no cell. */
  private static Stream<double[]> ofTetraOcta(List<Integer> cell, double[] offset) {
    int parity = cell.stream().mapToInt(at -> at / 3).sum() % 2;
    return cube(1.5)
        .filter(
            corner ->
                offset[0] == 0
                    ? against(corner, new double[] {-1, -1, -1}) % 2 == parity
                    : against(corner, offset) <= 1);
  }

  /** Along how many axes two directions are opposed. */
  private static long against(double[] one, double[] other) {
    return IntStream.range(0, 3).filter(axis -> one[axis] * other[axis] < 0).count();
  }

  /** For corners that are known from the middle of the cell's block. */
  private static Stream<double[]> inBlock(
      List<Integer> cell, int side, Function<double[], Stream<double[]>> corners) {
    double[] offset = cell.stream().mapToDouble(at -> at % side - (side - 1) / 2.0).toArray();
    return corners
        .apply(offset)
        .map(at -> new double[] {at[0] - offset[0], at[1] - offset[1], at[2] - offset[2]});
  }

  private static Stream<double[]> cube(double half) {
    return IntStream.range(0, 8)
        .mapToObj(
            bits ->
                IntStream.range(0, 3)
                    .mapToDouble(axis -> (bits >> axis & 1) == 0 ? -half : half)
                    .toArray());
  }

  private static Stream<double[]> ring(int corners, int firstDegrees, double z) {
    return IntStream.range(0, corners)
        .mapToDouble(i -> Math.toRadians(firstDegrees + 360.0 * i / corners))
        .mapToObj(
            angle ->
                new double[] {Math.cos(angle) / Math.sqrt(3), Math.sin(angle) / Math.sqrt(3), z});
  }

  private static double[] with(double[] way, int axis, double value) {
    double[] changed = way.clone();
    changed[axis] = value;
    return changed;
  }
}
