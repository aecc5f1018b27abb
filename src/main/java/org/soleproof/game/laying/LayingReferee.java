package org.soleproof.game.laying;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.soleproof.game.Referee;
import org.soleproof.game.Winner;

/** Judges a game of laying by the family's own rule check. */
final class LayingReferee implements Referee<LayingReferee.Laid> {
  private final LayingRules rules;
  private final Layable board;
  private final Map<String, Integer> numbers = new HashMap<>();

  /** The ways that were laid, in order. */
  static final class Laid {
    private final List<Integer> ways;

    /** No way fits now that did not fit a move ago. */
    private final Supplier<List<Integer>> earlier;

    private @Nullable List<Integer> fitting;

    Laid(List<Integer> ways, Supplier<List<Integer>> earlier) {
      this.ways = ways;
      this.earlier = earlier;
    }
  }

  LayingReferee(LayingRules rules, Layable board) {
    this.rules = rules;
    this.board = board;
    board.ways().forEach(way -> numbers.put(way.name(), numbers.size()));
  }

  @Override
  public Laid start() {
    return new Laid(List.of(), () -> IntStream.range(0, numbers.size()).boxed().toList());
  }

  @Override
  public Winner mover(Laid position) {
    return position.ways.size() % 2 == 0 ? Winner.FIRST : Winner.SECOND;
  }

  private static List<Integer> with(Laid position, int way) {
    return Stream.concat(position.ways.stream(), Stream.of(way)).toList();
  }

  private List<Integer> fitting(Laid position) {
    if (position.fitting == null) {
      position.fitting =
          position.earlier.get().stream().filter(way -> board.mayLie(with(position, way))).toList();
    }
    return position.fitting;
  }

  private boolean isPlayable(Laid position, int way) {
    List<Integer> laid = position.ways;
    if (laid.isEmpty()
        ? rules.cornerStart() && !board.ways().get(way).inCorner()
        : rules.cornerContact() && laid.stream().noneMatch(other -> board.meet(other, way))) {
      return false;
    }
    if (rules.hands().isEmpty()) {
      return true;
    }
    int pile = board.ways().get(way).pile();
    long held =
        rules.hands().get(laid.size() % 2).stream()
            .filter(board.piles().get(pile).names()::contains)
            .count();
    return IntStream.range(0, laid.size())
            .filter(
                move ->
                    move % 2 == laid.size() % 2 && board.ways().get(laid.get(move)).pile() == pile)
            .count()
        < held;
  }

  @Override
  public List<String> moves(Laid position) {
    return fitting(position).stream()
        .filter(way -> isPlayable(position, way))
        .map(way -> board.ways().get(way).name())
        .toList();
  }

  @Override
  public Optional<Winner> result(Laid position) {
    return moves(position).isEmpty()
        ? Optional.of(rules.misere() ? mover(position) : mover(position).opponent())
        : Optional.empty();
  }

  @Override
  public Optional<Laid> after(Laid position, String move) {
    return Optional.ofNullable(numbers.get(move))
        .filter(way -> isPlayable(position, way) && board.mayLie(with(position, way)))
        .map(way -> new Laid(with(position, way), () -> fitting(position)));
  }

  @Override
  public String write(Laid position) {
    int owners = rules.hands().isEmpty() ? 1 : 2;
    return IntStream.range(0, owners)
        .mapToObj(
            owner ->
                IntStream.range(0, position.ways.size())
                    .filter(move -> move % owners == owner)
                    .map(position.ways::get)
                    .sorted()
                    .mapToObj(way -> board.ways().get(way).name())
                    .collect(Collectors.joining(",", "[", "]")))
        .collect(Collectors.joining());
  }

  @Override
  public String legend() {
    return "Each row has what is laid, with open hands by First and by Second, and then what to lay.";
  }

  @Override
  public List<String> show(Laid position) {
    return board.show(position.ways);
  }
}
