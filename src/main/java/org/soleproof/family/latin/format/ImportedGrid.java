package org.soleproof.family.latin.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.document.Place;
import org.soleproof.family.latin.clue.ClueList;
import org.soleproof.family.latin.clue.ClueReader;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.grid.Diagonals;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.model.Ints;

/**
 * The grid of a program that allows any regions. What a design's grid cannot have becomes clues,
 * which are given as lines of a design file.
 */
public final class ImportedGrid {
  /** A clue that no grid meets. */
  public static final String NEVER = "rule 0 = 1";

  private final LatinGrid grid;
  private final List<Ints> regions;
  private final List<Ints> furtherHouses = new ArrayList<>();
  private final int[] regionOf;
  private final boolean rowRule;

  /** The regions must not overlap, and diagonals need a square. */
  public ImportedGrid(
      Cells cells, Symbols symbols, boolean rowRule, List<Ints> regions, Diagonals diagonals) {
    this.regions =
        regions.stream()
            .map(Ints::sorted)
            .sorted(Comparator.comparingInt(region -> region.get(0)))
            .toList();
    this.rowRule = rowRule;
    regionOf = labels(this.regions, cells);
    int digits = symbols.count();
    boolean fits = Math.max(cells.width(), cells.height()) <= digits;
    int ownSize =
        cells.width() == digits && cells.height() == digits
            ? digits
            : regions.stream().mapToInt(Ints::size).filter(size -> size <= digits).max().orElse(0);
    List<Ints> own = this.regions.stream().filter(region -> region.size() == ownSize).toList();
    this.regions.stream().filter(region -> region.size() != ownSize).forEach(furtherHouses::add);
    grid =
        new LatinGrid(
            cells,
            symbols,
            own.isEmpty() ? Ints.EMPTY : Ints.of(labels(own, cells)),
            fits ? diagonals : Diagonals.NONE,
            1,
            rowRule && fits);
    if (!fits) {
      furtherHouses.addAll(rowRule ? rowsAndColumns(cells) : List.of());
      for (Diagonals one : List.of(Diagonals.FALLING, Diagonals.RISING)) {
        if (diagonals == one || diagonals == Diagonals.MAIN) {
          furtherHouses.add(diagonal(cells, one));
        }
      }
    }
  }

  private static int[] labels(List<Ints> regions, Cells cells) {
    int[] labels = new int[cells.area()];
    Arrays.fill(labels, LatinGrid.NO_REGION);
    for (int region = 0; region < regions.size(); region++) {
      for (int cell : regions.get(region).toArray()) {
        labels[cell] = region;
      }
    }
    return labels;
  }

  public static List<Ints> rowsAndColumns(Cells cells) {
    return Stream.concat(cells.seenFrom(2).stream(), cells.seenFrom(0).stream()).toList();
  }

  /** The falling or the rising one, from the top. */
  public static Ints diagonal(Cells cells, Diagonals which) {
    return which == Diagonals.FALLING
        ? cells.ray(-1, -1, 1, 1)
        : cells.ray(-1, cells.width(), 1, -1);
  }

  public static Ints distinct(Ints cells) {
    return Ints.of(cells.stream().distinct().toArray());
  }

  public static boolean shareCells(List<Ints> lines) {
    return lines.stream().flatMapToInt(Ints::stream).distinct().count()
        < lines.stream().mapToInt(line -> distinct(line).size()).sum();
  }

  public ImportedGrid with(Diagonals diagonals) {
    return new ImportedGrid(grid.cells(), grid.symbols(), rowRule, regions, diagonals);
  }

  public LatinGrid grid() {
    return grid;
  }

  public List<Ints> regions() {
    return regions;
  }

  /** Each clue is a line of a design file, by the place that it came from. */
  public Latin puzzle(int[] givens, List<Map.Entry<String, Place>> lines, Place place) {
    var clues = new ClueList(grid);
    houses(furtherHouses).forEach(line -> new ClueReader(grid, Map.of(), place).read(line, clues));
    lines.forEach(
        line -> new ClueReader(grid, Map.of(), line.getValue()).read(line.getKey(), clues));
    return new Latin(grid, Ints.of(givens), clues.list(), place);
  }

  public String clue(String kind, Ints cells) {
    return kind + " at " + grid.cells().names(cells);
  }

  /** A clue for each list that has enough cells to say anything. */
  public List<String> clues(String kind, List<Ints> lists, int fewest) {
    return lists.stream()
        .filter(cells -> cells.size() >= fewest)
        .map(cells -> clue(kind, cells))
        .toList();
  }

  public List<String> houses(List<Ints> houses) {
    return clues("extra-region", houses.stream().map(ImportedGrid::distinct).toList(), 2);
  }

  /**
   * A clue outside, as setters mean it: an X-sum that starts with 0 is 0, and a sandwich lies
   * between the lowest and the highest of all digits, even if a row need not hold them.
   */
  public List<String> outside(String kind, int value, Ints seen) {
    Symbols symbols = grid.symbols();
    if (kind.equals("x-sum") && value == 0 && symbols.number(0) == 0) {
      return List.of(clue("candidates 0", Ints.of(seen.get(0))));
    }
    String clue = kind + " " + value + " at " + grid.cells().sideName(seen);
    return kind.equals("sandwich") && seen.size() < symbols.count()
        ? List.of(clue, clue("exactly " + symbols.number(0) + " " + symbols.highest(), seen))
        : List.of(clue);
  }

  /** A pill is read in the order of the grid. */
  public String arrow(Ints shaft, Ints bulb) {
    return clue("arrow", shaft) + " from " + grid.cells().names(bulb.sorted());
  }

  /** The cells at each position within the regions; none unless those have one size. */
  public List<Ints> disjointGroups() {
    return regions.stream().map(Ints::size).distinct().count() != 1
        ? List.of()
        : IntStream.range(0, regions.get(0).size())
            .mapToObj(i -> Ints.of(regions.stream().mapToInt(region -> region.get(i)).toArray()))
            .toList();
  }

  public List<String> disjointRule() {
    return hasOwnRegions() && regions.size() <= grid.order()
        ? List.of("disjoint-groups")
        : houses(disjointGroups());
  }

  private boolean hasOwnRegions() {
    return !regions.isEmpty() && grid.regionCells().size() == regions.size();
  }

  public boolean liesInRegions(Ints line) {
    return line.stream().allMatch(cell -> regionOf[cell] != LatinGrid.NO_REGION);
  }

  /**
   * A region sum line, which is a ring if it ends where it starts. It passes over cells in no
   * region.
   *
   * @param oneTotal whether all visits to a region are added up
   */
  public List<String> regionSum(Ints line, boolean oneTotal) {
    boolean ring = line.size() > 2 && line.get(0) == line.get(line.size() - 1);
    int[] cells =
        line.stream()
            .skip(ring ? 1 : 0)
            .filter(cell -> regionOf[cell] != LatinGrid.NO_REGION)
            .toArray();
    Map<Integer, Ints> stretches = new LinkedHashMap<>();
    int visit = 0;
    for (int i = 0; i < cells.length; i++) {
      visit += i > 0 && regionOf[cells[i]] != regionOf[cells[i - 1]] ? 1 : 0;
      int key = oneTotal ? regionOf[cells[i]] : visit;
      stretches.put(key, stretches.getOrDefault(key, Ints.EMPTY).plus(cells[i]));
    }
    List<Ints> parts = new ArrayList<>(stretches.values());
    if (ring
        && !oneTotal
        && parts.size() > 1
        && regionOf[cells[0]] == regionOf[cells[cells.length - 1]]) {
      parts.set(0, joined(List.of(parts.remove(parts.size() - 1), parts.get(0))));
    }
    if (parts.size() < 2) {
      return List.of();
    }
    Ints open = ring ? joined(parts) : line;
    return List.of(
        hasOwnRegions() && distinct(open).equals(open) && (!oneTotal || parts.size() == visit + 1)
            ? clue("region-sum", open)
            : "equal-sums at "
                + parts.stream()
                    .map(part -> grid.cells().names(distinct(part)))
                    .collect(Collectors.joining(" and ")));
  }

  private static Ints joined(List<Ints> parts) {
    return Ints.of(parts.stream().flatMapToInt(Ints::stream).toArray());
  }
}
