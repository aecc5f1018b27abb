package org.soleproof.backend.lcg.compile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.soleproof.backend.lcg.core.Literals;
import org.soleproof.backend.lcg.core.Network;
import org.soleproof.cnf.ClauseSink;
import org.soleproof.cnf.CnfEncoder;
import org.soleproof.model.Constraint;
import org.soleproof.model.Model;
import org.soleproof.model.Rewrites;

/** Sums and tables that no propagator takes, for their variables' many values. They become CNF. */
final class WideConstraints implements ClauseSink {
  private final Model model;
  private final VariableMap map;
  private final Network network;
  private final List<Constraint> constraints = new ArrayList<>();
  private final List<int[]> guards = new ArrayList<>();

  /** By auxiliary variable of the CNF, its Boolean in the network. */
  private final Map<Integer, Integer> auxiliaries = new HashMap<>();

  /** The constraint that is being encoded. The clauses before the first define the variables. */
  private int current = -1;

  WideConstraints(Model model, VariableMap map, Network network) {
    this.model = model;
    this.map = map;
    this.network = network;
  }

  void add(Constraint constraint, int[] itsGuards) {
    constraints.add(constraint);
    guards.add(itsGuards);
  }

  void encode() {
    if (!constraints.isEmpty()) {
      CnfEncoder.encode(Rewrites.restricted(model, constraints), this);
    }
  }

  @Override
  public void declare(int variable) {}

  @Override
  public void clue(Optional<String> name) {
    current++;
  }

  @Override
  public void clause(int... literals) {
    if (current >= 0) {
      long[] own = Arrays.stream(literals).mapToLong(this::literal).toArray();
      network.addClause(NetworkCompiler.guarded(own, guards.get(current)));
    }
  }

  private long literal(int literal) {
    if (Math.abs(literal) <= model.atomCount()) {
      return map.literal(literal);
    }
    int own =
        auxiliaries.computeIfAbsent(Math.abs(literal), unused -> network.addVariable(2, false));
    return Literals.of(own, literal > 0 ? Literals.TRUE : Literals.FALSE);
  }
}
