package org.soleproof.family.latin.format;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.document.Place;

/** Sorts the lines of a text into grids and the captions between them. */
final class GridBlocks {
  /**
   * The rows of one grid.
   *
   * @param whole whether they are all flawless and as many as are needed
   */
  record GridBlock(List<TypedRow> rows, boolean whole) {}

  private static final Pattern DATE =
      Pattern.compile("\\d{4}([-./])\\d\\d?\\1\\d\\d?|\\d\\d?([-./])\\d\\d?\\2\\d{4}");
  private static final Pattern HEADING =
      Pattern.compile("(?i)(?:r|c|row ?|col ?)?(\\d\\d?)|([a-z])");

  private final GridRows cutter;
  private final List<GridBlock> blocks = new ArrayList<>();
  private final List<TypedRow> captions = new ArrayList<>();

  /** Rows that make no grid so far. */
  private final List<TypedRow> pending = new ArrayList<>();

  /** Takes all lines but rules. Comments and empty lines have no cells. */
  GridBlocks(List<TypedRow> typed, GridRows cutter) {
    this.cutter = cutter;
    List<TypedRow> lines = withoutHeadings(cutter.areTrimmed() ? padded(typed) : typed);
    for (int from = 0, to = 1; from < lines.size(); from = to++) {
      TypedRow first = lines.get(from);
      if (first.text().isBlank() && first.width() == 0) {
        if (pending.size() >= Math.max(TypedRow.usualWidth(pending), GridRows.FEWEST_ROWS + 1)) {
          flush();
        }
      } else if (cutter.isFlawless(first.cells())) {
        while (to < lines.size()
            && lines.get(to).width() == first.width()
            && cutter.isFlawless(lines.get(to).cells())) {
          to++;
        }
        addRun(lines.subList(from, to));
      } else if (cutter.mayBeRow(first.cells())) {
        pending.add(first);
      } else {
        flush();
        captions.add(first);
      }
    }
    flush();
    captions.sort(Comparator.comparingInt(row -> row.place().line()));
  }

  List<GridBlock> blocks() {
    return blocks;
  }

  /** Whether a line that is in no grid would fit this one, which text may then have cut in two. */
  boolean isLostRow(TypedRow caption, GridBlock block) {
    return caption.width() == block.rows().get(0).width()
        && cutter.isFlawless(caption.cells())
        && !countsUp(caption.cells())
        && !DATE.matcher(caption.text().strip()).matches();
  }

  List<TypedRow> captions() {
    return captions;
  }

  /** Gives back the empty cells and rows of which an editor has dropped the tabs. */
  private static List<TypedRow> padded(List<TypedRow> lines) {
    Predicate<TypedRow> isRow = line -> line.cells().stream().allMatch(TypedSudoku::isCell);
    int longest = lines.stream().filter(isRow).mapToInt(TypedRow::width).max().orElse(0);
    int width = longest > 6 ? Math.max(longest, 9) : longest;
    return lines.stream()
        .map(
            line ->
                isRow.test(line) || (line.text().contains("\t") && line.width() < width)
                    ? line.slice(0, width)
                    : line)
        .toList();
  }

  /** Drops the numbers or letters before the rows of a grid, and then those above its columns. */
  private List<TypedRow> withoutHeadings(List<TypedRow> typed) {
    List<TypedRow> lines = new ArrayList<>(typed);
    for (int from = 0; from < lines.size(); from++) {
      int width = lines.get(from).width();
      int to = from + width - 1;
      if (width < 5 || to > lines.size() || !cutter.mayBeRow(lines.get(from).cells())) {
        continue;
      }
      List<TypedRow> rows = lines.subList(from, to);
      boolean headed = from > 0 && isHeading(lines.get(from - 1).cells(), width - 1);
      if (rows.stream().allMatch(row -> row.width() == width)
          && countsUp(rows.stream().map(row -> row.cells().get(0)).toList())
          && (headed || !isRowAt(lines, from - 1, width))
          && !isRowAt(lines, to, width)) {
        rows.replaceAll(row -> row.with(row.cells().subList(1, width)));
        if (headed) {
          lines.set(from - 1, new TypedRow(lines.get(from - 1).place(), "", List.of()));
        }
      }
    }
    return lines;
  }

  private boolean isRowAt(List<TypedRow> lines, int index, int width) {
    return index >= 0
        && index < lines.size()
        && lines.get(index).width() == width
        && !lines.get(index).isEmpty()
        && cutter.isFlawless(lines.get(index).cells());
  }

  private static boolean isHeading(List<String> cells, int count) {
    int corner = cells.size() - count;
    return (corner == 0 || (corner == 1 && !cells.get(0).matches("[.\\d]+")))
        && countsUp(cells.subList(corner, cells.size()));
  }

  private static boolean countsUp(List<String> labels) {
    int first = ordinal(labels.get(0));
    return (first == 0 || first == 1)
        && IntStream.range(0, labels.size()).allMatch(i -> ordinal(labels.get(i)) == first + i);
  }

  private static int ordinal(String label) {
    Matcher heading = HEADING.matcher(label);
    if (!heading.matches()) {
      return -1;
    }
    return heading.group(1) != null
        ? Integer.parseInt(heading.group(1))
        : Character.toLowerCase(label.charAt(0)) - 'a' + 1;
  }

  private void addRun(List<TypedRow> run) {
    if (!run.stream().allMatch(TypedRow::isEmpty) && !gridsIn(run).isEmpty()) {
      flush();
      addGrids(run);
      return;
    }
    pending.addAll(run);
    // A run may be one band of boxes, with an empty line after it.
    List<TypedRow> bands = flawlessEnd();
    if (bands.size() == run.get(0).width() && !bands.stream().allMatch(TypedRow::isEmpty)) {
      pending.subList(pending.size() - bands.size(), pending.size()).clear();
      flush();
      addGrids(bands);
    }
  }

  private List<TypedRow> flawlessEnd() {
    int width = pending.get(pending.size() - 1).width();
    int from = pending.size();
    while (from > 0
        && pending.get(from - 1).width() == width
        && cutter.isFlawless(pending.get(from - 1).cells())) {
      from--;
    }
    return List.copyOf(pending.subList(from, pending.size()));
  }

  /** The grids of flawless rows of one width, or none if some rows would be left over. */
  private List<List<TypedRow>> gridsIn(List<TypedRow> run) {
    int width = run.get(0).width();
    if (run.size() == width + 1) {
      TypedRow first = run.get(0);
      if (countsUp(first.cells()) || DATE.matcher(first.text().strip()).matches()) {
        return List.of(run.subList(1, run.size()));
      }
      if (DATE.matcher(run.get(width).text().strip()).matches()) {
        return List.of(run.subList(0, width));
      }
    }
    return new SheetWindow(run).grids();
  }

  private void addGrids(List<TypedRow> run) {
    List<List<TypedRow>> grids = gridsIn(run);
    grids.forEach(rows -> blocks.add(new GridBlock(rows, true)));
    if (grids.size() == 1) {
      Set<Place> used = grids.get(0).stream().map(TypedRow::place).collect(toSet());
      Stream.of(run.get(0), run.get(run.size() - 1))
          .filter(row -> !row.isEmpty() && !used.contains(row.place()))
          .forEach(captions::add);
    }
  }

  /**
   * What is pending is a faulty grid, less the lines at its ends that it can spare, or else text.
   */
  private void flush() {
    int width = TypedRow.usualWidth(pending);
    Predicate<TypedRow> odd =
        row -> row.isEmpty() || row.width() != width || !cutter.isFlawless(row.cells());
    boolean empty = pending.stream().allMatch(TypedRow::isEmpty);
    while (pending.size() > width && pending.get(pending.size() - 1).isEmpty()) {
      pending.remove(pending.size() - 1);
    }
    while (pending.size() > width && odd.test(pending.get(0))) {
      addCaption(pending.remove(0));
    }
    while (pending.size() > width && odd.test(pending.get(pending.size() - 1))) {
      addCaption(pending.remove(pending.size() - 1));
    }
    if (empty ? blocks.isEmpty() && width > 0 && pending.size() == width : isGridLike(width)) {
      blocks.add(new GridBlock(List.copyOf(pending), false));
    } else {
      pending.forEach(this::addCaption);
    }
    pending.clear();
  }

  private boolean isGridLike(int width) {
    return pending.stream().filter(row -> row.width() == width && !row.isEmpty()).count()
            >= GridRows.FEWEST_ROWS
        && pending.stream()
                .filter(
                    row ->
                        row.cells().stream()
                            .anyMatch(
                                cell ->
                                    !cell.isEmpty() && TypedSudoku.isCell(cell.substring(0, 1))))
                .count()
            >= GridRows.FEWEST_ROWS - 1;
  }

  private void addCaption(TypedRow row) {
    if (!row.isEmpty()) {
      captions.add(row);
    }
  }
}
