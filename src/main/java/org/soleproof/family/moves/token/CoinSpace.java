package org.soleproof.family.moves.token;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.soleproof.backend.Stopped;

/** The coins' cells, ascending, on a table so large that a search hardly meets its edge. */
final class CoinSpace extends TokenSpace {
  private static final int SIDE = 1 << 10;
  private static final int MIDDLE = SIDE / 2;

  private final boolean hex;
  private final int[] steps;
  private final int[] goal;
  private final int[] beside;
  private final int[] moved;

  CoinSpace(boolean hex, Set<String> start, Set<String> goal) {
    super(cells(start), SIDE * SIDE - 1);
    this.hex = hex;
    this.goal = cells(goal);
    steps =
        hex
            ? new int[] {-SIDE - 1, -SIDE + 1, -2, 2, SIDE - 1, SIDE + 1}
            : new int[] {-SIDE, -1, 1, SIDE};
    beside = new int[steps.length * start.size()];
    moved = new int[start.size()];
  }

  private static int[] cells(Set<String> places) {
    return places.stream()
        .map(TokenCells::cell)
        .mapToInt(cell -> (cell.y() + MIDDLE) * SIDE + cell.x() + MIDDLE)
        .sorted()
        .toArray();
  }

  private static String place(int cell) {
    return TokenCells.name(cell % SIDE - MIDDLE, cell / SIDE - MIDDLE);
  }

  @Override
  boolean solves(int[] coins) {
    return Arrays.equals(coins, goal);
  }

  @Override
  void moves(int[] coins, Receiver receiver) throws Stopped {
    int count = 0;
    for (int coin : coins) {
      if (Math.max(Math.abs(coin % SIDE - MIDDLE), Math.abs(coin / SIDE - MIDDLE)) > MIDDLE - 4) {
        throw new Stopped("the coins have wandered over 500 cells");
      }
      for (int step : steps) {
        beside[count++] = coin + step;
      }
    }
    Arrays.sort(beside);
    for (int first = 0, end = 0; first < count; first = end) {
      int cell = beside[first];
      while (end < count && beside[end] == cell) {
        end++;
      }
      if (end - first < 2 || Arrays.binarySearch(coins, cell) >= 0) {
        continue;
      }
      for (int coin = 0; coin < coins.length; coin++) {
        if (end - first > 2 || Arrays.binarySearch(steps, cell - coins[coin]) < 0) {
          System.arraycopy(coins, 0, moved, 0, moved.length);
          moved[coin] = cell;
          Arrays.sort(moved);
          offer(moved, receiver);
        }
      }
    }
  }

  private static int missing(int[] coins, int[] from) {
    return Arrays.stream(coins)
        .filter(coin -> Arrays.binarySearch(from, coin) < 0)
        .findFirst()
        .orElseThrow();
  }

  @Override
  String name(int[] from, int[] to) {
    return place(missing(from, to)) + " to " + place(missing(to, from));
  }

  @Override
  Map<String, String> position(int[] coins) {
    return Arrays.stream(coins)
        .boxed()
        .collect(Collectors.toMap(CoinSpace::place, coin -> Coins.COIN));
  }

  @Override
  public boolean isReversible() {
    return false;
  }

  /** On squares, no coin can leave the rectangle round them all. */
  @Override
  public boolean isFinite() {
    return !hex;
  }

  /** Each coin that is out of place must move. */
  @Override
  public Optional<Bound> bound() {
    return Optional.of(
        state -> {
          int misplaced = 0;
          for (int coin : unpack(state)) {
            misplaced += Arrays.binarySearch(goal, coin) < 0 ? 1 : 0;
          }
          return misplaced;
        });
  }
}
