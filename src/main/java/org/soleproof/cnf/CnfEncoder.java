package org.soleproof.cnf;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.soleproof.model.Constraint;
import org.soleproof.model.Constraint.AllDifferent;
import org.soleproof.model.Constraint.Cardinality;
import org.soleproof.model.Constraint.Clause;
import org.soleproof.model.Constraint.Conflicts;
import org.soleproof.model.Constraint.Connected;
import org.soleproof.model.Constraint.Linear;
import org.soleproof.model.Constraint.Table;
import org.soleproof.model.Ints;
import org.soleproof.model.Model;
import org.soleproof.model.Rewrites;
import org.soleproof.model.Variable;
import org.soleproof.model.VertexElimination;
import org.soleproof.stop.Deadline;

/**
 * Writes a model as clauses. Atom <i>n</i> is CNF variable <i>n</i> (the direct encoding), and
 * auxiliary variables follow. An assignment of the atoms extends to a satisfying one exactly when
 * it solves the model, but perhaps in several ways: block and count on answers alone.
 */
public final class CnfEncoder {
  /** Up to this many literals, all pairs take no more clauses than a ladder. */
  private static final int PAIRWISE_LIMIT = 5;

  private final ClauseSink sink;
  private int variableCount;

  private CnfEncoder(ClauseSink sink) {
    this.sink = sink;
  }

  public static void encode(Model original, ClauseSink sink) {
    Model model = Lowering.to(original, Connected.class::isInstance);
    var encoder = new CnfEncoder(sink);
    for (int atom = 1; atom <= model.atomCount(); atom++) {
      encoder.newVariable();
    }
    for (Variable variable : model.variables()) {
      if (!variable.isBoolean()) {
        encoder.cardinality(Cardinality.exactlyOne(variable.valueLiterals()));
      }
    }
    for (int index = 0; index < model.constraints().size(); index++) {
      Deadline.checkpoint();
      sink.clue(model.clueName(index));
      encoder.constraint(model.constraints().get(index));
    }
  }

  private int newVariable() {
    Deadline.checkpoint();
    sink.declare(++variableCount);
    return variableCount;
  }

  private void constraint(Constraint constraint) {
    if (constraint instanceof Clause clause) {
      sink.clause(clause.literals().toArray());
    } else if (constraint instanceof Cardinality cardinality) {
      cardinality(cardinality);
    } else if (constraint instanceof Conflicts conflicts) {
      for (int other : conflicts.others().toArray()) {
        sink.clause(-conflicts.atom(), -other);
      }
    } else if (constraint instanceof AllDifferent different) {
      Rewrites.byValue(different).forEach(this::cardinality);
    } else if (constraint instanceof Linear linear) {
      linear(linear);
    } else if (constraint instanceof Table table) {
      table(table);
    } else if (constraint instanceof Connected graph) {
      cardinality(VertexElimination.encode(graph, this::newVariable, sink::clause));
    } else {
      throw new IllegalArgumentException("no clauses for " + constraint.getClass());
    }
  }

  private void cardinality(Cardinality constraint) {
    Ints literals = constraint.literals();
    if (constraint.min() == 1) {
      sink.clause(literals.toArray());
    } else {
      atMost(literals.map(literal -> -literal).toArray(), literals.size() - constraint.min());
    }
    atMost(literals.toArray(), constraint.max());
  }

  private void atMost(int[] literals, int limit) {
    if (limit < 0) {
      sink.clause();
    } else if (limit == 0) {
      for (int literal : literals) {
        sink.clause(-literal);
      }
    } else if (limit < literals.length && !sink.acceptsAtMost(literals, limit)) {
      if (limit == 1 && literals.length <= PAIRWISE_LIMIT) {
        pairwise(literals);
      } else {
        List<List<SumDiagram.Choice>> terms = new ArrayList<>();
        for (int literal : literals) {
          terms.add(List.of(new SumDiagram.Choice(-literal, 0), new SumDiagram.Choice(literal, 1)));
        }
        new SumDiagram(terms, sink, this::newVariable).requireAtMost(limit);
      }
    }
  }

  private void pairwise(int[] literals) {
    for (int i = 0; i < literals.length; i++) {
      for (int j = 0; j < i; j++) {
        sink.clause(-literals[j], -literals[i]);
      }
    }
  }

  private void linear(Linear constraint) {
    new SumDiagram(terms(constraint, 1), sink, this::newVariable).requireAtMost(constraint.max());
    new SumDiagram(terms(constraint, -1), sink, this::newVariable)
        .requireAtMost(-(long) constraint.min());
  }

  private static List<List<SumDiagram.Choice>> terms(Linear constraint, long sign) {
    List<List<SumDiagram.Choice>> terms = new ArrayList<>();
    for (int i = 0; i < constraint.variables().size(); i++) {
      Variable variable = constraint.variables().get(i);
      long coefficient = sign * constraint.coefficients().get(i);
      terms.add(
          IntStream.rangeClosed(variable.min(), variable.max())
              .mapToObj(value -> new SumDiagram.Choice(variable.is(value), coefficient * value))
              .toList());
    }
    return terms;
  }

  /** Bacchus's encoding: a row implies its values, and a value implies one of its rows. */
  private void table(Table constraint) {
    Map<Integer, List<Integer>> supports = new LinkedHashMap<>();
    for (Variable variable : constraint.variables()) {
      variable.valueLiterals().stream()
          .forEach(literal -> supports.put(literal, new ArrayList<>(List.of(-literal))));
    }
    var rows = new Ints.Builder();
    for (Ints row : constraint.possibleRows()) {
      int chosen = newVariable();
      rows.add(chosen);
      for (int i = 0; i < row.size(); i++) {
        int literal = constraint.variables().get(i).is(row.get(i));
        sink.clause(-chosen, literal);
        requireNonNull(supports.get(literal)).add(chosen);
      }
    }
    sink.clause(rows.toArray());
    supports.values().forEach(clause -> sink.clause(Ints.copyOf(clause).toArray()));
  }
}
