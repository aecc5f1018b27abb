package org.soleproof.family.latin.network;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.soleproof.family.latin.clue.ClueLogic;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.model.Constraint;
import org.soleproof.model.Ints;
import org.soleproof.model.Variable;

/** Turns one clue's rules on statements into constraints. */
record CellLogic(
    LatinGrid grid, List<Variable> cells, Statements statements, Consumer<Constraint> sink)
    implements ClueLogic {
  @Override
  public int holds(int cell, IntPredicate symbol) {
    return statements.holds(cells.get(cell), symbol);
  }

  @Override
  public int equal(int first, int second) {
    return statements.equal(cells.get(first), cells.get(second));
  }

  @Override
  public int less(int first, int second) {
    return statements.less(cells.get(first), cells.get(second));
  }

  @Override
  public int any(Ints literals) {
    return statements.any(literals);
  }

  @Override
  public void require(int... literals) {
    sink.accept(new Constraint.Clause(Ints.of(IntStream.of(literals).distinct().toArray())));
  }

  @Override
  public void count(Ints literals, int least, int most) {
    if (literals.stream().map(Math::abs).distinct().count() == literals.size()) {
      sink.accept(new Constraint.Cardinality(literals, least, most));
    } else {
      post(terms(literals, literals.map(literal -> 1)), least, most);
    }
  }

  @Override
  public void weigh(Ints literals, Ints weights, int total) {
    post(terms(literals, weights), total, total);
  }

  @Override
  public void countInto(Ints literals, int cell, int excess) {
    Map<Variable, Integer> terms = terms(literals, literals.map(literal -> 1));
    terms.put(cells.get(cell), -1);
    int total = excess + grid.symbols().number(0) - 1;
    post(terms, total, total);
  }

  private Map<Variable, Integer> terms(Ints literals, Ints weights) {
    Map<Variable, Integer> terms = new LinkedHashMap<>();
    for (int i = 0; i < literals.size(); i++) {
      terms.merge(statements.asNumber(literals.get(i)), weights.get(i), Integer::sum);
    }
    return terms;
  }

  private void post(Map<Variable, Integer> terms, int least, int most) {
    sink.accept(
        new Constraint.Linear(
            List.copyOf(terms.keySet()), Ints.copyOf(terms.values()), least, most));
  }

  @Override
  public void connect(Ints members, Ints literals) {
    Map<Integer, Integer> earlier = new HashMap<>();
    List<Constraint.Connected.Edge> edges = new ArrayList<>();
    for (int i = 0; i < members.size(); i++) {
      for (int neighbour : grid.cells().neighbours(members.get(i)).toArray()) {
        Integer vertex = earlier.get(neighbour);
        if (vertex != null) {
          edges.add(new Constraint.Connected.Edge(vertex, i, Constraint.Connected.ALWAYS));
        }
      }
      earlier.put(members.get(i), i);
    }
    sink.accept(new Constraint.Connected(literals, edges));
  }

  @Override
  public void divide(Ints labels, int size) {
    List<Variable> own = labels.stream().mapToObj(cells::get).toList();
    // The regions are told of every two labels that any clue compares.
    statements.putOff(
        () -> {
          List<Constraint.Regions.Link> sides = new ArrayList<>();
          List<Constraint.Regions.Link> pairs = new ArrayList<>();
          for (int second = 0; second < own.size(); second++) {
            Ints neighbours = grid.cells().neighbours(second);
            for (int first = 0; first < second; first++) {
              boolean isSide = neighbours.sortedContains(first);
              if (isSide || statements.comparesAlready(own.get(first), own.get(second))) {
                Variable same =
                    statements.asNumber(statements.equal(own.get(first), own.get(second)));
                (isSide ? sides : pairs).add(new Constraint.Regions.Link(first, second, same));
              }
            }
          }
          sink.accept(
              new Constraint.Regions(
                  own, List.copyOf(cells.subList(0, own.size())), size, sides, pairs));
        });
  }
}
