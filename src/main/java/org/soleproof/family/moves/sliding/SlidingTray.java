package org.soleproof.family.moves.sliding;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.soleproof.family.moves.sliding.SlidingMove.Heading;
import org.soleproof.geometry.Point;

/**
 * The cells of a sliding puzzle, numbered with a rim of walls around them, and who can go where.
 */
final class SlidingTray {
  private static final List<Heading> HEADINGS =
      List.of(Heading.UP, Heading.LEFT, Heading.RIGHT, Heading.DOWN);

  private final int stride;
  private final int[] steps;
  private final boolean[] taken;
  private final int[] reached;

  /** For each place that the last {@link #roam} reached, the direction of arrival plus one. */
  private final byte[] arrival;

  private int count;

  SlidingTray(Sliding puzzle) {
    stride = puzzle.width() + 1;
    steps = new int[] {-stride, -1, 1, stride};
    taken = new boolean[stride * (puzzle.height() + 2)];
    reached = new int[taken.length];
    arrival = new byte[taken.length];
    for (int cell = 0; cell < taken.length; cell++) {
      Point at = pointOf(cell);
      taken[cell] =
          at.x() == puzzle.width()
              || at.y() < 0
              || at.y() == puzzle.height()
              || puzzle.walls().contains(at);
    }
  }

  int size() {
    return taken.length;
  }

  int numberOf(Point cell) {
    return (cell.y() + 1) * stride + cell.x();
  }

  Point pointOf(int cell) {
    return new Point(cell % stride, cell / stride - 1, 0);
  }

  /** Lays or lifts a piece whose cells are at these distances from its place. */
  void set(int[] shape, int place, boolean laid) {
    for (int offset : shape) {
      taken[place + offset] = laid;
    }
  }

  /** Finds the other places that a lifted piece can go to, and says how many there are. */
  int roam(int[] shape, int from, boolean oneStep) {
    standAt(from);
    for (int i = 0; i < (oneStep ? 1 : count); i++) {
      for (int direction = 0; direction < steps.length; direction++) {
        int place = reached[i] + steps[direction];
        if (arrival[place] == 0 && fits(shape, place)) {
          arrival[place] = (byte) (direction + 1);
          reached[count++] = place;
        }
      }
    }
    return count - 1;
  }

  /**
   * The same for straight slides.
   *
   * @param slant the piece's width less its height
   */
  int slide(int[] shape, int from, boolean oneStep, int slant) {
    standAt(from);
    for (int direction = 0; direction < steps.length; direction++) {
      int step = steps[direction];
      boolean open = Math.abs(step) == 1 ? slant >= 0 : slant <= 0;
      for (int place = from + step; open && fits(shape, place); place += step) {
        arrival[place] = (byte) (direction + 1);
        reached[count++] = place;
        open = !oneStep;
      }
    }
    return count - 1;
  }

  private void standAt(int from) {
    for (int i = 0; i < count; i++) {
      arrival[reached[i]] = 0;
    }
    reached[0] = from;
    arrival[from] = -1;
    count = 1;
  }

  /** One of the places that {@link #roam} found. */
  int place(int index) {
    return reached[index + 1];
  }

  /** The steps to such a place. */
  List<Heading> routeTo(int place) {
    Deque<Heading> route = new ArrayDeque<>();
    for (int at = place; arrival[at] > 0; at -= steps[arrival[at] - 1]) {
      route.push(HEADINGS.get(arrival[at] - 1));
    }
    return List.copyOf(route);
  }

  private boolean fits(int[] shape, int place) {
    for (int offset : shape) {
      if (taken[place + offset]) {
        return false;
      }
    }
    return true;
  }
}
