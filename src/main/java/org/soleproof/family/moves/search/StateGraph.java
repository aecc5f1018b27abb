package org.soleproof.family.moves.search;

import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.soleproof.backend.Stopped;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Pen;
import org.soleproof.picture.Polygon;
import org.soleproof.picture.Xy;

/**
 * Draws all states of a finished search, with a column for each distance from the start. The
 * columns wind down the page, so that a long chain of states stays readable.
 */
public final class StateGraph {
  private static final int COLUMNS = 48;
  private static final double SPACING = 0.4;
  private static final Pen MOVE = Pen.line("#aab1bd", 0.025);
  private static final Pen ON_THE_WAY = Pen.line(Pen.ANSWER, 0.1);

  private final StateSearch search;
  private final StateSpace space;
  private final int[][] neighbours;
  private final Xy[] places;

  private StateGraph(StateSearch search, StateSpace space) throws Stopped {
    this.search = search;
    this.space = space;
    search.indexAll();
    neighbours = new int[search.states()][];
    for (int state = 0; state < neighbours.length; state++) {
      neighbours[state] = search.neighbours(space, state);
    }
    places = new Xy[neighbours.length];
  }

  public static Drawing of(StateSearch search, StateSpace space) throws Stopped {
    var graph = new StateGraph(search, space);
    graph.layOut();
    return graph.draw();
  }

  /** States are numbered as they were found, which keeps each near those that led to it. */
  private void layOut() {
    List<List<Integer>> layers =
        List.copyOf(
            IntStream.range(0, places.length)
                .boxed()
                .collect(
                    Collectors.groupingBy(search::firstOfLayer, TreeMap::new, Collectors.toList()))
                .values());
    double top = 0;
    for (int first = 0; first < layers.size(); first += COLUMNS) {
      List<List<Integer>> band = layers.subList(first, Math.min(layers.size(), first + COLUMNS));
      int tallest = band.stream().mapToInt(List::size).max().orElseThrow();
      double gap = Math.max(0.17, Math.min(SPACING, 5.0 / tallest));
      for (int column = 0; column < band.size(); column++) {
        List<Integer> layer = band.get(column);
        double x = SPACING * (first / COLUMNS % 2 == 0 ? column : COLUMNS - 1 - column);
        for (int row = 0; row < layer.size(); row++) {
          places[layer.get(row)] = new Xy(x, top + gap * (row + (tallest - layer.size()) / 2.0));
        }
      }
      top += gap * (tallest - 1) + 1.5 * SPACING;
    }
  }

  private Drawing draw() throws Stopped {
    var drawing = new Drawing();
    for (int state = 0; state < places.length; state++) {
      for (int other : neighbours[state]) {
        if (other > state || Arrays.binarySearch(neighbours[other], state) < 0) {
          drawing.line(route(state, other), MOVE);
        }
      }
    }
    for (int goal : search.nearestGoals().limit(1).toArray()) {
      int[] way = search.wayTo(goal);
      for (int i = 1; i < way.length; i++) {
        drawing.line(route(way[i - 1], way[i]), ON_THE_WAY);
      }
    }
    for (int state = places.length - 1; state >= 0; state--) {
      Xy at = places[state];
      if (state == 0) {
        drawing.circle(at, 0.22, Pen.solid(Pen.INK));
        drawing.boldText(at, "S", 0.3, Pen.PAPER);
      } else if (space.isGoal(search.state(state))) {
        drawing.area(Polygon.box(at.x() - 0.09, at.y() - 0.09, 0.18, 0.18), Pen.solid("#15803d"));
      } else if (isDeadEnd(state)) {
        drawing.circle(at, 0.075, Pen.line("#b42318", 0.035).filled(Pen.PAPER));
      } else {
        drawing.circle(at, 0.06, Pen.solid(Pen.INK));
      }
    }
    return drawing;
  }

  /** Within a column a line bulges out, so as not to run through other states. */
  private List<Xy> route(int from, int to) {
    Xy start = places[from];
    Xy end = places[to];
    double bulge = Math.min(1, Math.abs(end.y() - start.y()) / 4) * (start.x() < SPACING ? -1 : 1);
    return start.x() == end.x()
        ? List.of(start, new Xy(start.x() + bulge, (start.y() + end.y()) / 2), end)
        : List.of(start, end);
  }

  private boolean isDeadEnd(int state) {
    int[] next = neighbours[state];
    return next.length == 0 || (next.length == 1 && next[0] < search.firstOfLayer(state));
  }
}
