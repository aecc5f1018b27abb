package org.soleproof.family.heaps;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.game.Referee;
import org.soleproof.game.Winner;

/**
 * The rules of a game on heaps. A heap that is split keeps its larger part, and the other comes
 * last.
 */
record HeapReferee(Heaps game) implements Referee<HeapReferee.Piles> {
  record Piles(List<Integer> sizes, Winner mover) {}

  private static final Pattern MOVE =
      Pattern.compile("([1-9]\\d{0,4}):(-|[1-9]\\d{0,4}\\+)([1-9]\\d{0,4})");

  @Override
  public Piles start() {
    return new Piles(game.sizes(), Winner.FIRST);
  }

  @Override
  public Winner mover(Piles position) {
    return position.mover();
  }

  private boolean mayLeave(int amount, int size) {
    return game.split()
        ? amount < size - amount
        : amount <= size && (game.amounts().isEmpty() || game.amounts().contains(amount));
  }

  private Stream<String> allMoves(Piles position) {
    return IntStream.range(0, position.sizes().size())
        .boxed()
        .flatMap(
            heap -> {
              int size = position.sizes().get(heap);
              return IntStream.rangeClosed(1, size)
                  .filter(amount -> mayLeave(amount, size))
                  .mapToObj(
                      amount ->
                          (heap + 1) + ":" + (game.split() ? (size - amount) + "+" : "-") + amount);
            });
  }

  @Override
  public List<String> moves(Piles position) {
    return allMoves(position).toList();
  }

  @Override
  public Optional<Winner> result(Piles position) {
    return allMoves(position).findAny().isPresent()
        ? Optional.empty()
        : Optional.of(game.misere() ? position.mover() : position.mover().opponent());
  }

  @Override
  public Optional<Piles> after(Piles position, String move) {
    Matcher parts = MOVE.matcher(move);
    List<Integer> sizes = new ArrayList<>(position.sizes());
    if (!parts.matches() || Integer.parseInt(parts.group(1)) > sizes.size()) {
      return Optional.empty();
    }
    int heap = Integer.parseInt(parts.group(1)) - 1;
    int amount = Integer.parseInt(parts.group(3));
    int rest = sizes.get(heap) - amount;
    if (!mayLeave(amount, sizes.set(heap, rest))
        || !parts.group(2).equals(game.split() ? rest + "+" : "-")) {
      return Optional.empty();
    }
    if (game.split()) {
      sizes.add(amount);
    }
    return Optional.of(new Piles(sizes, position.mover().opponent()));
  }

  @Override
  public String write(Piles position) {
    return position.sizes().stream()
        .map(String::valueOf)
        .collect(Collectors.joining(",", "", "/" + position.mover().keyword()));
  }

  @Override
  public String legend() {
    return "Each row has the heaps and the player to move, and then the move.";
  }

  @Override
  public List<String> show(Piles position) {
    return IntStream.range(0, position.sizes().size())
        .mapToObj(heap -> "  Heap " + (heap + 1) + ": " + position.sizes().get(heap))
        .toList();
  }
}
