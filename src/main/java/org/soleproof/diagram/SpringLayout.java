package org.soleproof.diagram;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.model.Ints;
import org.soleproof.picture.Xy;
import org.soleproof.stop.Deadline;

/**
 * Finds places for any diagram's nodes in the unit square. Springs first bring distances near to
 * those along the lines; then lines are straightened, while nodes are kept off each other and off
 * other lines. The best of several seeded tries is kept. Once the deadline has passed, the nodes
 * stay where they are.
 */
final class SpringLayout {
  private static final int SPRING_ROUNDS = 30;
  private static final int TIDYING_ROUNDS = 400;
  private static final int MOST_TRIES = 24;

  /** Larger diagrams get fewer tries and rounds, so that all take about so many moves. */
  private static final long EFFORT = 20_000_000;

  private final int[][] lines;
  private final double[] x;
  private final double[] y;
  private final double spacing;

  private SpringLayout(Diagram diagram, Random random) {
    lines = diagram.lines().stream().map(Ints::toArray).toArray(int[][]::new);
    x = random.doubles(diagram.size()).toArray();
    y = random.doubles(diagram.size()).toArray();
    spacing = 0.6 / Math.sqrt(diagram.size());
  }

  static DiagramLayout of(Diagram diagram) {
    long rounds = EFFORT / (1 + (long) diagram.size() * (diagram.size() + diagram.lines().size()));
    int[][] distances = distances(diagram);
    var random = new Random(1);
    return Stream.generate(() -> new SpringLayout(diagram, random))
        .limit(Math.max(1, Math.min(MOST_TRIES, rounds / TIDYING_ROUNDS)))
        .map(
            start ->
                new DiagramLayout(
                    diagram, start.settle(distances, Math.min(TIDYING_ROUNDS, rounds))))
        .max(
            Comparator.comparingDouble(
                layout ->
                    (layout.isTangled() ? 0 : 100)
                        - 3 * layout.bentLines()
                        + Math.min(layout.clearance(), layout.spacing() / 2)))
        .orElseThrow();
  }

  private List<Xy> settle(int[][] distances, long rounds) {
    spring(distances);
    for (int round = 0; round < rounds && !Deadline.hasPassed(); round++) {
      // Strangers are pushed away ever less, so that in the end the lines can be straight.
      tidy(Math.min(1, 2 - 2.0 * round / rounds) * spacing / 2);
    }
    return spots();
  }

  /**
   * The fewest lines from each node to each other; nodes with no way between them are one more
   * apart than any others.
   */
  private static int[][] distances(Diagram diagram) {
    List<BitSet> neighbours = diagram.neighbours();
    int[][] distances = new int[diagram.size()][diagram.size()];
    int longest = 0;
    for (int from = 0; from < distances.length && !Deadline.hasPassed(); from++) {
      Deque<Integer> waiting = new ArrayDeque<>(List.of(from));
      while (!waiting.isEmpty()) {
        int node = waiting.remove();
        for (int next : neighbours.get(node).stream().toArray()) {
          if (next != from && distances[from][next] == 0) {
            distances[from][next] = distances[from][node] + 1;
            longest = Math.max(longest, distances[from][next]);
            waiting.add(next);
          }
        }
      }
    }
    int apart = longest + 1;
    return Arrays.stream(distances)
        .map(row -> Arrays.stream(row).map(steps -> steps == 0 ? apart : steps).toArray())
        .toArray(int[][]::new);
  }

  private void spring(int[][] distances) {
    for (int round = 0; round < SPRING_ROUNDS && !Deadline.hasPassed(); round++) {
      double stiffness = x.length * Math.pow(0.05 / x.length, (double) round / SPRING_ROUNDS);
      for (int one = 0; one < x.length; one++) {
        for (int other = 0; other < one; other++) {
          int steps = distances[one][other];
          separate(one, other, steps, Math.min(1, stiffness / (steps * steps)));
        }
      }
    }
  }

  private void tidy(double margin) {
    unshear();
    stretch(x);
    stretch(y);

    for (int one = 0; one < x.length; one++) {
      for (int other = 0; other < one; other++) {
        if (distance(one, other) < spacing) {

          separate(one, other, spacing, 1);
        }
      }
    }
    for (int[] line : lines) {
      straighten(line, margin);
    }
  }

  /** Keeps the nodes from sinking onto a diagonal, where all lines would be straight. */
  private void unshear() {
    double midX = Arrays.stream(x).sum() / x.length;
    double midY = Arrays.stream(y).sum() / y.length;
    double skew = 0;
    double spread = 1e-12;
    for (int node = 0; node < x.length; node++) {
      skew += (x[node] - midX) * (y[node] - midY);
      spread += (y[node] - midY) * (y[node] - midY);
    }
    // Nodes that are all on one line are left there.
    double shear = lines.length > 1 ? skew / spread / 2 : 0;
    Arrays.setAll(x, node -> x[node] - shear * y[node]);
  }

  private void separate(int one, int other, double wanted, double share) {
    double step = share * (wanted / distance(one, other) - 1) / 2;
    double dx = step * (x[one] - x[other]);
    double dy = step * (y[one] - y[other]);
    move(one, dx, dy);
    move(other, -dx, -dy);
  }

  /**
   * Moves the line's nodes onto the straight line that fits them best, and strangers away from it.
   */
  private void straighten(int[] line, double margin) {
    double midX = Arrays.stream(line).mapToDouble(node -> x[node]).sum() / line.length;
    double midY = Arrays.stream(line).mapToDouble(node -> y[node]).sum() / line.length;
    double skew = 0;
    double spread = 0;
    for (int node : line) {
      skew += 2 * (x[node] - midX) * (y[node] - midY);
      spread += (x[node] - midX) * (x[node] - midX) - (y[node] - midY) * (y[node] - midY);
    }
    double cos = Math.cos(Math.atan2(skew, spread) / 2);
    double sin = Math.sin(Math.atan2(skew, spread) / 2);
    var extent =
        Arrays.stream(line)
            .mapToDouble(node -> (x[node] - midX) * cos + (y[node] - midY) * sin)
            .summaryStatistics();
    for (int node = 0; node < x.length; node++) {
      double along = (x[node] - midX) * cos + (y[node] - midY) * sin;
      double off = (y[node] - midY) * cos - (x[node] - midX) * sin;
      double step = 0;
      if (Arrays.binarySearch(line, node) >= 0) {
        step = -off;
      } else if (along > extent.getMin() && along < extent.getMax() && Math.abs(off) < margin) {
        step = (Math.copySign(margin, off) - off) / 4;
      }

      move(node, -step * sin, step * cos);
    }
  }

  /** Never zero, so that it can be divided by. */
  private double distance(int one, int other) {
    return Math.sqrt(
        (x[one] - x[other]) * (x[one] - x[other])
            + (y[one] - y[other]) * (y[one] - y[other])
            + 1e-12);
  }

  private void move(int node, double dx, double dy) {
    x[node] += dx;
    y[node] += dy;
  }

  /** Makes the values run from 0 to 1, which keeps straight lines straight. */
  private static void stretch(double[] values) {
    var range = Arrays.stream(values).summaryStatistics();
    double width = range.getMax() - range.getMin();
    Arrays.setAll(values, i -> width < 1e-9 ? 0.5 : (values[i] - range.getMin()) / width);
  }

  private List<Xy> spots() {
    stretch(x);
    stretch(y);
    return IntStream.range(0, x.length)
        .mapToObj(node -> new Xy(100 * x[node], 100 * y[node]))
        .toList();
  }
}
