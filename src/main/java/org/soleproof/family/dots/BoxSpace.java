package org.soleproof.family.dots;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.soleproof.game.GameSpace;
import org.soleproof.game.Winner;
import org.soleproof.geometry.Board;
import org.soleproof.geometry.Site;

/** The sides that are drawn, as bits, and the two scores. */
final class BoxSpace implements GameSpace {
  private final List<Site> sides;
  private final int boxCount;

  /** For each side, the sides of its two boxes; 0 for the outside. */
  private final long[][] boxes;

  /** For each symmetry, where it takes each side. */
  private final int[][] images;

  /** The drawn sides under each symmetry, the identity first. */
  private final long[] drawn;

  private final int[] scores = new int[2];
  private int player;

  BoxSpace(DotsAndBoxes game) {
    sides = game.sides();
    var board = new Board(game.width(), game.height());
    boxCount = board.area();
    boxes =
        sides.stream()
            .map(
                side ->
                    Arrays.stream(board.cellsUnder(side))
                        .mapToLong(
                            cell ->
                                cell == Board.NO_CELL
                                    ? 0
                                    : board.siteOf(cell).sides().stream()
                                        .mapToLong(own -> 1L << sides.indexOf(own))
                                        .sum())
                        .toArray())
            .toArray(long[][]::new);
    images =
        board.symmetries().stream()
            .map(symmetry -> sides.stream().map(symmetry::apply).mapToInt(sides::indexOf).toArray())
            .toArray(int[][]::new);
    drawn = new long[images.length];
  }

  /** How many of a side's boxes have so many sides drawn. */
  private int boxesWith(int count, int side) {
    return (Long.bitCount(boxes[side][0] & drawn[0]) == count ? 1 : 0)
        + (Long.bitCount(boxes[side][1] & drawn[0]) == count ? 1 : 0);
  }

  private boolean isFree(int side) {
    return (drawn[0] & (1L << side)) == 0;
  }

  @Override
  public Winner mover() {
    return Winner.toMove(player);
  }

  @Override
  public Optional<Winner> result() {
    return scores[0] + scores[1] < boxCount
        ? Optional.empty()
        : Optional.of(
            scores[0] == scores[1]
                ? Winner.DRAW
                : scores[0] > scores[1] ? Winner.FIRST : Winner.SECOND);
  }

  @Override
  public boolean canBeDrawn() {
    return boxCount % 2 == 0;
  }

  @Override
  public int[] legal() {
    return IntStream.range(0, sides.size()).filter(this::isFree).toArray();
  }

  @Override
  public int mostMoves() {
    return sides.size();
  }

  /**
   * A box whose taking offers no further one is always worth taking. Other captures come first, and
   * sacrifices last.
   */
  @Override
  public int plan(Winner favoured, int[] moves) {
    int tie = mover() == favoured ? 1 : 0;
    if (2 * scores[player] + tie > boxCount) {
      return WON;
    }
    if (2 * scores[1 - player] + 1 - tie > boxCount) {
      return LOST;
    }
    int count = 0;
    for (int rank = 0; rank < 3; rank++) {
      for (int side = 0; side < boxes.length; side++) {
        if (isFree(side) && rank == (boxesWith(3, side) > 0 ? 0 : boxesWith(2, side) > 0 ? 2 : 1)) {
          if (rank == 0 && boxesWith(2, side) == 0) {
            moves[0] = side;
            return 1;
          }
          moves[count++] = side;
        }
      }
    }
    return count;
  }

  @Override
  public void play(int move) {
    toggle(move);
    int taken = boxesWith(4, move);
    scores[player] += taken;
    player ^= taken == 0 ? 1 : 0;
  }

  @Override
  public void undo(int move) {
    int taken = boxesWith(4, move);
    player ^= taken == 0 ? 1 : 0;
    scores[player] -= taken;
    toggle(move);
  }

  private void toggle(int side) {
    for (int symmetry = 0; symmetry < images.length; symmetry++) {
      drawn[symmetry] ^= 1L << images[symmetry][side];
    }
  }

  @Override
  public String name(int move) {
    return sides.get(move).name();
  }

  @Override
  public int keyWords() {
    return 1;
  }

  /** Where no game is drawn, it does not matter which player is to move. */
  @Override
  public boolean key(long[] into) {
    long least = drawn[0];
    for (long image : drawn) {
      least = Math.min(least, image);
    }
    into[0] = (least << 8) | ((long) scores[player] << 1) | (canBeDrawn() ? player : 0);
    return true;
  }
}
