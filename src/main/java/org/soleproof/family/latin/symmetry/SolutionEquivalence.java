package org.soleproof.family.latin.symmetry;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.network.SolutionSymmetry;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.model.Ints;

/**
 * Which solutions of a puzzle count as one.
 *
 * @param motions the rotations and reflections that make no new solution, but the identity
 * @param relabel whether renaming each square's symbols makes none
 */
public record SolutionEquivalence(Latin latin, List<Ints> motions, boolean relabel) {
  /**
   * Whether renamings count as one that {@link Interchanges} knows nothing of, since clues or
   * repeats allow only some.
   */
  public boolean needsRenamings() {
    return relabel && !Interchanges.coversRenaming(latin);
  }

  /** Equal for solutions that count as one. */
  public String key(int[] symbols) {
    return Collections.min(spellings(symbols));
  }

  /** How many solutions the motions make of this one, with renamings as one if they count so. */
  public int poses(int[] symbols) {
    return motions.isEmpty() ? 1 : spellings(symbols).size();
  }

  private Set<String> spellings(int[] symbols) {
    Set<String> all = new HashSet<>();
    all.add(spelled(symbols, cell -> cell));
    motions.forEach(motion -> all.add(spelled(symbols, motion::get)));
    return all;
  }

  private String spelled(int[] symbols, IntUnaryOperator motion) {
    int area = latin.grid().area();
    char[] letters = new char[symbols.length];
    for (int start = 0; start < symbols.length; start += area) {
      int[] names = new int[latin.grid().size()];
      int named = 0;
      for (int cell = 0; cell < area; cell++) {
        int symbol = symbols[start + motion.applyAsInt(cell)];
        names[symbol] = names[symbol] == 0 ? ++named : names[symbol];
        letters[start + cell] = (char) (relabel ? names[symbol] : symbol);
      }
    }
    return new String(letters);
  }

  /** The whole group but the identity, for a model. */
  public List<SolutionSymmetry> group() {
    LatinGrid grid = latin.grid();
    List<Ints> moves = new ArrayList<>(motions);
    moves.add(0, Motions.of(grid.cells(), false, 0));
    List<Ints> renamings =
        relabel ? Renamings.of(latin, moves.size()) : List.of(Renamings.none(grid));
    return moves.stream()
        .flatMap(
            motion -> renamings.stream().map(renaming -> new SolutionSymmetry(motion, renaming)))
        .skip(1)
        .toList();
  }
}
