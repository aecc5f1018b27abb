package org.soleproof.family.moves.token;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.family.moves.search.Goalless;
import org.soleproof.family.moves.search.StateSearch;
import org.soleproof.stop.Deadline;

/** The letter on each place of a ring, by its number in the alphabet. */
final class RingSpace extends TokenSpace {
  /** Rewrites that flip the same bits have the same effect, and are one move. */
  private static final class Rewrite {
    private final long[] window;
    private final long[] from;
    private final long[] flips;
    private final int effect;

    Rewrite(long[] window, long[] from, long[] flips, int effect) {
      this.window = window;
      this.from = from;
      this.flips = flips;
      this.effect = effect;
    }

    boolean fits(long[] state) {
      for (int word = 0; word < state.length; word++) {
        if ((state[word] & window[word]) != from[word]) {
          return false;
        }
      }
      return true;
    }
  }

  private final String alphabet;
  private final Rewrite[] rewrites;
  private final int[][][] rules;
  private final int[] goal;
  private final int counted;
  private final boolean reversible;

  /** How often the counted letter stands in a goal, or -1 until that is known. */
  private int most = -1;

  RingSpace(Ring ring, String alphabet, String start) {
    super(numbered(start, alphabet), alphabet.length() - 1);
    this.alphabet = alphabet;
    rules =
        ring.rewrites().stream()
            .map(
                rule ->
                    new int[][] {numbered(rule.get(0), alphabet), numbered(rule.get(1), alphabet)})
            .toArray(int[][][]::new);
    rewrites = listRewrites(start.length());
    goal = numbered(ring.word(), alphabet);
    counted = ring.most().map(alphabet::indexOf).orElse(-1);
    reversible =
        ring.rewrites().stream()
            .allMatch(rule -> ring.rewrites().contains(List.of(rule.get(1), rule.get(0))));
  }

  private static int[] numbered(String letters, String alphabet) {
    return letters.chars().map(alphabet::indexOf).toArray();
  }

  private String spelled(int[] letters) {
    return Arrays.stream(letters)
        .mapToObj(letter -> alphabet.substring(letter, letter + 1))
        .collect(Collectors.joining());
  }

  /** A first walk, in which nothing is a goal, finds how many there can be. */
  @Override
  public void prepare(Run run) throws Stopped {
    if (counted >= 0 && most < 0) {
      var search = new StateSearch();
      search.explore(new Goalless(this, start()), run, Integer.MAX_VALUE);
      most =
          IntStream.range(0, search.states())
              .map(state -> count(unpack(search.state(state))))
              .max()
              .orElseThrow();
    }
  }

  private int count(int[] letters) {
    int count = 0;
    for (int letter : letters) {
      count += letter == counted ? 1 : 0;
    }
    return count;
  }

  @Override
  boolean solves(int[] letters) {
    return counted < 0 ? Arrays.equals(letters, goal) : count(letters) == most;
  }

  /** Each rule at each place, in the bits of a packed state. */
  private Rewrite[] listRewrites(int length) {
    int[] blank = new int[length];
    int allBits = 2 * Integer.highestOneBit(Math.max(1, alphabet.length() - 1)) - 1;
    Map<String, Integer> effects = new HashMap<>();
    List<Rewrite> all = new ArrayList<>();
    for (int place = 0; place < length; place++) {
      Deadline.checkpoint();
      for (int[][] rule : rules) {
        long[] from = pack(written(rule[0], place, blank));
        long[] flips = pack(written(rule[1], place, blank));
        Arrays.setAll(flips, word -> flips[word] ^ from[word]);
        int[] window = Arrays.stream(rule[0]).map(letter -> allBits).toArray();
        int effect = effects.computeIfAbsent(Arrays.toString(flips), unseen -> effects.size());
        all.add(new Rewrite(pack(written(window, place, blank)), from, flips, effect));
      }
    }
    return all.toArray(Rewrite[]::new);
  }

  @Override
  void moves(int[] letters, Receiver receiver) throws Stopped {
    long[] state = pack(letters);
    long[] next = state.clone();
    var made = new BitSet(rewrites.length);
    for (Rewrite rewrite : rewrites) {
      if (rewrite.fits(state) && !made.get(rewrite.effect)) {
        made.set(rewrite.effect);
        for (int word = 0; word < next.length; word++) {
          next[word] = state[word] ^ rewrite.flips[word];
        }
        receiver.accept(next);
      }
    }
  }

  private static boolean stands(int[] run, int place, int[] letters) {
    for (int i = 0; i < run.length; i++) {
      if (letters[(place + i) % letters.length] != run[i]) {
        return false;
      }
    }
    return true;
  }

  private static int[] written(int[] run, int place, int[] letters) {
    int[] next = letters.clone();
    for (int i = 0; i < run.length; i++) {
      next[(place + i) % next.length] = run[i];
    }
    return next;
  }

  @Override
  String name(int[] from, int[] to) {
    return IntStream.range(0, from.length)
        .boxed()
        .flatMap(
            place ->
                Arrays.stream(rules)
                    .filter(
                        rule ->
                            stands(rule[0], place, from)
                                && Arrays.equals(written(rule[1], place, from), to))
                    .map(
                        rule ->
                            spelled(rule[0]) + " to " + spelled(rule[1]) + " at " + (place + 1)))
        .findFirst()
        .orElseThrow();
  }

  @Override
  Map<String, String> position(int[] letters) {
    return Ring.placed(spelled(letters));
  }

  @Override
  public boolean isReversible() {
    return reversible;
  }

  @Override
  public Optional<long[]> onlyGoal() {
    return counted < 0 && reversible ? Optional.of(pack(goal)) : Optional.empty();
  }
}
