package org.soleproof.family.latin.symmetry;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.grid.Diagonals;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.family.latin.network.CellTerms;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.model.Ints;

/**
 * The rows, columns and symbols that a puzzle does not tell apart. Permuting them turns a solution
 * into other solutions, all different, and exactly one of those is in order:
 *
 * <ol>
 *   <li>in the anchor row of the lead square, either the free symbols or the free columns ascend;
 *   <li>in the anchor row of each other square, the free symbols ascend;
 *   <li>in the anchor column of the lead square, the free rows ascend.
 * </ol>
 *
 * <p>Each step has one way to be met and leaves the earlier ones alone, since the anchor row is not
 * free. So a search for ordered solutions loses nothing, and its count times the number of
 * permutations is exact.
 */
public final class Interchanges {
  private final Latin latin;
  private final int size;
  private final int lead;
  private final int anchorRow;
  private final int anchorColumn;

  /** The free rows, the free columns, and then each square's free symbols. */
  private final List<int[]> free = new ArrayList<>();

  /** How many of those lists make solutions that count as different ones. */
  private final int counted;

  /** Finds them. With {@code relabel}, permuting symbols makes no new solution. */
  public Interchanges(Latin latin, boolean relabel) {
    this.latin = latin;
    LatinGrid grid = latin.grid();
    size = grid.size();
    lead =
        IntStream.range(0, grid.squares())
            .boxed()
            .max(
                Comparator.comparingLong(
                    square ->
                        givenCells().filter(cell -> cell / grid.area() == square).count()
                            + (latin.clues().stream().anyMatch(clue -> clue.square() == square)
                                ? grid.area()
                                : 0)))
            .orElseThrow();
    anchorRow = givenCells().map(cell -> cell / size % size).findFirst().orElse(0);
    anchorColumn = givenCells().map(cell -> cell % size).findFirst().orElse(0);
    boolean plain = isPlain(latin);
    free.add(plain ? unused(givenCells().map(cell -> cell / size % size), anchorRow) : new int[0]);
    free.add(
        plain && freeSymbolsOf(lead).length < 2
            ? unused(givenCells().map(cell -> cell % size), anchorColumn)
            : new int[0]);
    for (int square = 0; square < grid.squares(); square++) {
      free.add(freeSymbolsOf(square));
    }
    counted = relabel ? 2 : free.size();
  }

  /** Whether rows and columns are all that the squares have. */
  public static boolean isPlain(Latin latin) {
    LatinGrid grid = latin.grid();
    return latin.clues().isEmpty()
        && grid.regions().isEmpty()
        && grid.diagonals() == Diagonals.NONE
        && !grid.symbols().hasRepeats();
  }

  /**
   * Whether every renaming that turns one solution into another is a permutation of free symbols.
   */
  public static boolean coversRenaming(Latin latin) {
    return !latin.grid().symbols().hasRepeats()
        && latin.clues().stream().allMatch(Interchanges::ignoresNames);
  }

  private static boolean ignoresNames(LatinClue clue) {
    return clue.kind().ignoresNames(clue);
  }

  private IntStream givenCells() {
    return latin.givenCells().stream();
  }

  private int[] freeSymbolsOf(int square) {
    if (latin.grid().symbols().hasRepeats()
        || latin.clues().stream()
            .anyMatch(clue -> clue.square() == square && !ignoresNames(clue))) {
      return new int[0];
    }
    return unused(
        givenCells().filter(cell -> cell / latin.grid().area() == square).map(latin.givens()::get),
        Symbols.BLANK);
  }

  private int[] unused(IntStream used, int anchor) {
    int taken = used.map(index -> 1 << index).reduce(0, (a, b) -> a | b);
    return IntStream.range(0, size)
        .filter(index -> index != anchor && (taken >> index & 1) == 0)
        .toArray();
  }

  /** The square that is said most about. */
  public int lead() {
    return lead;
  }

  public int anchorRow() {
    return anchorRow;
  }

  /** Keeps one square in order, as if it were square number {@code at}. */
  public void order(int square, int at, CellTerms terms) {
    int start = at * size * size;
    int[] symbols = free.get(2 + square);
    int[] anchor =
        IntStream.range(0, size).map(column -> start + anchorRow * size + column).toArray();
    ascend(anchor, symbols, terms);
    if (square == lead) {
      int[] all = IntStream.range(0, size).toArray();
      ascend(Arrays.stream(free.get(1)).map(column -> anchor[column]).toArray(), all, terms);
      // With no givens at all, the corner holds the first symbol, so the whole column ascends.
      IntStream rows =
          symbols.length == size
                  && free.get(0).length == size - 1
                  && anchorRow == 0
                  && anchorColumn == 0
              ? Arrays.stream(all)
              : Arrays.stream(free.get(0));
      ascend(rows.map(row -> start + row * size + anchorColumn).toArray(), all, terms);
    }
  }

  /** Those of the symbols that occur in the cells, which lie in one line, ascend. */
  private void ascend(int[] cells, int[] symbols, CellTerms terms) {
    if (symbols.length < 2) {
      return;
    }
    int ordered = Arrays.stream(symbols).map(symbol -> 1 << symbol).sum();
    for (int j = 0; j < cells.length; j++) {
      if (cells.length == size && symbols.length == size) {
        terms.allowSymbols(cells[j], Ints.of(j));
      } else {
        for (int i = 0; i < j; i++) {
          terms.relateSymbols(
              cells[i], cells[j], (a, b) -> a <= b || (ordered >> a & ordered >> b & 1) == 0);
        }
      }
    }
  }

  /** Keeps all the squares in order. */
  public void order(CellTerms terms) {
    for (int square = 0; square < latin.grid().squares(); square++) {
      order(square, square, terms);
    }
  }

  /** How many solutions that count as different each ordered one stands for. */
  public BigInteger solutions() {
    return permutations(counted);
  }

  /** How many each ordered one stands for in all. */
  public BigInteger raw() {
    return permutations(free.size());
  }

  private BigInteger permutations(int lists) {
    return free.stream()
        .limit(lists)
        .flatMapToInt(list -> IntStream.rangeClosed(1, list.length))
        .mapToObj(BigInteger::valueOf)
        .reduce(BigInteger.ONE, BigInteger::multiply);
  }

  /** The {@link #solutions} that an ordered one stands for, lazily and beginning with itself. */
  public <T> Iterator<T> images(int[] ordered, Function<int[], T> form) {
    BigInteger count = solutions();
    return Stream.iterate(BigInteger.ZERO, rank -> rank.compareTo(count) < 0, BigInteger.ONE::add)
        .map(rank -> form.apply(image(ordered, rank)))
        .iterator();
  }

  public int[] randomImage(int[] ordered, Random random) {
    return image(ordered, new BigInteger(raw().bitLength() + Long.SIZE, random));
  }

  /** The rank is read in a mixed radix, as the choices of a shuffle of each list. */
  private int[] image(int[] ordered, BigInteger rank) {
    int[][] maps = new int[free.size()][size];
    BigInteger left = rank;
    for (int list = 0; list < maps.length; list++) {
      int[] map = maps[list];
      int[] members = free.get(list);
      Arrays.setAll(map, index -> index);
      for (int i = members.length - 2; i >= 0 && left.signum() > 0; i--) {
        BigInteger[] parts = left.divideAndRemainder(BigInteger.valueOf(members.length - i));
        int other = members[i + parts[1].intValue()];
        int swapped = map[members[i]];
        map[members[i]] = map[other];
        map[other] = swapped;
        left = parts[0];
      }
    }
    int[] image = new int[ordered.length];
    for (int cell = 0; cell < image.length; cell++) {
      int square = cell / (size * size);
      image[(square * size + maps[0][cell / size % size]) * size + maps[1][cell % size]] =
          maps[2 + square][ordered[cell]];
    }
    return image;
  }
}
