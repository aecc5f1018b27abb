package org.soleproof.family.latin.clue.general;

import java.util.List;
import org.soleproof.family.latin.clue.ClueDetail;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.model.Ints;

/**
 * States, and the moves between them that each symbol allows. There may be several, or none.
 *
 * @param states their names
 * @param moves by state. The symbol after the grid's last is the break between two groups of cells
 */
public record StateMachine(
    String name,
    List<String> states,
    Ints starts,
    Ints accepting,
    List<List<StateMachine.Transition>> moves)
    implements ClueDetail {
  public static final int MAX_STATES = 20_000;

  /** How design files write the break. */
  public static final String BREAK = "and";

  /** Reading the symbol, by its index, may lead to the state. */
  public record Transition(int symbol, int to) {}

  @Override
  public String text(LatinGrid grid) {
    return name;
  }
}
