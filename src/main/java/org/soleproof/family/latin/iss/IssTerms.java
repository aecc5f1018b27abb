package org.soleproof.family.latin.iss;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.soleproof.family.latin.clue.ClueLogic;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.clue.PairTest;
import org.soleproof.family.latin.clue.general.StateMachine;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.model.Ints;
import org.soleproof.model.Mdd;

/** Says any clue in ISS's general tokens, by way of its encoding. */
final class IssTerms implements ClueTerms {
  private static final int MOST_STEPS = 1_000_000;
  private static final int LARGEST_WEIGHT = 100;

  private final LatinGrid grid;
  private final Symbols symbols;
  private final Function<Ints, String> names;
  private final String clue;
  private final List<String> tokens = new ArrayList<>();

  private IssTerms(LatinGrid grid, Function<Ints, String> names, String clue) {
    this.grid = grid;
    this.names = names;
    this.clue = clue;
    symbols = grid.symbols();
  }

  /** {@code names} writes cells as arguments, each after a tilde. */
  static List<String> tokens(LatinClue clue, LatinGrid grid, Function<Ints, String> names) {
    var terms = new IssTerms(grid, names, clue.name(grid));
    clue.kind().encode(clue, terms);
    return terms.tokens;
  }

  static String or(List<List<String>> cases) {
    return cases.stream()
        .map(own -> ".And" + String.join("", own) + ".End")
        .collect(Collectors.joining("", ".Or", ".End"));
  }

  @Override
  public LatinGrid grid() {
    return grid;
  }

  @Override
  public void allowSymbols(int cell, Ints allowed) {
    String values =
        allowed.stream()
            .distinct()
            .filter(symbol -> symbol >= 0 && symbol < symbols.count())
            .mapToObj(symbol -> "_" + symbols.number(symbol))
            .collect(Collectors.joining());
    if (allowed.stream().distinct().count() < symbols.count()) {
      tokens.add(values.isEmpty() ? or(List.of()) : "." + names.apply(Ints.of(cell)) + values);
    }
  }

  @Override
  public void allow(int cell, IntPredicate number) {
    allowSymbols(
        cell,
        Ints.of(
            symbols.all().stream()
                .filter(symbol -> number.test(symbols.number(symbol)))
                .toArray()));
  }

  @Override
  public void relate(int first, int second, PairTest numbers) {
    relateSymbols(first, second, (a, b) -> numbers.test(symbols.number(a), symbols.number(b)));
  }

  @Override
  public void forbid(int first, int second, PairTest numbers) {
    relate(first, second, (a, b) -> !numbers.test(a, b));
  }

  @Override
  public void relateSymbols(int first, int second, PairTest test) {
    if (first == second) {
      allowSymbols(
          first,
          Ints.of(symbols.all().stream().filter(symbol -> test.test(symbol, symbol)).toArray()));
    } else {
      tokens.add(
          ".Pair~"
              + IssCodes.tableKey(symbols.count(), test)
              + "~_"
              + names.apply(Ints.of(first, second)));
    }
  }

  @Override
  public void same(int first, int second) {
    if (first != second) {
      tokens.add(".SameValues~2" + names.apply(Ints.of(first, second)));
    }
  }

  @Override
  public void distinct(Ints cells) {
    tokens.add(".AllDifferent" + names.apply(cells));
  }

  @Override
  public void house(Ints cells) {
    distinct(cells);
  }

  @Override
  public void distinctSum(Ints cells, int total) {
    if (total > 0) {
      tokens.add(".Cage~" + total + names.apply(cells));
    } else {
      distinct(cells);
      sum(cells, total);
    }
  }

  @Override
  public void sumWithin(Ints cells, Ints weights, int least, int most) {
    Map<Integer, Integer> merged = new LinkedHashMap<>();
    IntStream.range(0, cells.size())
        .forEach(i -> merged.merge(cells.get(i), weights.get(i), Integer::sum));
    merged.values().removeIf(weight -> weight == 0);
    Ints members = Ints.copyOf(merged.keySet());
    Ints factors = Ints.copyOf(merged.values());
    if (least != most
        || members.isEmpty()
        || factors.stream().anyMatch(weight -> Math.abs(weight) > LARGEST_WEIGHT)) {
      scan(
          members,
          0L,
          (sum, position, number) -> Optional.of(sum + (long) factors.get(position) * number),
          sum -> least <= sum && sum <= most);
    } else {
      String coefficients =
          factors.stream().allMatch(weight -> weight == 1)
              ? ""
              : factors.stream()
                  .mapToObj(weight -> "_" + weight)
                  .collect(Collectors.joining("", "_=", ""));
      tokens.add(".Sum~" + least + coefficients + names.apply(members));
    }
  }

  @Override
  public <S> void scanSymbols(Ints cells, S start, Mdd.Step<S> step, Predicate<S> accepted) {
    if (cells.isEmpty()) {
      tokens.addAll(accepted.test(start) ? List.of() : List.of(or(List.of())));
      return;
    }
    Mdd paths =
        Mdd.of(symbols.count(), cells.size(), start, step, accepted, MOST_STEPS)
            .orElseThrow(() -> IssWriter.cannotSay(clue));
    List<List<StateMachine.Transition>> moves = new ArrayList<>();
    for (int layer = 0; layer < paths.length(); layer++) {
      int below = moves.size() + paths.width(layer);
      for (int node = 0; node < paths.width(layer); node++) {
        List<StateMachine.Transition> own = new ArrayList<>();
        for (int symbol = 0; symbol < symbols.count(); symbol++) {
          int target = paths.target(layer, node, symbol);
          own.addAll(
              target == Mdd.NO_EDGE
                  ? List.of()
                  : List.of(new StateMachine.Transition(symbol, below + target)));
        }
        moves.add(own);
      }
    }
    moves.add(List.of());
    tokens.add(
        ".NFA~"
            + IssCodes.code(
                new StateMachine("", List.of(), Ints.of(0), Ints.of(moves.size() - 1), moves))
            + "~_"
            + names.apply(cells));
  }

  @Override
  public void either(List<Consumer<ClueTerms>> cases) {
    List<List<String>> all = new ArrayList<>();
    for (Consumer<ClueTerms> option : cases) {
      var own = new IssTerms(grid, names, clue);
      option.accept(own);
      all.add(own.tokens);
    }
    tokens.add(or(all));
  }

  @Override
  public ClueLogic logic() {
    throw IssWriter.cannotSay(clue);
  }
}
