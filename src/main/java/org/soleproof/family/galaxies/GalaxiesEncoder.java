package org.soleproof.family.galaxies;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.soleproof.backend.WrongAnswer;
import org.soleproof.document.Place;
import org.soleproof.family.Advisable;
import org.soleproof.family.Encoding;
import org.soleproof.model.Answer;
import org.soleproof.model.Constraint;
import org.soleproof.model.Ints;
import org.soleproof.model.ModelBuilder;
import org.soleproof.model.Permutation;
import org.soleproof.result.Solution;
import org.soleproof.result.Symmetry;

/**
 * One Boolean for each of the {@link Pairs}, exactly one on each cell, and connectivity in layers,
 * so that the formula is exact by itself.
 *
 * <p>A galaxy's pairs fall into blocks, each of which can be entered from the dot through one gate
 * only. A helper "within k steps of the gate" implies that its pair is owned and that a neighbour
 * is within k - 1 steps; an owned pair is within as many steps as its block has pairs. That takes
 * up to n * n helpers for a block of n pairs. It would not do to demand a neighbour <em>nearer</em>
 * to the dot: a spiral's arm curls back.
 */
final class GalaxiesEncoder {
  static final int MAX_HELPERS = 2_000_000;

  private record Block(int gate, List<Integer> members) {}

  private final Pairs pairs;
  private final ModelBuilder model = new ModelBuilder();

  private GalaxiesEncoder(Pairs pairs) {
    this.pairs = pairs;
  }

  static Encoding encode(Pairs pairs, Symmetry symmetry, Place place) {
    var encoder = new GalaxiesEncoder(pairs);
    List<Block> blocks = encoder.blocks();
    if (blocks.stream()
            .mapToLong(block -> (long) block.members().size() * (block.members().size() - 1))
            .sum()
        > MAX_HELPERS) {
      throw place.error(
          "this puzzle's model would need more variables than the limit of "
              + MAX_HELPERS
              + "; the backend auto needs no model when the symmetry is none");
    }
    encoder.shareOutCells();
    blocks.forEach(encoder::connect);
    for (IntUnaryOperator motion : GalaxiesSymmetries.of(pairs.puzzle(), symmetry)) {
      encoder.model.addSymmetry(encoder.permutation(motion));
    }
    return new Encoding(encoder.model.build(), answer -> decode(pairs, answer))
        .withLegend(atom -> describe(pairs, atom - 1));
  }

  private static int owned(int pair) {
    return pair + 1;
  }

  /** Every cell that is under no dot, with the dots that could claim it. */
  static List<Advisable.Slot> slots(Pairs pairs) {
    List<Advisable.Slot> slots = new ArrayList<>();
    Galaxies puzzle = pairs.puzzle();
    for (int cell = 0; cell < puzzle.board().area(); cell++) {
      if (pairs.isContested(cell)) {
        Ints claimants = claimants(pairs, cell);
        slots.add(
            new Advisable.Slot(
                puzzle.board().nameOf(cell),
                claimants,
                claimants.stream()
                    .mapToObj(
                        atom ->
                            "the galaxy at " + puzzle.dots().get(pairs.galaxyOf(atom - 1)).name())
                    .toList()));
      }
    }
    return slots;
  }

  private static Ints claimants(Pairs pairs, int cell) {
    return Ints.of(
        IntStream.range(0, pairs.countAt(cell))
            .map(index -> owned(pairs.at(cell, index)))
            .toArray());
  }

  private void shareOutCells() {
    for (int pair = 0; pair < pairs.size(); pair++) {
      model.answerVariable(0, 1);
    }
    for (int cell = 0; cell < pairs.puzzle().board().area(); cell++) {
      // A cell that no galaxy can reach gets an empty constraint, which cannot be met.
      if (pairs.isContested(cell)) {
        model.addClue(
            "the cell " + pairs.puzzle().board().nameOf(cell),
            Constraint.Cardinality.exactlyOne(claimants(pairs, cell)));
      }
    }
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
          model.add(new Constraint.Clause(ways.plus(-owned(pair))));
        } else if (!ways.isEmpty()) {
          int within = model.helperVariable(0, 1).is(1);
          model.add(new Constraint.Clause(Ints.of(-within, owned(pair))));
          model.add(new Constraint.Clause(ways.plus(-within)));
          layer.put(pair, within);
        }
      }
      nearer = layer;
    }
    if (block.gate() != Pairs.DOT) {
      block
          .members()
          .forEach(
              pair -> model.add(new Constraint.Clause(Ints.of(-owned(pair), owned(block.gate())))));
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

  private Permutation permutation(IntUnaryOperator motion) {
    int[] underDots = pairs.cellsUnderDots();
    Galaxies puzzle = pairs.puzzle();
    int[] images = new int[pairs.size() + 1];
    for (int pair = 0; pair < pairs.size(); pair++) {
      int galaxy =
          underDots[
              motion.applyAsInt(
                  puzzle.board().cellsUnder(puzzle.dots().get(pairs.galaxyOf(pair)))[0])];
      images[owned(pair)] = owned(pairs.find(galaxy, motion.applyAsInt(pairs.cell(pair, 0))));
    }
    return new Permutation(Ints.of(images));
  }

  private static Solution decode(Pairs pairs, Answer answer) {
    int[] owners = pairs.cellsUnderDots();
    var claimed = new BitSet();
    for (int atom : answer.atoms().toArray()) {
      // A grid cannot show this, so the rule checker would never see it.
      if (claimed.get(pairs.cell(atom - 1, 0)) || claimed.get(pairs.cell(atom - 1, 1))) {
        throw new WrongAnswer("a backend gave one cell to two galaxies");
      }
      for (int end = 0; end < 2; end++) {
        claimed.set(pairs.cell(atom - 1, end));
        owners[pairs.cell(atom - 1, end)] = pairs.galaxyOf(atom - 1);
      }
    }
    return pairs.puzzle().solution(owners);
  }

  private static String describe(Pairs pairs, int pair) {
    Galaxies puzzle = pairs.puzzle();
    return "the galaxy at "
        + puzzle.dots().get(pairs.galaxyOf(pair)).name()
        + " has "
        + puzzle.board().nameOf(pairs.cell(pair, 0))
        + " and "
        + puzzle.board().nameOf(pairs.cell(pair, 1));
  }
}
