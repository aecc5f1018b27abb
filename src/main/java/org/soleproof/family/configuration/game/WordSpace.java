package org.soleproof.family.configuration.game;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.game.GameSpace;
import org.soleproof.game.Winner;

/** The words that each player has claimed, with the tactics that a game on lines allows. */
final class WordSpace implements GameSpace {
  // Nearer the end than so many moves, searching again is cheaper.
  private static final int WORTH_REMEMBERING = 4;
  private static final int WORTH_TURNING = 8;

  private final Game game;
  private final Winner awarded;
  private final int length;
  private final LineWatch watch;
  private final Tactics tactics;
  private final StandardForm form;
  private long mine;
  private long theirs;
  private int claimed;

  WordSpace(Game game, Run run) throws Stopped {
    this.game = game;
    awarded = game.whenMovesRunOut();
    length = game.length();
    watch = new LineWatch(game);
    form = new StandardForm(game.board(), run);
    GameRules.Win win = game.rules().win();
    tactics =
        win == GameRules.Win.AVOID_LINE
            ? new AvoidTactics(game.board())
            : new RaceTactics(game.board(), win == GameRules.Win.FIRST_LINE);
  }

  @Override
  public Winner mover() {
    return Winner.toMove(claimed);
  }

  @Override
  public Optional<Winner> result() {
    return watch.result(
        mover() == Winner.FIRST ? new GamePosition(mine, theirs) : new GamePosition(theirs, mine));
  }

  @Override
  public boolean canBeDrawn() {
    return awarded == Winner.DRAW;
  }

  @Override
  public int[] legal() {
    return IntStream.range(0, mostMoves())
        .filter(word -> ((mine | theirs) & (1L << word)) == 0)
        .toArray();
  }

  @Override
  public int[] ranking(Winner favoured) {
    int[] words = new int[mostMoves()];
    int planned = plan(favoured, words);
    for (int i = 0; i < planned; i++) {
      tactics.appeal[words[i]] = Long.MAX_VALUE - i;
    }
    return Arrays.copyOf(words, tactics.order(tactics.everyWord & ~(mine | theirs), words));
  }

  @Override
  public int mostMoves() {
    return game.words().size();
  }

  @Override
  public int plan(Winner favoured, int[] moves) {
    boolean isFavoured = mover() == (canBeDrawn() ? favoured : awarded);
    if (claimed == length) {
      return isFavoured ? WON : LOST;
    }
    return tactics.plan(mine, theirs, length - claimed, isFavoured, moves);
  }

  @Override
  public void play(int word) {
    long own = mine | (1L << word);
    mine = theirs;
    theirs = own;
    claimed++;
  }

  @Override
  public void undo(int word) {
    long own = theirs & ~(1L << word);
    theirs = mine;
    mine = own;
    claimed--;
  }

  @Override
  public String name(int word) {
    return game.words().get(word);
  }

  @Override
  public int keyWords() {
    return 2;
  }

  @Override
  public boolean key(long[] into) {
    boolean turned = length - claimed >= WORTH_TURNING && form.isNeeded();
    if (turned) {
      form.turn(mine, theirs);
    }
    into[0] = turned ? form.turnedMine : mine;
    into[1] = turned ? form.turnedTheirs : theirs;
    return length - claimed >= WORTH_REMEMBERING;
  }
}
