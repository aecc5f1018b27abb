package org.soleproof.family.latin.clue.rule;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.soleproof.family.latin.clue.ClueContext;
import org.soleproof.family.latin.clue.Condition;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.clue.PairTest;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.model.Ints;

/** Neighbours meet the condition only where a clue implies that they do. */
public final class AllGiven extends NegativeRule {

  public AllGiven() {
    super(
        spec("all-given", Form.GLOBAL, Reads.NUMBERS, "All neighbours%s with %s are marked")
            .moves(Invariance.UNORDERED)
            .value(Value.CONDITION));
  }

  @Override
  protected boolean needsMark(LatinClue clue, int low, int high) {
    return clue.condition().orElseThrow().isMetBy(low, high);
  }

  @Override
  protected PairTest forbidden(LatinClue clue) {
    return clue.condition().orElseThrow().relation();
  }

  @Override
  protected Predicate<LatinClue> marks(LatinClue clue, LatinGrid grid) {
    Condition condition = clue.condition().orElseThrow();
    // The answer for a mark does not depend on its place.
    Map<LatinClue, Boolean> known = new HashMap<>();
    return mark ->
        mark.cells().size() == 2
            && known.computeIfAbsent(
                mark.withCells(Ints.EMPTY).withOthers(Ints.EMPTY).inSquare(0),
                placeless -> implies(placeless, condition, grid));
  }

  private static boolean implies(LatinClue mark, Condition condition, LatinGrid grid) {
    Symbols symbols = grid.symbols();
    if (mark.kind().asCondition(mark).map(Condition::text).equals(Optional.of(condition.text()))) {
      return true;
    }
    boolean possible = false;
    for (int high = 0; high < symbols.count() && symbols.isNumber(high); high++) {
      // Neighbours share a row or a column, so they are equal only where symbols repeat.
      for (int low = 0; low < high + (symbols.copies(high) > 1 || !grid.rowRule() ? 1 : 0); low++) {
        if (mark.kind().allowsPair(mark, symbols.number(low), symbols.number(high))) {
          if (!condition.isMetBy(symbols.number(low), symbols.number(high))) {
            return false;
          }
          possible = true;
        }
      }
    }
    return possible;
  }

  @Override
  public String wording(LatinClue clue, ClueContext context) {
    Condition condition = clue.condition().orElseThrow();
    return super.wording(clue, context)
        .formatted(condition.withinRegions() ? " within a region" : "", condition.text());
  }

  @Override
  public boolean isMetByAdding(LatinClue rule, LatinClue requested) {
    return rule.condition().map(Condition::text).equals(requested.condition().map(Condition::text));
  }
}
