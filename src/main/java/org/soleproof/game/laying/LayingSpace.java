package org.soleproof.game.laying;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.soleproof.backend.Bits;
import org.soleproof.game.GameSpace;
import org.soleproof.game.Winner;
import org.soleproof.model.Ints;

/**
 * What is used up and which corners are met, with the ways that are still open after each move so
 * far.
 */
final class LayingSpace implements GameSpace {
  /** Counting each move's replies orders the moves well, but takes the square of their number. */
  private static final long MOST_PAIRS_COMPARED = 4_000_000;

  private final LayingRules rules;
  private final List<Layable.Way> ways;
  private final int[] left;
  private final int[][] takes;
  private final long[][] takeMasks;
  private final long[][] cornerMasks;

  /** The resource that each player takes a pile's pieces from. */
  private final int[][] stocks;

  /** The resources of which there is more than one. */
  private final int[] plentiful;

  private final long[] spent;
  private final List<int[]> open = new ArrayList<>();
  private final List<long[]> met = new ArrayList<>();

  LayingSpace(LayingRules rules, Layable board) {
    this.rules = rules;
    ways = board.ways();
    var capacities = new Ints.Builder();
    board.capacities().stream().forEach(capacities::add);
    stocks = new int[2][board.piles().size()];
    for (int pile = 0; pile < stocks[0].length; pile++) {
      Layable.Pile own = board.piles().get(pile);
      for (int player = 0; player < 2; player++) {
        if (!rules.hands().isEmpty()) {
          capacities.add(
              (int) rules.hands().get(player).stream().filter(own.names()::contains).count());
        } else if (player == 0) {
          capacities.add(Math.min(own.copies(), ways.size()));
        }
        stocks[player][pile] = capacities.size() - 1;
      }
    }
    left = capacities.toArray();
    plentiful = IntStream.range(0, left.length).filter(resource -> left[resource] > 1).toArray();
    spent =
        mask(
            Ints.of(
                IntStream.range(0, left.length).filter(resource -> left[resource] == 0).toArray()),
            left.length);
    takes = ways.stream().map(way -> way.takes().toArray()).toArray(int[][]::new);
    takeMasks = ways.stream().map(way -> mask(way.takes(), left.length)).toArray(long[][]::new);
    int points =
        rules.cornerContact()
            ? ways.stream().flatMapToInt(way -> way.corners().stream()).max().orElse(0) + 1
            : 0;
    cornerMasks =
        ways.stream()
            .map(way -> mask(points == 0 ? Ints.EMPTY : way.corners(), points))
            .toArray(long[][]::new);
    met.add(mask(Ints.EMPTY, points));
    open.add(IntStream.range(0, ways.size()).toArray());
  }

  private static long[] mask(Ints bits, int size) {
    long[] mask = new long[(size + Long.SIZE - 1) / Long.SIZE];
    bits.stream().forEach(bit -> Bits.set(mask, bit));
    return mask;
  }

  private static boolean intersect(long[] one, long[] other) {
    for (int word = 0; word < one.length; word++) {
      if ((one[word] & other[word]) != 0) {
        return true;
      }
    }
    return false;
  }

  private int laid() {
    return met.size() - 1;
  }

  /** They are listed when they are first needed, since a remembered position needs none. */
  private int[] open() {
    while (open.size() < met.size()) {
      int[] before = open.get(open.size() - 1);
      int[] still = new int[before.length];
      int count = 0;
      for (int way : before) {
        if (!intersect(takeMasks[way], spent)
            && (left[stockOf(way, 0)] > 0 || left[stockOf(way, 1)] > 0)) {
          still[count++] = way;
        }
      }
      open.add(Arrays.copyOf(still, count));
    }
    return open.get(laid());
  }

  private int stockOf(int way, int move) {
    return stocks[move % 2][ways.get(way).pile()];
  }

  private int list(int[] moves) {
    int count = 0;
    int laid = laid();
    for (int way : open()) {
      boolean reaches =
          laid == 0
              ? !rules.cornerStart() || ways.get(way).inCorner()
              : !rules.cornerContact() || intersect(cornerMasks[way], met.get(laid));
      if (reaches && left[stockOf(way, laid)] > 0) {
        moves[count++] = way;
      }
    }
    return count;
  }

  @Override
  public Winner mover() {
    return Winner.toMove(laid());
  }

  @Override
  public Optional<Winner> result() {
    return legal().length > 0
        ? Optional.empty()
        : Optional.of(rules.misere() ? mover() : mover().opponent());
  }

  @Override
  public int[] legal() {
    int[] moves = new int[open().length];
    return Arrays.copyOf(moves, list(moves));
  }

  @Override
  public int mostMoves() {
    return ways.size();
  }

  /** The moves that leave the fewest replies come first. */
  @Override
  public int plan(Winner favoured, int[] moves) {
    int count = list(moves);
    if (count == 0) {
      return rules.misere() ? WON : LOST;
    }
    if (count > 1 && (long) count * open().length <= MOST_PAIRS_COMPARED) {
      int[] replies = new int[open().length];
      long[] ranked = new long[count];
      for (int i = 0; i < count; i++) {
        play(moves[i]);
        long number = list(replies);
        undo(moves[i]);
        if (number == 0 && !rules.misere()) {
          return WON;
        }
        ranked[i] = (number << Integer.SIZE) | moves[i];
      }
      Arrays.sort(ranked);
      for (int i = 0; i < count; i++) {
        moves[i] = (int) ranked[i];
      }
    }
    return count;
  }

  @Override
  public void play(int move) {
    open();
    use(move, laid(), 1);
    long[] corners = met.get(laid()).clone();
    for (int word = 0; word < corners.length; word++) {
      corners[word] |= cornerMasks[move][word];
    }
    met.add(corners);
  }

  @Override
  public void undo(int move) {
    met.remove(laid());
    open.subList(met.size(), open.size()).clear();
    use(move, laid(), -1);
  }

  private void use(int way, int move, int amount) {
    for (int i = 0; i <= takes[way].length; i++) {
      int resource = i < takes[way].length ? takes[way][i] : stockOf(way, move);
      left[resource] -= amount;
      spent[resource / Long.SIZE] =
          (spent[resource / Long.SIZE] & ~(1L << resource))
              | (left[resource] == 0 ? 1L << resource : 0);
    }
  }

  @Override
  public String name(int move) {
    return ways.get(move).name();
  }

  @Override
  public int keyWords() {
    return spent.length + met.get(0).length + (plentiful.length + 3) / 4;
  }

  /** The stocks tell how many pieces are laid, and so who moves. */
  @Override
  public boolean key(long[] into) {
    long[] corners = met.get(laid());
    System.arraycopy(spent, 0, into, 0, spent.length);
    System.arraycopy(corners, 0, into, spent.length, corners.length);
    int first = spent.length + corners.length;
    Arrays.fill(into, first, into.length, 0);
    for (int i = 0; i < plentiful.length; i++) {
      into[first + i / 4] |= (long) left[plentiful[i]] << (i % 4 * Short.SIZE);
    }
    return true;
  }
}
