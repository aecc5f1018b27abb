package org.soleproof.family.latin.grid;

import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.soleproof.document.Spelling;
import org.soleproof.model.Ints;
import org.soleproof.result.BadInputException;

/**
 * Reads cells by name. {@code R1C1} is the top left, and row or column 0, or one past the last, is
 * outside the grid. Unknowns are such as {@code shade.R1C1} or {@code total2}.
 *
 * @param fault makes the error for a cause
 */
public record CellNames(Cells cells, Function<String, BadInputException> fault) {
  /** The name of all the grid's cells. */
  public static final String GRID = "grid";

  private static final int MOST_LISTED = 100_000;
  private static final Pattern NAME = Pattern.compile("(?i)R(\\d{1,3})C(\\d{1,3})");
  private static final Pattern UNKNOWN = Pattern.compile("([A-Za-z]+)(?:\\.(.*)|(\\d{1,4}))?");

  /** Reads one cell of the grid or one unknown. */
  public int read(String name) {
    Matcher parts = UNKNOWN.matcher(name.strip());
    if (cells.unknowns().isEmpty() || !parts.matches()) {
      return within(cells.main(), name);
    }
    String group = parts.group(1);
    Cells.Plane plane =
        plane(group)
            .orElseThrow(
                () ->
                    fault.apply(
                        Phrases.quoted(name)
                            + " is neither a cell nor an unknown"
                            + Spelling.advice(
                                group, cells.unknowns().stream().map(Unknowns::name).toList())));
    if (parts.group(2) != null) {
      return within(plane, parts.group(2));
    }
    int number =
        parts.group(3) != null ? Integer.parseInt(parts.group(3)) : plane.count() == 1 ? 1 : 0;
    if (number < 1 || number > plane.count()) {
      throw fault.apply(
          Phrases.quoted(name)
              + " is not one of "
              + cells.name(plane.first())
              + " to "
              + cells.name(plane.first() + plane.count() - 1));
    }
    return plane.first() + number - 1;
  }

  private Optional<Cells.Plane> plane(String name) {
    return cells.planes().stream()
        .filter(plane -> plane.group().map(Unknowns::name).orElse(GRID).equalsIgnoreCase(name))
        .findFirst();
  }

  private int within(Cells.Plane plane, String name) {
    int[] at = position(name);
    int cell = plane.cellAt(at[0], at[1]);
    if (cell == Cells.OUTSIDE) {
      throw fault.apply(
          name
              + " is outside "
              + plane.group().map(Unknowns::name).orElse("the grid")
              + ", which ends at "
              + cells.name(plane.first() + plane.count() - 1));
    }
    return cell;
  }

  /**
   * Reads names between spaces or commas. {@code R1C1-R1C4} is a run along a row or column, and the
   * name of a plane is all its cells.
   */
  public Ints readAll(String text) {
    var all = new Ints.Builder();
    for (String word : text.strip().split("[\\s,;]+", 0)) {
      plane(word).map(Cells.Plane::cells).orElseGet(() -> run(word)).stream().forEach(all::add);
      if (all.size() > MOST_LISTED) {
        throw fault.apply("this list has more cells than the limit of " + MOST_LISTED);
      }
    }
    return all.build();
  }

  private Ints run(String word) {
    String[] ends = word.split("[-–]", 2);
    int from = read(ends[0]);
    if (ends.length == 1) {
      return Ints.of(from);
    }
    Cells.Plane plane = cells.planeOf(from);
    int to = NAME.matcher(ends[1]).matches() ? within(plane, ends[1]) : read(ends[1]);
    boolean along =
        plane.rowOf(from) == plane.rowOf(to)
            || plane.group().filter(group -> !group.isGrid()).isPresent();
    if (!plane.equals(cells.planeOf(to))
        || (!along && plane.columnOf(from) != plane.columnOf(to))) {
      throw fault.apply(word + " does not run along a row or a column; list its cells one by one");
    }
    int step = Integer.signum(to - from) * (along ? 1 : plane.width());
    return Ints.of(IntStream.iterate(from, cell -> cell != to, cell -> cell + step).toArray())
        .plus(to);
  }

  /** Reads a place beside the grid, as the row or column that is seen from there. */
  public Ints readSide(String name) {
    int[] at = position(name);
    int down = at[0] == -1 ? 1 : at[0] == cells.height() ? -1 : 0;
    int right = at[1] == -1 ? 1 : at[1] == cells.width() ? -1 : 0;
    Ints line = (down == 0) == (right == 0) ? Ints.EMPTY : ray(name, down, right);
    if (line.isEmpty()) {
      throw fault.apply(
          name
              + " is not beside a row or a column; write such as R0C2 for above the grid, or "
              + Cells.at(2, cells.width() + 1)
              + " for its right");
    }
    return line;
  }

  /** The cells met by stepping from a place, which is left out, until the grid ends. */
  public Ints ray(String name, int down, int right) {
    int[] at = position(name);
    return cells.ray(at[0], at[1], down, right);
  }

  private int[] position(String name) {
    Matcher parts = NAME.matcher(name.strip());
    if (!parts.matches()) {
      throw fault.apply(
          Phrases.quoted(name) + " is not a cell; write such as R1C2 for row 1, column 2");
    }
    return new int[] {Integer.parseInt(parts.group(1)) - 1, Integer.parseInt(parts.group(2)) - 1};
  }
}
