package org.soleproof.family.packing;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A lattice as real centres and real matrices, written from its definition without any of the
 * product's geometry.
 */
final class Space {
  private static final double HEIGHT = Math.sqrt(3) / 2;
  private static final Map<String, Space> KNOWN = new HashMap<>();

  /** The lattice is known from below 0 to this, and shapes are moved about near its middle. */
  private static final int SIDE = 20;

  private static final int MARGIN = 10;
  static final List<Integer> MIDDLE = List.of(5, 5, 5);

  private final String name;
  private final List<double[][]> motions;
  private final Map<Long, List<Integer>> cellsByCentre = new HashMap<>();
  private final Map<List<Object>, Boolean> keepsLattice = new ConcurrentHashMap<>();

  static synchronized Space of(String name) {
    return KNOWN.computeIfAbsent(name, Space::new);
  }

  private Space(String name) {
    this.name = name;
    motions = motionsOf(name);
    for (int z = isFlat() ? 0 : -MARGIN; z < (isFlat() ? 1 : SIDE); z++) {
      for (int y = -MARGIN; y < SIDE; y++) {
        for (int x = -MARGIN; x < SIDE; x++) {
          if (isCell(name, x, y, z)) {
            cellsByCentre.put(key(centre(List.of(x, y, z))), List.of(x, y, z));
          }
        }
      }
    }
  }

  String name() {
    return name;
  }

  List<double[][]> motions() {
    return motions;
  }

  /** A shift by this along an axis keeps the lattice. */
  private int period() {
    return switch (name) {
      case "cube" -> 1;
      case "rhombic" -> 5;
      case "tetra-octa" -> 6;
      default -> 2;
    };
  }

  boolean isFlat() {
    return name.equals("hex") || name.equals("triangle");
  }

  private static boolean isCell(String name, int x, int y, int z) {
    List<Integer> all = List.of(x, y, z);
    boolean oddBlock = all.stream().mapToInt(at -> Math.floorDiv(at, 3)).sum() % 2 != 0;
    return switch (name) {
      case "hex", "sphere" -> (x + y + z) % 2 == 0;
      case "rhombic" ->
          all.stream()
                  .map(at -> Math.floorMod(at, 5))
                  .map(at -> Math.min(at, 4 - at))
                  .distinct()
                  .count()
              == 3;
      case "tetra-octa" ->
          (oddBlock
                  ? Set.of("111", "000", "220", "202", "022")
                  : Set.of("111", "200", "020", "002", "222"))
              .contains(all.stream().map(at -> "" + Math.floorMod(at, 3)).collect(joining()));
      default -> true;
    };
  }

  /** On the rhombic and tetra-octa grids the motions act on the coordinates themselves. */
  double[] centre(List<Integer> cell) {
    int x = cell.get(0);
    int y = cell.get(1);
    return switch (name) {
      case "hex" -> new double[] {x / 2.0, y * HEIGHT, 0};
      case "triangle", "prism" ->
          new double[] {x / 2.0, (y + ((x + y) % 2 == 0 ? 2 : 1) / 3.0) * HEIGHT, cell.get(2)};
      default -> new double[] {x, y, cell.get(2)};
    };
  }

  static long key(double[] point) {
    return (rounded(point[0]) * 1_000_003 + rounded(point[1])) * 1_000_003 + rounded(point[2]);
  }

  private static long rounded(double at) {
    return Math.round(at * 997 + 0.137);
  }

  private static List<double[][]> motionsOf(String name) {
    List<double[]> ways = new ArrayList<>();
    for (int i = 0; i < 27; i++) {
      double[] way = {i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1};
      if (dot(way, way) == (name.equals("sphere") ? 2 : 1)) {
        ways.add(way);
      }
    }
    if (Set.of("hex", "triangle", "prism").contains(name)) {
      ways =
          IntStream.range(0, 6)
              .mapToObj(i -> new double[] {Math.cos(i * Math.PI / 3), Math.sin(i * Math.PI / 3), 0})
              .toList();
    }
    // The motions take two of these directions to any two others at the same angle.
    List<List<double[]>> pairs = new ArrayList<>();
    for (double[] first : ways) {
      ways.stream()
          .filter(second -> Math.abs(dot(first, second)) < 0.9 * dot(first, first))
          .forEach(second -> pairs.add(List.of(first, second)));
    }
    Map<List<Long>, double[][]> motions = new LinkedHashMap<>();
    for (List<double[]> from : pairs) {
      for (List<double[]> to : pairs) {
        for (int hand = 1;
            hand >= -1
                && Math.abs(dot(from.get(0), from.get(1)) - dot(to.get(0), to.get(1))) < 1e-9;
            hand -= 2) {
          double[][] matrix = between(frame(from, 1), frame(to, hand));
          motions.putIfAbsent(Arrays.stream(matrix).map(Space::key).toList(), matrix);
        }
      }
    }
    return List.copyOf(motions.values());
  }

  private static double[][] frame(List<double[]> pair, int hand) {
    double[] first = scaled(pair.get(0), 1);
    double[] third = scaled(cross(first, pair.get(1)), 1);
    return new double[][] {first, cross(third, first), scaled(third, hand)};
  }

  private static double[][] between(double[][] from, double[][] to) {
    double[][] matrix = new double[3][3];
    for (int i = 0; i < 27; i++) {
      matrix[i / 9][i / 3 % 3] += to[i % 3][i / 9] * from[i % 3][i / 3 % 3];
    }
    return matrix;
  }

  static boolean isRotation(double[][] motion) {
    return dot(cross(motion[0], motion[1]), motion[2]) > 0;
  }

  /**
   * Where some cells land if a motion takes the first onto the target. Empty unless all land on
   * allowed cells, and the lattice round them on itself; balls need only land.
   */
  Optional<List<List<Integer>>> carry(
      List<List<Integer>> cells,
      double[][] motion,
      List<Integer> target,
      Predicate<List<Integer>> allowed) {
    return land(cells, motion, target, allowed)
        .filter(
            image ->
                name.equals("cube")
                    || name.equals("sphere")
                    || keepsLattice.computeIfAbsent(
                        List.of(motion, home(cells.get(0)), home(target)),
                        unused -> keepsLattice(home(cells.get(0)), motion, home(target))));
  }

  private boolean keepsLattice(List<Integer> cell, double[][] motion, List<Integer> target) {
    List<List<Integer>> patch = Stream.concat(Stream.of(cell), near(cell, 2).stream()).toList();
    return land(patch, motion, target, any -> true).isPresent();
  }

  private List<Integer> home(List<Integer> cell) {
    return List.of(cell.get(0) % period(), cell.get(1) % period(), cell.get(2) % period());
  }

  private Optional<List<List<Integer>>> land(
      List<List<Integer>> cells,
      double[][] motion,
      List<Integer> target,
      Predicate<List<Integer>> allowed) {
    double[] from = centre(cells.get(0));
    double[] to = centre(target);
    List<List<Integer>> landed = new ArrayList<>(cells.size());
    landed.add(target);
    for (int i = 1; i < cells.size(); i++) {
      double[] at = centre(cells.get(i));
      double[] way = {at[0] - from[0], at[1] - from[1], at[2] - from[2]};
      for (int axis = 0; axis < 3; axis++) {
        at[axis] = to[axis] + dot(motion[axis], way);
      }
      List<Integer> image = cellsByCentre.get(key(at));
      if (image == null || !allowed.test(image)) {
        return Optional.empty();
      }
      landed.add(image);
    }
    return Optional.of(landed);
  }

  /** A picture after a motion, near the origin; empty if the motion takes it off the lattice. */
  Optional<Map<List<Integer>, Character>> moved(
      Map<List<Integer>, Character> picture, double[][] motion) {
    List<List<Integer>> cells = List.copyOf(picture.keySet());
    return near(MIDDLE, period() / 2).stream()
        .flatMap(target -> carry(cells, motion, target, any -> true).stream())
        .findFirst()
        .map(
            image -> {
              Map<List<Integer>, Character> moved = new LinkedHashMap<>();
              for (int i = 0; i < cells.size(); i++) {
                moved.put(image.get(i), picture.get(cells.get(i)));
              }
              return shifted(moved, origin(image));
            });
  }

  /** The furthest place from which a picture of these cells can start. */
  List<Integer> origin(Collection<List<Integer>> cells) {
    return IntStream.range(0, 3)
        .map(axis -> cells.stream().mapToInt(cell -> cell.get(axis)).min().orElseThrow())
        .mapToObj(least -> Math.floorDiv(least, period()) * period())
        .toList();
  }

  static Map<List<Integer>, Character> shifted(
      Map<List<Integer>, Character> picture, List<Integer> origin) {
    Map<List<Integer>, Character> shifted = new LinkedHashMap<>();
    picture.forEach(
        (cell, mark) ->
            shifted.put(
                List.of(
                    cell.get(0) - origin.get(0),
                    cell.get(1) - origin.get(1),
                    cell.get(2) - origin.get(2)),
                mark));
    return shifted;
  }

  /** The cells whose coordinates differ by no more than the reach. */
  List<List<Integer>> near(List<Integer> cell, int reach) {
    int side = 2 * reach + 1;
    return IntStream.range(0, side * side * (isFlat() ? 1 : side))
        .mapToObj(
            i ->
                List.of(
                    cell.get(0) + i % side - reach,
                    cell.get(1) + i / side % side - reach,
                    isFlat() ? 0 : cell.get(2) + i / side / side - reach))
        .filter(other -> isCell(name, other.get(0), other.get(1), other.get(2)))
        .toList();
  }

  double distance(List<Integer> cell, double[] point) {
    double[] way = centre(cell);
    Arrays.setAll(way, axis -> way[axis] - point[axis]);
    return Math.sqrt(dot(way, way));
  }

  /** Whether these are balls in one plane, whose normal the rotation does not keep. */
  boolean turnsBallsOver(List<List<Integer>> cells, double[][] rotation) {
    if (!name.equals("sphere")) {
      return false;
    }
    double[] first = centre(cells.get(0));
    List<double[]> ways =
        cells.stream()
            .map(this::centre)
            .map(at -> new double[] {at[0] - first[0], at[1] - first[1], at[2] - first[2]})
            .toList();
    return ways.stream()
        .map(way -> cross(ways.get(ways.size() - 1), way))
        .filter(normal -> dot(normal, normal) > 1e-6)
        .findFirst()
        .filter(normal -> ways.stream().allMatch(way -> Math.abs(dot(normal, way)) < 1e-6))
        .filter(
            normal ->
                IntStream.range(0, 3)
                    .anyMatch(i -> Math.abs(dot(rotation[i], normal) - normal[i]) > 1e-6))
        .isPresent();
  }

  private static double dot(double[] u, double[] v) {
    return u[0] * v[0] + u[1] * v[1] + u[2] * v[2];
  }

  private static double[] cross(double[] u, double[] v) {
    return new double[] {
      u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]
    };
  }

  private static double[] scaled(double[] way, int length) {
    return Arrays.stream(way).map(at -> at * length / Math.sqrt(dot(way, way))).toArray();
  }
}
