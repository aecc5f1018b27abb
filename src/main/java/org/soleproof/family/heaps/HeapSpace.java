package org.soleproof.family.heaps;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.soleproof.game.GameSpace;
import org.soleproof.game.Winner;
import org.soleproof.model.Ints;
import org.soleproof.stop.Deadline;

/**
 * The heaps' sizes. Grundy values decide normal play, and Bouton's rule decides misère Nim; other
 * misère games are searched. A move is a heap's index and the amount that leaves it.
 */
final class HeapSpace implements GameSpace {
  private static final int AMOUNTS = 1 << 15;

  private final Heaps game;
  private final int[] sizes;
  private final int[] values;
  private final int total;
  private int count;
  private int made;

  HeapSpace(Heaps game) {
    this.game = game;
    count = game.sizes().size();
    total = game.sizes().stream().mapToInt(Integer::intValue).sum();
    sizes = Arrays.copyOf(Ints.copyOf(game.sizes()).toArray(), count + (game.split() ? total : 0));
    values = new int[Collections.max(game.sizes()) + 1];
    var reached = new BitSet();
    for (int size = 0; size < values.length; size++) {
      Deadline.checkpoint();
      reached.clear();
      for (int i = 0, options = isNim() || game.misere() ? 0 : options(size); i < options; i++) {
        reached.set(values[size - amount(i)] ^ (game.split() ? values[amount(i)] : 0));
      }
      values[size] = isNim() ? size : reached.nextClearBit(0);
    }
  }

  private boolean isNim() {
    return !game.split() && game.amounts().isEmpty();
  }

  /** How many moves a heap has. */
  private int options(int size) {
    if (game.amounts().isEmpty()) {
      return game.split() ? (size - 1) / 2 : size;
    }
    return Math.abs(Collections.binarySearch(game.amounts(), size) + 1);
  }

  private int amount(int option) {
    return game.amounts().isEmpty() ? option + 1 : game.amounts().get(option);
  }

  @Override
  public OptionalInt grundy() {
    return game.misere() ? OptionalInt.empty() : OptionalInt.of(nimSum());
  }

  private int nimSum() {
    int sum = 0;
    for (int heap = 0; heap < count; heap++) {
      sum ^= values[sizes[heap]];
    }
    return sum;
  }

  @Override
  public Winner mover() {
    return Winner.toMove(made);
  }

  @Override
  public Optional<Winner> result() {
    return Arrays.stream(sizes, 0, count).anyMatch(size -> options(size) > 0)
        ? Optional.empty()
        : Optional.of(game.misere() ? mover() : mover().opponent());
  }

  @Override
  public int[] legal() {
    return IntStream.range(0, count)
        .flatMap(
            heap ->
                IntStream.range(0, options(sizes[heap]))
                    .map(option -> heap * AMOUNTS + amount(option)))
        .toArray();
  }

  @Override
  public int mostMoves() {
    return total;
  }

  @Override
  public int plan(Winner favoured, int[] moves) {
    if (!isSearched()) {
      boolean reversed = game.misere() && Arrays.stream(sizes).allMatch(size -> size <= 1);
      return (nimSum() != 0) != reversed ? WON : LOST;
    }
    int[] legal = legal();
    System.arraycopy(legal, 0, moves, 0, legal.length);
    return legal.length == 0 ? WON : legal.length;
  }

  private boolean isSearched() {
    return game.misere() && !isNim();
  }

  @Override
  public void play(int move) {
    sizes[move / AMOUNTS] -= move % AMOUNTS;
    if (game.split()) {
      sizes[count++] = move % AMOUNTS;
    }
    made++;
  }

  @Override
  public void undo(int move) {
    sizes[move / AMOUNTS] += move % AMOUNTS;
    count -= game.split() ? 1 : 0;
    made--;
  }

  @Override
  public String name(int move) {
    return (move / AMOUNTS + 1)
        + ":"
        + (game.split() ? (sizes[move / AMOUNTS] - move % AMOUNTS) + "+" : "-")
        + move % AMOUNTS;
  }

  @Override
  public int keyWords() {
    return isSearched() ? total / Long.SIZE + 2 : 1;
  }

  /** The heaps that can still be moved in, ascending: the nth sets the bit at n plus its size. */
  @Override
  public boolean key(long[] into) {
    if (isSearched()) {
      Arrays.fill(into, 0);
      int[] live =
          Arrays.stream(sizes, 0, count).filter(size -> options(size) > 0).sorted().toArray();
      for (int i = 0; i < live.length; i++) {
        into[(i + live[i]) / Long.SIZE] |= 1L << (i + live[i]);
      }
    }
    return isSearched();
  }
}
