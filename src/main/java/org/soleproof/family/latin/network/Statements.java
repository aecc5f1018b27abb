package org.soleproof.family.latin.network;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.soleproof.model.Constraint;
import org.soleproof.model.Ints;
import org.soleproof.model.ModelBuilder;
import org.soleproof.model.Rewrites;
import org.soleproof.model.Variable;

/**
 * The helper variables of a model, each defined by what it states. A definition forbids nothing, so
 * it belongs to no clue, and all clues share it.
 */
final class Statements {
  private final ModelBuilder builder;
  private final Map<List<Object>, Integer> known = new HashMap<>();
  private final Map<Integer, Variable> owners = new HashMap<>();

  private final List<Runnable> waiting = new ArrayList<>();

  Statements(ModelBuilder builder) {
    this.builder = builder;
  }

  /** A literal that is true. */
  int truth() {
    return defined(List.of(), flag -> clause(flag));
  }

  /** Symbols are counted from 0. */
  int holds(Variable cell, IntPredicate symbol) {
    Ints inside = atoms(cell, symbol);
    Ints outside = atoms(cell, symbol.negate());
    if (inside.isEmpty() || outside.isEmpty()) {
      return inside.isEmpty() ? -truth() : truth();
    }
    if (inside.size() == 1 || outside.size() == 1) {
      return inside.size() == 1 ? inside.get(0) : -outside.get(0);
    }
    return defined(
        List.of("holds", inside),
        flag -> {
          clause(inside.plus(-flag).toArray());
          clause(outside.plus(flag).toArray());
        });
  }

  int equal(Variable one, Variable other) {
    if (one.index() >= other.index()) {
      return one.equals(other) ? truth() : equal(other, one);
    }
    return defined(
        List.of("equal", one.index(), other.index()),
        flag -> Rewrites.equality(one, other, flag).forEach(builder::add));
  }

  boolean comparesAlready(Variable lower, Variable higher) {
    return known.containsKey(List.of("equal", lower.index(), higher.index()));
  }

  /** Puts off a step to the end of the {@link #complete} that is running. */
  void putOff(Runnable step) {
    waiting.add(step);
  }

  /** Encodes some clues, and then does the steps that they have put off. */
  void complete(Runnable clues) {
    int earlier = waiting.size();
    clues.run();
    List<Runnable> own = waiting.subList(earlier, waiting.size());
    own.forEach(Runnable::run);
    own.clear();
  }

  int less(Variable one, Variable other) {
    if (one.equals(other)) {
      return -truth();
    }
    return defined(
        List.of("less", one.index(), other.index()),
        flag -> {
          for (int symbol = 0; symbol < one.max(); symbol++) {
            int bound = symbol;
            clause(atoms(one, a -> a < bound), atoms(other, b -> b > bound).plus(-flag));
            clause(atoms(one, a -> a > bound), atoms(other, b -> b <= bound).plus(flag));
          }
        });
  }

  int any(Ints literals) {
    Integer truth = known.get(List.of());
    Ints open =
        Ints.of(
            literals.stream().filter(one -> truth == null || one != -truth).distinct().toArray());
    if (truth != null && open.stream().anyMatch(one -> one == truth)) {
      return truth;
    }
    if (open.size() < 2) {
      return open.isEmpty() ? -truth() : open.get(0);
    }
    return defined(
        List.of("any", open.sorted()),
        flag -> {
          open.stream().forEach(literal -> clause(-literal, flag));
          clause(open.plus(-flag).toArray());
        });
  }

  /** A helper with no definition, whose values from 1 are ways for a clue to hold. */
  Variable choice(int ways) {
    return builder.helperVariable(1, ways);
  }

  /** A variable that is 1 where the literal is true, and otherwise 0. */
  Variable asNumber(int literal) {
    Variable own = owners.get(literal);
    return own != null
        ? own
        : asNumber(
            defined(
                List.of("copy", literal),
                flag -> {
                  clause(-flag, literal);
                  clause(flag, -literal);
                }));
  }

  private int defined(List<Object> meaning, IntConsumer definition) {
    Integer flag = known.get(meaning);
    if (flag == null) {
      Variable helper = builder.helperVariable(0, 1);
      flag = helper.is(1);
      known.put(meaning, flag);
      owners.put(flag, helper);
      definition.accept(flag);
    }
    return flag;
  }

  private static Ints atoms(Variable cell, IntPredicate symbol) {
    return Ints.of(
        IntStream.range(0, cell.max()).filter(symbol).map(i -> cell.is(i + 1)).toArray());
  }

  private void clause(Ints some, Ints more) {
    clause(IntStream.concat(some.stream(), more.stream()).toArray());
  }

  private void clause(int... literals) {
    builder.add(new Constraint.Clause(Ints.of(literals)));
  }
}
