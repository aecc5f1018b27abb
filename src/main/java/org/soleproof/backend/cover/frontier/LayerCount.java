package org.soleproof.backend.cover.frontier;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.cover.problem.AreaBudget;
import org.soleproof.backend.cover.problem.Cover;
import org.soleproof.model.Ints;

/**
 * Counts by carrying all frontiers across the board together, as a transfer matrix does. It holds
 * only those that lie ahead, and its numbers have no limit, but it knows no solution until it knows
 * them all.
 */
public final class LayerCount {
  private LayerCount() {}

  /** The problem must be one that {@link FrontierSearch#canSolve}. */
  public static BigInteger of(Cover cover, Run run) throws Stopped {
    var budget = new AreaBudget(cover);
    var counters = new CounterFields(cover);
    var index = new OptionIndex(cover);
    int end = cover.placeCount();
    var finder =
        new MoveFinder(
            cover,
            index,
            budget,
            Ints.of(new int[end]),
            new FrontierGraph(0, FrontierGraph.defaultBytes() / 16));
    List<Map<Frontier, BigCounts>> ahead =
        Stream.<Map<Frontier, BigCounts>>generate(HashMap::new).limit(end + 1L).toList();
    if (budget.isSatisfiable()) {
      ahead
          .get(0)
          .put(
              new Frontier(0, new long[MoveFinder.windowWords(index)]),
              BigCounts.ofOne(counters.initial(), budget.spare()));
    }
    for (int at = 0; at < end; at++) {
      for (var layer = ahead.get(at).entrySet().iterator(); layer.hasNext(); layer.remove()) {
        Map.Entry<Frontier, BigCounts> entry = layer.next();
        Frontier.Moves moves = finder.movesFrom(entry.getKey());
        for (int i = 0; i < moves.steps.length; i++) {
          run.checkpoint();
          advance(
              entry.getValue(),
              moves.steps[i],
              moves.targets[i],
              counters,
              ahead.get(moves.targets[i].at));
        }
      }
    }
    BigInteger total = BigInteger.ZERO;
    for (BigCounts last : ahead.get(end).values()) {
      for (int slot = 0; slot < last.capacity(); slot++) {
        total =
            last.state(slot) < 0 || counters.isOverdue(last.state(slot), end)
                ? total
                : total.add(last.count(slot));
      }
    }
    return total;
  }

  private static void advance(
      BigCounts from,
      long step,
      Frontier target,
      CounterFields counters,
      Map<Frontier, BigCounts> layer) {
    BigCounts to = null;
    for (int slot = 0; slot < from.capacity(); slot++) {
      long state =
          from.state(slot) < 0 ? -1 : counters.after(from.state(slot), Frontier.Moves.option(step));
      int spare = from.spare(slot) - Frontier.Moves.spent(step);
      if (state >= 0 && spare >= 0 && !counters.isOverdue(state, target.at)) {
        to = to != null ? to : layer.computeIfAbsent(target, unused -> new BigCounts());
        to.add(state, spare, from, slot);
      }
    }
  }
}
