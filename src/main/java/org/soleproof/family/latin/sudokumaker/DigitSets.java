package org.soleproof.family.latin.sudokumaker;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.soleproof.document.Node;
import org.soleproof.document.Scalar;
import org.soleproof.family.latin.format.JsonFields;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.model.Ints;

/** SudokuMaker's sets of digits, each a number with bit d for the digit d. */
record DigitSets(Symbols symbols) {
  /** Each set's symbols. Digits that the grid lacks are passed over. */
  List<Ints> read(JsonFields entry) {
    List<Ints> sets = new ArrayList<>();
    for (Node node : entry.items("groups")) {
      Scalar set = node.scalar("a set of digits");
      if (!set.word().matches("\\d{1,10}")) {
        throw set.place().error("a set of digits must be a whole number, not " + set.quoted());
      }
      long bits = Long.parseLong(set.word());
      sets.add(where(digit -> (bits >> digit & 1) != 0));
    }
    return sets;
  }

  List<Long> bits(List<Ints> sets) {
    return sets.stream()
        .map(set -> set.stream().mapToLong(symbol -> 1L << symbols.number(symbol)).sum())
        .toList();
  }

  /** The low, the middle and the high digits. */
  List<Ints> thirds() {
    int outer = (symbols.count() + 1) / 3;
    int high = symbols.count() - outer;
    return List.of(
        where(digit -> digit <= outer),
        where(digit -> digit > outer && digit <= high),
        where(digit -> digit > high));
  }

  List<Ints> residues(int modulus) {
    return IntStream.range(0, modulus)
        .mapToObj(rest -> where(digit -> digit % modulus == rest))
        .toList();
  }

  boolean areThirds(List<Ints> sets) {
    return symbols.areDigits() && sets.size() == 3 && sets.containsAll(thirds());
  }

  boolean areResidues(List<Ints> sets) {
    return sets.size() >= 2
        && sets.size() <= LatinGrid.MAX_SIZE
        && sets.containsAll(residues(sets.size()));
  }

  private Ints where(IntPredicate digit) {
    return Ints.of(
        symbols.all().stream().filter(symbol -> digit.test(symbols.number(symbol))).toArray());
  }
}
