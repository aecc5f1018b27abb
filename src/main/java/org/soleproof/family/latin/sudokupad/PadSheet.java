package org.soleproof.family.latin.sudokupad;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.soleproof.document.Node;
import org.soleproof.document.Scalar;
import org.soleproof.document.Sequence;
import org.soleproof.family.latin.format.JsonFields;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.model.Ints;

/** What SudokuPad's JSON states outright, and where on its sheet of cells the grid lies. */
final class PadSheet {
  private static final int LONGEST_SIDE = 64;
  private static final int MOST_DRAWINGS = 5000;
  private static final Pattern META_CAGE = Pattern.compile("(?s)([A-Za-z]+): (.*)");

  final JsonFields root;

  /** Those that are no metadata. */
  final List<JsonFields> cages = new ArrayList<>();

  /** The grid's cells, without the margin. */
  final Cells cells;

  final PadPoint origin;

  private final List<List<JsonFields>> rows;
  private final Cells sheet;
  private final Map<String, String> metadata = new TreeMap<>();

  PadSheet(JsonFields root) {
    this.root = root;
    rows =
        root.items("cells").stream()
            .map(row -> JsonFields.objectsIn(row.items(), "a cell"))
            .toList();
    sheet = new Cells(rows.stream().mapToInt(List::size).max().orElse(0), rows.size(), List.of());
    if (sheet.width() == 0 || Math.max(sheet.width(), sheet.height()) > LONGEST_SIDE) {
      throw root.place()
          .error("the cells must have from 1 to " + LONGEST_SIDE + " rows and columns");
    }
    if (Stream.of("regions", "cages", "lines", "arrows", "underlays", "overlays")
            .mapToInt(key -> root.items(key).size())
            .sum()
        > MOST_DRAWINGS) {
      throw root.place().error("there are more drawings than the limit of " + MOST_DRAWINGS);
    }
    readMetadata();
    List<List<PadPoint>> regions =
        root.items("regions").stream().map(region -> points(region.items())).toList();
    List<PadPoint> all =
        regions.stream()
            .flatMap(List::stream)
            .filter(point -> point.cell(sheet) != Cells.OUTSIDE)
            .distinct()
            .toList();
    IntSummaryStatistics ys = all.stream().mapToInt(PadPoint::row).summaryStatistics();
    IntSummaryStatistics xs = all.stream().mapToInt(PadPoint::column).summaryStatistics();
    var box = new Cells(xs.getMax() - xs.getMin() + 1, ys.getMax() - ys.getMin() + 1, List.of());
    // A few regions within a larger grid have no margin round them.
    boolean hasMargin =
        !all.isEmpty()
            && all.size() == box.area()
            && box.width() == box.height()
            && regions.stream().anyMatch(region -> region.size() == box.width());
    cells = hasMargin ? box : sheet;
    origin = hasMargin ? new PadPoint(ys.getMin(), xs.getMin()) : new PadPoint(0, 0);
    if (Math.max(cells.width(), cells.height()) > LatinGrid.MAX_SIZE) {
      throw root.place()
          .error("the grid is larger than the limit of " + LatinGrid.MAX_SIZE + " cells on a side");
    }
  }

  private void readMetadata() {
    for (JsonFields cage : root.objects("cages")) {
      Matcher entry = META_CAGE.matcher(cage.text("value").orElse(""));
      if (entry.matches()
          && (!cage.has("cells")
              || entry.group(1).matches("title|author|rules|solution|msgcorrect"))) {
        String key = entry.group(1).toLowerCase(Locale.ROOT);
        metadata.merge(
            key,
            entry.group(2).strip(),
            (above, more) -> key.equals("rules") ? above + "\n" + more : more);
      } else if (cage.has("cells")) {
        cages.add(cage);
      }
    }
    List.of("title", "author", "rules", "solution").forEach(key -> keep(root, key));
    JsonFields stated = root.object("metadata");
    stated.keys().keys().forEach(key -> keep(stated, key.word().toLowerCase(Locale.ROOT)));
  }

  private void keep(JsonFields object, String key) {
    if (object.get(key).isPresent()) {
      metadata.put(
          key,
          object.items(key).stream()
              .map(item -> item instanceof Scalar text ? text.text().strip() : "{...}")
              .collect(Collectors.joining("\n")));
    }
  }

  Optional<String> meta(String key) {
    return Optional.ofNullable(metadata.get(key));
  }

  /** The rules that are named by a word, in lower case. */
  Set<String> flags() {
    Set<String> flags = new TreeSet<>();
    root.items("global")
        .forEach(word -> flags.add(word.scalar("global").word().toLowerCase(Locale.ROOT)));
    metadata.keySet().stream().filter(key -> "true".equals(metadata.get(key))).forEach(flags::add);
    return flags;
  }

  private static List<PadPoint> points(List<Node> pairs) {
    return pairs.stream().filter(pair -> pair instanceof Sequence).map(PadPoint::of).toList();
  }

  /** None unless all lie in the grid. */
  Ints members(List<Node> pairs) {
    int[] members =
        points(pairs).stream()
            .mapToInt(point -> point.plus(-origin.y(), -origin.x()).cell(cells))
            .distinct()
            .toArray();
    return Arrays.stream(members).anyMatch(cell -> cell == Cells.OUTSIDE)
        ? Ints.EMPTY
        : Ints.of(members);
  }

  /** Each entry of the sheet, by the middle of its cell. */
  Map<PadPoint, JsonFields> contents() {
    Map<PadPoint, JsonFields> contents = new LinkedHashMap<>();
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < rows.get(row).size(); column++) {
        contents.put(
            new PadPoint(row + 0.5 - origin.y(), column + 0.5 - origin.x()),
            rows.get(row).get(column));
      }
    }
    return contents;
  }

  /** The stored solution, if it has a digit for each cell of the grid. */
  Optional<Ints> solution() {
    String text = meta("solution").orElse("");
    boolean bare = text.length() == cells.area();
    if (!bare && text.length() != sheet.area()) {
      return Optional.empty();
    }
    Ints digits =
        cells
            .main()
            .cells()
            .map(
                cell ->
                    bare
                        ? cell
                        : sheet
                            .main()
                            .cellAt(
                                cell / cells.width() + origin.row(),
                                cell % cells.width() + origin.column()))
            .map(at -> Character.digit(text.charAt(at), 10));
    return Optional.of(digits)
        .filter(
            all ->
                all.stream().allMatch(digit -> digit >= 0)
                    && all.stream().anyMatch(digit -> digit > 0));
  }
}
