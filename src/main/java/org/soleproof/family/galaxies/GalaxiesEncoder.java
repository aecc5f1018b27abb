package org.soleproof.family.galaxies;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.soleproof.document.Place;
import org.soleproof.family.galaxies.search.PairTree;
import org.soleproof.family.galaxies.search.Pairs;
import org.soleproof.family.grid.encoding.Terms;
import org.soleproof.geometry.Board;
import org.soleproof.model.Constraint;
import org.soleproof.model.Constraint.Connected;
import org.soleproof.model.Ints;
import org.soleproof.stop.Deadline;

/**
 * One Boolean for each of the {@link Pairs}, exactly one on each cell, and connectivity: either as
 * a constraint, or in layers of clauses.
 *
 * <p>For the layers, a galaxy's pairs fall into blocks, each of which can be entered from the dot
 * through one gate only. A helper "within k steps of the gate" implies that its pair is owned and
 * that a neighbour is within k - 1 steps; an owned pair is within as many steps as its block has
 * pairs. That takes up to n * n helpers for a block of n pairs. It would not do to demand a
 * neighbour <em>nearer</em> to the dot: a spiral's arm curls back.
 */
final class GalaxiesEncoder {
  static final int MAX_HELPERS = 2_000_000;

  private record Block(int gate, List<Integer> members) {}

  private final Pairs pairs;
  private final Terms terms;

  /** For each pair, the literal that its galaxy owns it. */
  private final int[] atoms;

  private GalaxiesEncoder(Pairs pairs, Terms terms) {
    this.pairs = pairs;
    this.terms = terms;
    atoms = new int[pairs.size()];
  }

  static void encode(Pairs pairs, Terms terms, Place place) {
    var encoder = new GalaxiesEncoder(pairs, terms);
    List<Block> blocks = encoder.blocks();
    if (blocks.stream()
            .mapToLong(block -> (long) block.members().size() * (block.members().size() - 1))
            .sum()
        > MAX_HELPERS) {
      throw place.error(
          "this puzzle's model would need more variables than the limit of "
              + MAX_HELPERS
              + "; the backend auto and the encoding connected have no such limit");
    }
    encoder.shareOutCells();
    blocks.forEach(encoder::connect);
  }

  /** The same answers with no helpers: each galaxy's connectivity is one constraint. */
  static void encodeConnected(Pairs pairs, Terms terms) {
    var encoder = new GalaxiesEncoder(pairs, terms);
    encoder.shareOutCells();
    for (int galaxy = 0; galaxy < pairs.puzzle().dots().size(); galaxy++) {
      Deadline.checkpoint();
      if (pairs.firstOf(galaxy) < pairs.firstOf(galaxy + 1)) {
        terms.add(encoder.connected(pairs.firstOf(galaxy), pairs.firstOf(galaxy + 1)));
      }
    }
  }

  /** Vertex 0 is the dot, and the pairs follow. */
  private Connected connected(int first, int end) {
    var vertices = new Ints.Builder();
    vertices.add(Connected.ALWAYS);
    List<Connected.Edge> edges = new ArrayList<>();
    for (int pair = first; pair < end; pair++) {
      vertices.add(owned(pair));
      for (int side = 0; side < Board.SIDES; side++) {
        int other = pairs.neighbour(pair, side);
        if (other != Pairs.NONE && other < pair) {
          int from = other == Pairs.DOT ? 0 : other - first + 1;
          edges.add(new Connected.Edge(from, pair - first + 1, Connected.ALWAYS));
        }
      }
    }
    return new Connected(vertices.build(), edges);
  }

  private int owned(int pair) {
    return atoms[pair];
  }

  private void shareOutCells() {
    Board board = pairs.puzzle().board();
    for (int pair = 0; pair < pairs.size(); pair++) {
      atoms[pair] =
          terms.option(
              pairs.galaxyOf(pair) + 1,
              List.of(board.siteOf(pairs.cell(pair, 0)), board.siteOf(pairs.cell(pair, 1))));
    }
    int[] underDots = pairs.cellsUnderDots();
    for (int cell = 0; cell < board.area(); cell++) {
      // A cell that no galaxy can reach gets an empty constraint, which cannot be met.
      if (pairs.isContested(cell)) {
        terms
            .named("the cell " + board.nameOf(cell))
            .add(Constraint.Cardinality.exactlyOne(claimants(cell)));
      } else if (!board.isHole(cell)) {
        terms.given(board.siteOf(cell), underDots[cell] + 1);
      }
    }
  }

  private Ints claimants(int cell) {
    return Ints.of(
        IntStream.range(0, pairs.countAt(cell))
            .map(index -> owned(pairs.at(cell, index)))
            .toArray());
  }

  private List<Block> blocks() {
    List<Block> blocks = new ArrayList<>();
    var tree = new PairTree(pairs);
    boolean[] none = new boolean[pairs.size()];
    int[] blockOf = new int[pairs.size()];
    for (int galaxy = 0; galaxy < pairs.puzzle().dots().size(); galaxy++) {
      tree.grow(galaxy, none);
      for (int index = 0; index < tree.size(); index++) {
        int pair = tree.get(index);
        if (tree.hangsOnParent(pair)) {
          blockOf[pair] = blocks.size();
          blocks.add(new Block(tree.parentOf(pair), new ArrayList<>()));
        } else {
          blockOf[pair] = blockOf[tree.parentOf(pair)];
        }
        blocks.get(blockOf[pair]).members().add(pair);
      }
    }
    return blocks;
  }

  private void connect(Block block) {
    Map<Integer, Integer> nearer = Map.of();
    for (int steps = 1; steps <= block.members().size(); steps++) {
      Map<Integer, Integer> layer = new HashMap<>();
      for (int pair : block.members()) {
        Ints ways = waysIn(pair, nearer);
        if (isBesideGate(pair, block.gate())) {
          layer.put(pair, owned(pair));
        } else if (steps == block.members().size()) {
          terms.add(new Constraint.Clause(ways.plus(-owned(pair))));
        } else if (!ways.isEmpty()) {
          int within = terms.helper();
          terms.add(new Constraint.Clause(Ints.of(-within, owned(pair))));
          terms.add(new Constraint.Clause(ways.plus(-within)));
          layer.put(pair, within);
        }
      }
      nearer = layer;
    }
    if (block.gate() != Pairs.DOT) {
      block
          .members()
          .forEach(
              pair -> terms.add(new Constraint.Clause(Ints.of(-owned(pair), owned(block.gate())))));
    }
  }

  private boolean isBesideGate(int pair, int gate) {
    return IntStream.range(0, Board.SIDES).anyMatch(side -> pairs.neighbour(pair, side) == gate);
  }

  private Ints waysIn(int pair, Map<Integer, Integer> nearer) {
    var ways = new Ints.Builder();
    for (int side = 0; side < Board.SIDES; side++) {
      Integer way = nearer.get(pairs.neighbour(pair, side));
      if (way != null) {
        ways.add(way);
      }
    }
    return ways.build();
  }
}
