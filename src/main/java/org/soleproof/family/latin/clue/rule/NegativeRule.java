package org.soleproof.family.latin.clue.rule;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.soleproof.family.latin.clue.ClueContext;
import org.soleproof.family.latin.clue.ClueSpec;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.Condition;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.clue.PairTest;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.model.Ints;

/**
 * A negative constraint: a rule about side neighbours that carry no mark. The clue's other cells
 * are the marked pairs, two by two.
 */
public abstract class NegativeRule extends GlobalRule {
  protected NegativeRule(ClueSpec spec) {
    super(spec);
  }

  /** The clues that lift the rule from their two cells. */
  protected abstract Predicate<LatinClue> marks(LatinClue clue, LatinGrid grid);

  /** For the check: whether two numbers need a mark. */
  protected abstract boolean needsMark(LatinClue clue, int low, int high);

  /** For the encoding: the numbers that may not be unmarked neighbours. */
  protected abstract PairTest forbidden(LatinClue clue);

  @Override
  public final boolean holds(LatinClue clue, FilledSquare square) {
    LatinGrid grid = square.grid();
    boolean everywhere = clue.condition().filter(Condition::withinRegions).isEmpty();
    return square.everyPair(
        (a, b) ->
            square.rowsApart(a, b) + square.columnsApart(a, b) != 1
                || !(everywhere
                    || (grid.regionOf(a) == grid.regionOf(b)
                        && grid.regionOf(a) != LatinGrid.NO_REGION))
                || !square.hasNumbers(Ints.of(a, b))
                || !needsMark(
                    clue,
                    Math.min(square.number(a), square.number(b)),
                    Math.max(square.number(a), square.number(b)))
                || IntStream.range(0, clue.others().size())
                    .anyMatch(i -> clue.others().get(i) == a && clue.others().get(i ^ 1) == b));
  }

  @Override
  public final void encode(LatinClue clue, ClueTerms terms) {
    Set<Ints> pairs = new LinkedHashSet<>(terms.pairsApart(0, 1));
    pairs.addAll(terms.pairsApart(1, 0));
    for (int i = 0; i < clue.others().size(); i += 2) {
      pairs.remove(Ints.of(clue.others().get(i), clue.others().get(i + 1)).sorted());
    }
    if (clue.condition().map(Condition::withinRegions).orElse(false)) {
      Ints regions = terms.grid().regions();
      pairs.removeIf(
          pair ->
              regions.get(pair.get(0)) < 0 || regions.get(pair.get(0)) != regions.get(pair.get(1)));
    }
    pairs.forEach(pair -> terms.forbid(pair.get(0), pair.get(1), forbidden(clue)));
  }

  @Override
  protected Ints others(LatinClue clue, ClueContext context) {
    return context.cellsOf(clue, marks(clue, context.grid()));
  }

  /** The marked pairs move with the marks, which are clues of their own. */
  @Override
  public Object moved(LatinClue clue, Ints motion) {
    return super.moved(clue.withOthers(Ints.EMPTY), motion);
  }
}
