package org.soleproof.family.latin.network;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.soleproof.family.latin.clue.ClueLogic;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.Guesses;
import org.soleproof.family.latin.clue.PairTest;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.model.Constraint;
import org.soleproof.model.Ints;
import org.soleproof.model.Mdd;
import org.soleproof.model.Variable;
import org.soleproof.result.BadInputException;

/**
 * Turns what is said of one square into constraints. A cell's value is its symbol's index plus 1.
 */
public final class CellTerms implements ClueTerms {
  private static final int MAX_STEPS = 4_000_000;

  /** Solvers keep their sums in ints, and a diagram has no trouble with a total out of reach. */
  private static final int MAX_LINEAR_TOTAL = 1 << 20;

  private final Latin latin;
  private final Symbols symbols;
  private final List<Variable> cells;
  private final Statements statements;
  private final Consumer<Constraint> sink;
  private final boolean isClue;

  CellTerms(
      Latin latin,
      List<Variable> cells,
      Statements statements,
      Consumer<Constraint> sink,
      boolean isClue) {
    this.latin = latin;
    this.cells = cells;
    this.statements = statements;
    this.sink = sink;
    this.isClue = isClue;
    symbols = latin.grid().symbols();
  }

  @Override
  public LatinGrid grid() {
    return latin.grid();
  }

  @Override
  public void allowSymbols(int cell, Ints allowed) {
    Ints sorted = allowed.sorted();
    post(new Constraint.Clause(atoms(cell, sorted::sortedContains)));
  }

  @Override
  public void allow(int cell, IntPredicate number) {
    post(
        new Constraint.Clause(
            atoms(
                cell, symbol -> symbols.isNumber(symbol) && number.test(symbols.number(symbol)))));
  }

  @Override
  public void relate(int first, int second, PairTest numbers) {
    relateSymbols(first, second, (a, b) -> passes(a, b, numbers));
  }

  @Override
  public void forbid(int first, int second, PairTest numbers) {
    relateSymbols(first, second, (a, b) -> !passes(a, b, numbers));
  }

  @Override
  public void same(int first, int second) {
    if (areUnknowns(Ints.of(first, second))) {
      logic().require(logic().equal(first, second));
    } else {
      relateSymbols(first, second, (a, b) -> a == b);
    }
  }

  /** They may be the labels of regions, of which it matters most whether they are equal. */
  private boolean areUnknowns(Ints members) {
    return !grid().cells().unknowns().isEmpty()
        && members.stream().allMatch(cell -> cell >= grid().area());
  }

  private boolean passes(int a, int b, PairTest numbers) {
    return symbols.isNumber(a)
        && symbols.isNumber(b)
        && numbers.test(symbols.number(a), symbols.number(b));
  }

  @Override
  public void relateSymbols(int first, int second, PairTest test) {
    if (first == second) {
      post(new Constraint.Clause(atoms(first, a -> test.test(a, a))));
    } else if (isClue) {
      List<Ints> rows = new ArrayList<>();
      for (int a = 0; a < symbols.count(); a++) {
        for (int b = 0; b < symbols.count(); b++) {
          if (test.test(a, b)) {
            rows.add(Ints.of(a + 1, b + 1));
          }
        }
      }
      post(new Constraint.Table(scope(Ints.of(first, second)), rows));
    } else {
      // What breaks a symmetry is no table, so that it does not shut the cover backend out.
      for (int a = 0; a < symbols.count(); a++) {
        int own = a;
        Ints excluded = atoms(second, b -> !test.test(own, b));
        if (!excluded.isEmpty()) {
          post(new Constraint.Conflicts(cells.get(first).is(a + 1), excluded));
        }
      }
    }
  }

  @Override
  public void distinct(Ints members) {
    if (members.size() == 2 && areUnknowns(members)) {
      logic().require(-logic().equal(members.get(0), members.get(1)));
      return;
    }
    post(new Constraint.AllDifferent(scope(members), Map.of()));
  }

  @Override
  public void house(Ints members) {
    post(new Constraint.AllDifferent(scope(members), multiplicities(symbols)));
  }

  /** By value, how often a row holds it, where that is more than once. */
  static Map<Integer, Integer> multiplicities(Symbols symbols) {
    Map<Integer, Integer> repeated = new HashMap<>();
    for (int symbol = 0; symbol < symbols.count(); symbol++) {
      if (symbols.copies(symbol) > 1) {
        repeated.put(symbol + 1, symbols.copies(symbol));
      }
    }
    return repeated;
  }

  @Override
  public void distinctSum(Ints members, int total) {
    if (isLinear(total)) {
      int shifted = total - (symbols.number(0) - 1) * members.size();
      post(new Constraint.DistinctSum(scope(members), shifted, shifted));
    } else {
      distinct(members);
      sum(members, total);
    }
  }

  private boolean isLinear(int total) {
    return symbols.areConsecutive() && Math.abs(total) < MAX_LINEAR_TOTAL;
  }

  @Override
  public void sumWithin(Ints members, Ints weights, int least, int most) {
    Map<Integer, Integer> merged = new LinkedHashMap<>();
    int allWeights = 0;
    for (int i = 0; i < members.size(); i++) {
      merged.put(members.get(i), merged.getOrDefault(members.get(i), 0) + weights.get(i));
      allWeights += weights.get(i);
    }
    Ints terms = Ints.copyOf(merged.keySet());
    Ints coefficients = Ints.copyOf(merged.values());
    if (isLinear(least) && isLinear(most)) {
      int shift = (symbols.number(0) - 1) * allWeights;
      post(new Constraint.Linear(scope(terms), coefficients, least - shift, most - shift));
    } else {
      long slack = (long) most - least;
      scan(
          terms, (long) most, subtracting(coefficients, slack), left -> 0 <= left && left <= slack);
    }
  }

  /** The state is what the cells still to come must add up to, or to as much as the slack less. */
  private Mdd.Step<Long> subtracting(Ints weights, long slack) {
    long lowest = symbols.number(0);
    long highest = symbols.highest();
    long[] least = new long[weights.size() + 1];
    long[] most = new long[weights.size() + 1];
    for (int i = weights.size() - 1; i >= 0; i--) {
      least[i] = least[i + 1] + Math.min(weights.get(i) * lowest, weights.get(i) * highest);
      most[i] = most[i + 1] + Math.max(weights.get(i) * lowest, weights.get(i) * highest);
    }
    return (left, position, number) -> {
      long next = left - (long) weights.get(position) * number;
      return least[position + 1] <= next && next <= most[position + 1] + slack
          ? Optional.of(next)
          : Optional.empty();
    };
  }

  @Override
  public <S> void scanSymbols(Ints members, S start, Mdd.Step<S> step, Predicate<S> accepted) {
    if (members.isEmpty()) {
      if (!accepted.test(start)) {
        post(new Constraint.Clause(Ints.EMPTY));
      }
      return;
    }
    post(
        Mdd.of(symbols.count(), members.size(), start, step, accepted, MAX_STEPS)
            .map(paths -> new Constraint.Automaton(scope(members), paths))
            .orElseThrow(() -> tooLarge(members)));
  }

  @Override
  public <S> void scanGuessing(Ints members, Guesses<S> guesses) {
    post(
        new GuessDiagram<>(guesses, scope(members))
            .make(statements, MAX_STEPS)
            .orElseThrow(() -> tooLarge(members)));
  }

  private BadInputException tooLarge(Ints members) {
    return latin
        .place()
        .error(
            "a clue of "
                + members.size()
                + " cells has more partial results than the limit of "
                + MAX_STEPS);
  }

  @Override
  public void either(List<Consumer<ClueTerms>> cases) {
    List<List<Constraint>> all = new ArrayList<>();
    for (Consumer<ClueTerms> option : cases) {
      List<Constraint> own = new ArrayList<>();
      statements.complete(
          () -> option.accept(new CellTerms(latin, cells, statements, own::add, isClue)));
      all.add(own);
    }
    post(new Constraint.Either(all));
  }

  @Override
  public ClueLogic logic() {
    return new CellLogic(grid(), cells, statements, sink);
  }

  private void post(Constraint constraint) {
    sink.accept(constraint);
  }

  private List<Variable> scope(Ints members) {
    List<Variable> scope = new ArrayList<>();
    for (int i = 0; i < members.size(); i++) {
      scope.add(cells.get(members.get(i)));
    }
    return scope;
  }

  private Ints atoms(int cell, IntPredicate wanted) {
    var atoms = new Ints.Builder();
    for (int symbol = 0; symbol < symbols.count(); symbol++) {
      if (wanted.test(symbol)) {
        atoms.add(cells.get(cell).is(symbol + 1));
      }
    }
    return atoms.build();
  }
}
