package org.soleproof.backend.lcg.compile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.soleproof.backend.lcg.core.IntLists;
import org.soleproof.backend.lcg.core.Literals;
import org.soleproof.backend.lcg.core.Network;
import org.soleproof.backend.lcg.core.Propagator;
import org.soleproof.backend.lcg.propagator.AtMost;
import org.soleproof.backend.lcg.propagator.BinaryArcs;
import org.soleproof.backend.lcg.propagator.Bridges;
import org.soleproof.backend.lcg.propagator.Connectivity;
import org.soleproof.backend.lcg.propagator.Objections;
import org.soleproof.backend.lcg.propagator.Orthogonality;
import org.soleproof.backend.lcg.propagator.Patches;
import org.soleproof.backend.lcg.propagator.RegionLinks;
import org.soleproof.cnf.Lowering;
import org.soleproof.model.Constraint;
import org.soleproof.model.Constraint.AllDifferent;
import org.soleproof.model.Constraint.Automaton;
import org.soleproof.model.Constraint.Cardinality;
import org.soleproof.model.Constraint.Clause;
import org.soleproof.model.Constraint.Conflicts;
import org.soleproof.model.Constraint.Connected;
import org.soleproof.model.Constraint.DistinctPairs;
import org.soleproof.model.Constraint.DistinctSum;
import org.soleproof.model.Constraint.Linear;
import org.soleproof.model.Constraint.Table;
import org.soleproof.model.Ints;
import org.soleproof.model.Model;
import org.soleproof.model.Rewrites;
import org.soleproof.model.Variable;
import org.soleproof.stop.Deadline;

/** States a model's constraints in a network, each by its propagator or as clauses. */
public final class NetworkCompiler {
  /** Up to this many literals, clauses for all pairs are quicker than a propagator. */
  private static final int MOST_PAIRWISE = 4;

  /** So few Boolean helpers hardly hinder a search that does not branch on them. */
  private static final int FEW_FLAGS = 8;

  private static final int[] UNGUARDED = {};

  private final Network network = new Network();
  private final Model model;
  private final VariableMap map;
  private final Map<String, Integer> switches = new LinkedHashMap<>();
  private final Distinctness distinctness = new Distinctness();
  private final SumCompiler sums;
  private final DiagramCompiler diagrams;

  /** The switch, if any, of the constraint in hand. */
  private int[] guards = UNGUARDED;

  /**
   * Compiles a model.
   *
   * @param switched whether each clue is to hold only while a Boolean of its own is true. Then no
   *     clue can strengthen another
   */
  public NetworkCompiler(Model original, boolean switched) {
    model = Lowering.to(original, NetworkCompiler::isNative);
    map = new VariableMap(model, network);
    sums = new SumCompiler(distinctness);
    diagrams = new DiagramCompiler(distinctness);
    for (String clue : switched ? model.clues() : List.<String>of()) {
      switches.put(clue, network.addVariable(2, false));
    }
    for (Variable variable : model.variables()) {
      if (!VariableMap.isNarrow(variable)) {
        add(Cardinality.exactlyOne(variable.valueLiterals()));
      }
    }
    // Sums and diagrams come second, since they draw on all that is known to differ.
    List<Constraint> constraints = model.constraints();
    for (int index = 0; index < constraints.size(); index++) {
      begin(index);
      add(constraints.get(index));
    }
    var wide = new WideConstraints(model, map, network);
    for (int index = 0; index < constraints.size(); index++) {
      begin(index);
      addSecond(constraints.get(index), wide);
    }
    wide.encode();
    network.addImplied(sums);
    int flags = 0;
    for (Variable variable : model.variables()) {
      flags += !variable.answer() && variable.isBoolean() ? 1 : 0;
    }
    if (flags > FEW_FLAGS) {
      network.alwaysLearn();
    }
    if (!model.fillOrder().isEmpty()) {
      network.tryTrueFirst();
    }
  }

  public Network network() {
    return network;
  }

  public VariableMap map() {
    return map;
  }

  /** By clue, the Boolean that switches it on. */
  public Map<String, Integer> switches() {
    return switches;
  }

  private static boolean isNative(Constraint constraint) {
    return constraint instanceof Connected
        || constraint instanceof Constraint.Judged
        || (constraint instanceof Constraint.Regions regions
            && VariableMap.areNarrow(regions.values())
            && VariableMap.areNarrow(regions.labels())
            && Patches.fits(regions.labels().size(), regions.links().size()))
        || constraint instanceof DistinctSum
        || (constraint instanceof Automaton automaton
            && VariableMap.areNarrow(automaton.variables()))
        || (constraint instanceof DistinctPairs pairs && VariableMap.areNarrow(pairs.firsts()));
  }

  private void begin(int index) {
    Deadline.checkpoint();
    Integer guard = switches.isEmpty() ? null : switches.get(model.clueName(index).orElse(null));
    guards = guard == null ? UNGUARDED : new int[] {guard};
  }

  private void add(Constraint constraint) {
    if (constraint instanceof Clause clause) {
      addClause(map.literals(clause.literals()));
    } else if (constraint instanceof Cardinality cardinality) {
      addCardinality(cardinality);
    } else if (constraint instanceof Conflicts conflicts) {
      addConflicts(conflicts);
    } else if (constraint instanceof AllDifferent different) {
      addAllDifferent(different);
    } else if (constraint instanceof DistinctSum cage) {
      addAllDifferent(cage.differing());
    } else if (constraint instanceof Table table && isPair(table)) {
      addPair(table);
    } else if (constraint instanceof Connected graph) {
      addConnected(graph);
    } else if (constraint instanceof Constraint.Judged judged) {
      post(new Objections(map.literals(judged.literals()), judged.judge().sit()));
    } else if (constraint instanceof Constraint.Regions regions) {
      addRegions(regions);
    } else if (constraint instanceof DistinctPairs pairs) {
      addDistinctPairs(pairs);
    } else if (!(constraint instanceof Linear
        || constraint instanceof Table
        || constraint instanceof Automaton)) {
      throw new IllegalArgumentException("lcg has no form of " + constraint.getClass());
    }
  }

  private void addSecond(Constraint given, WideConstraints wide) {
    Constraint constraint = given instanceof DistinctSum cage ? cage.sum() : given;
    if (constraint instanceof Linear linear) {
      if (VariableMap.areNarrow(linear.variables())) {
        post(sums.add(linear, map.of(linear.variables()), guards.length == 0));
      } else {
        wide.add(linear, guards);
      }
    } else if (constraint instanceof Table table && !isPair(table)) {
      if (VariableMap.areNarrow(table.variables()) && !table.variables().isEmpty()) {
        post(diagrams.of(map.of(table.variables()), DiagramCompiler.of(table)));
      } else {
        wide.add(table, guards);
      }
    } else if (constraint instanceof Automaton automaton) {
      post(diagrams.of(map.of(automaton.variables()), automaton.paths()));
    }
  }

  private void post(Propagator propagator) {
    network.add(propagator.guardedBy(guards));
  }

  private void addClause(long... literals) {
    network.addClause(guarded(literals, guards));
  }

  static long[] guarded(long[] clause, int[] guards) {
    long[] longer =
        guards.length == 0 ? clause : Arrays.copyOf(clause, clause.length + guards.length);
    for (int i = 0; i < guards.length; i++) {
      longer[clause.length + i] = Literals.of(guards[i], Literals.FALSE);
    }
    return longer;
  }

  private void addCardinality(Cardinality constraint) {
    long[] literals = map.literals(constraint.literals());
    addAtMost(literals, constraint.max());
    if (constraint.min() > 0) {
      addAtMost(negated(literals), literals.length - constraint.min());
    }
  }

  private static long[] negated(long[] literals) {
    long[] opposites = new long[literals.length];
    for (int i = 0; i < literals.length; i++) {
      opposites[i] = Literals.not(literals[i]);
    }
    return opposites;
  }

  private void addAtMost(long[] literals, int limit) {
    if (limit < 0) {
      addClause();
    } else if (limit == literals.length - 1) {
      addClause(negated(literals));
    } else if (limit == 0) {
      for (long literal : literals) {
        addClause(Literals.not(literal));
      }
    } else if (limit == 1 && literals.length <= MOST_PAIRWISE) {
      for (int i = 0; i < literals.length; i++) {
        for (int j = 0; j < i; j++) {
          addClause(Literals.not(literals[i]), Literals.not(literals[j]));
        }
      }
    } else if (limit < literals.length) {
      post(new AtMost(literals, limit));
    }
  }

  /** The atoms of one variable that follow each other share a clause. */
  private void addConflicts(Conflicts conflicts) {
    long absent = map.literal(-conflicts.atom());
    long[] others = map.literals(conflicts.others());
    for (int i = 0; i < others.length; i++) {
      long any = others[i];
      while (i + 1 < others.length && Literals.variable(others[i + 1]) == Literals.variable(any)) {
        any |= others[++i];
      }
      addClause(absent, Literals.not(any));
    }
  }

  private void addAllDifferent(AllDifferent constraint) {
    List<Variable> variables = constraint.variables();
    boolean plain =
        guards.length == 0 && constraint.multiplicities().isEmpty() && areAligned(variables);
    int most = 0;
    int fewest = Integer.MAX_VALUE;
    for (Variable variable : variables) {
      most = Math.max(most, VariableMap.size(variable));
      fewest = Math.min(fewest, VariableMap.size(variable));
    }
    if (!plain) {
      // A search would take very long to see that the pigeons do not fit.
      if (Arrays.stream(constraint.values()).mapToLong(constraint::multiplicity).sum()
          < variables.size()) {
        addClause();
      }
      Rewrites.byValue(constraint).forEach(this::addCardinality);
    } else if (variables.size() > most) {
      addClause();
    } else if (variables.size() == fewest && fewest == most) {
      network.addHouse(map.of(variables));
      distinctness.addHouse(map.of(variables));
    } else {
      network.addDiffering(map.of(variables));
      distinctness.add(map.of(variables));
    }
  }

  /** Whether they are narrow, and equal values of theirs are equal in the network too. */
  private static boolean areAligned(List<Variable> variables) {
    for (Variable variable : variables) {
      if (variable.min() != variables.get(0).min()) {
        return false;
      }
    }
    return VariableMap.areNarrow(variables);
  }

  private static boolean isPair(Table table) {
    return table.variables().size() == 2 && VariableMap.areNarrow(table.variables());
  }

  private void addPair(Table table) {
    Variable first = table.variables().get(0);
    Variable second = table.variables().get(1);
    int[] ofFirst = new int[VariableMap.size(first)];
    int[] ofSecond = new int[VariableMap.size(second)];
    boolean differ = guards.length == 0;
    for (Ints row : table.rows()) {
      if (first.allows(row.get(0)) && second.allows(row.get(1))) {
        int a = row.get(0) - first.min();
        int b = row.get(1) - second.min();
        ofFirst[a] |= 1 << b;
        ofSecond[b] |= 1 << a;
        differ &= a != b;
      }
    }
    int[] pair = map.of(table.variables());
    post(new BinaryArcs(pair[0], pair[1], ofFirst, ofSecond));
    if (differ) {
      distinctness.add(pair);
    }
  }

  private void addConnected(Connected graph) {
    long always = Literals.of(network.addVariable(1, false), 1);
    List<Long> nodes = new ArrayList<>();
    for (int literal : graph.vertices().toArray()) {
      nodes.add(literal == Connected.ALWAYS ? always : map.literal(literal));
    }
    var neighbours = new IntLists(nodes.size() + graph.edges().size());
    for (Connected.Edge edge : graph.edges()) {
      int from = edge.from();
      if (edge.literal() != Connected.ALWAYS) {
        neighbours.add(from, nodes.size());
        neighbours.add(nodes.size(), from);
        from = nodes.size();
        nodes.add(map.literal(edge.literal()));
      }
      neighbours.add(from, edge.to());
      neighbours.add(edge.to(), from);
    }
    long[] literals = nodes.stream().mapToLong(Long::longValue).toArray();
    post(new Connectivity(literals, graph.vertices().size(), neighbours.toArrays()));
  }

  private void addDistinctPairs(DistinctPairs pairs) {
    List<Variable> both = new ArrayList<>(pairs.firsts());
    both.addAll(pairs.seconds());
    int size = VariableMap.size(both.get(0));
    int min = both.get(0).min();
    int[] allowed = new int[size * size];
    Arrays.setAll(allowed, pair -> pairs.multiplicity(min + pair / size, min + pair % size));
    post(new Orthogonality(map.of(both), size, allowed));
  }

  private void addRegions(Constraint.Regions regions) {
    Rewrites.labelling(regions).forEach(this::add);
    List<Constraint.Regions.Link> edges = regions.links();
    var links =
        new RegionLinks(
            regions.labels().size(),
            regions.sides().size(),
            edges.stream().flatMapToInt(edge -> IntStream.of(edge.from(), edge.to())).toArray(),
            edges.stream().mapToLong(edge -> map.literal(edge.same().is(1))).toArray());
    int[] values = map.of(regions.values());
    post(new Patches(links, values, regions.size()));
    post(new Bridges(links, regions.size()));
    network.postpone(map.of(regions.labels()));
  }
}
