package org.soleproof.family.latin.sudokumaker;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.soleproof.family.DesignFile;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.clue.general.Quota;
import org.soleproof.family.latin.clue.line.SymbolGroups;
import org.soleproof.family.latin.format.ImportedGrid;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.grid.Diagonals;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.model.Ints;
import org.soleproof.result.BadInputException;

/** Writes SudokuMaker's JSON. What its own constraints cannot say is refused by name. */
final class MakerWriter {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Latin latin;
  private final LatinGrid grid;
  private final Cells cells;
  private final MakerPlaces places;
  private final DigitSets digits;
  private final ArrayNode constraints = JSON.createArrayNode();

  /** The entries that clues share, by their type and settings. */
  private final Map<List<Object>, ObjectNode> shared = new HashMap<>();

  private MakerWriter(Latin latin) {
    this.latin = latin;
    grid = latin.grid();
    cells = grid.cells();
    places = new MakerPlaces(cells);
    digits = new DigitSets(grid.symbols());
  }

  static String json(DesignFile file, Latin latin) {
    var writer = new MakerWriter(latin);
    ObjectNode root = JSON.createObjectNode().put("formatVersion", MakerReader.NEWEST);
    ObjectNode puzzle =
        root.putObject("puzzle")
            .put("name", file.name().orElse(""))
            .put("author", file.author().orElse(""));
    file.rules().ifPresent(text -> puzzle.put("comment", text));
    writer.requirePlainGrid();
    writer.addGrid(puzzle);
    latin.clues().forEach(writer::add);
    puzzle.set("constraints", writer.constraints);
    return root.toString();
  }

  private static BadInputException cannotSay(String what) {
    return new BadInputException("SudokuMaker has no way to say " + what);
  }

  private void require(boolean sayable, LatinClue clue) {
    if (!sayable) {
      throw cannotSay(clue.name(grid));
    }
  }

  private void requirePlainGrid() {
    Symbols symbols = grid.symbols();
    if (grid.squares() > 1 || !cells.unknowns().isEmpty() || grid.diagonals() == Diagonals.BROKEN) {
      throw cannotSay(
          grid.squares() > 1
              ? "several squares"
              : cells.unknowns().isEmpty() ? "broken diagonals" : "unknowns");
    }
    if (symbols.hasRepeats()
        || !symbols.areConsecutive()
        || symbols.number(0) < 0
        || symbols.highest() < 1
        || symbols.highest() > LatinGrid.MAX_SIZE) {
      throw cannotSay("symbols other than a run of numbers within 0 to " + LatinGrid.MAX_SIZE);
    }
  }

  private void addGrid(ObjectNode puzzle) {
    Symbols symbols = grid.symbols();
    if (grid.isClassic() && symbols.areDigits()) {
      puzzle.put("type", "sudoku").put("size", grid.size());
    } else {
      puzzle
          .put("type", "custom")
          .put("width", grid.width())
          .put("height", grid.height())
          .put("minDigit", symbols.number(0))
          .put("maxDigit", symbols.highest());
      if (grid.rowRule()) {
        entry(MakerType.ROWS_AND_COLUMNS);
      }
    }
    ArrayNode contents = puzzle.putArray("cells");
    for (int given : latin.givens().toArray()) {
      ObjectNode cell = contents.addObject();
      if (given != Symbols.BLANK) {
        cell.put("given", true).put("value", symbols.number(given));
      }
    }
    entry(MakerType.GIVENS);
    if (!grid.regions().isEmpty()) {
      entry(MakerType.REGIONS).set("regions", array(grid.regions()));
    }
    if (grid.diagonals() == Diagonals.MAIN || grid.diagonals() == Diagonals.FALLING) {
      entry(MakerType.FALLING_DIAGONAL);
    }
    if (grid.diagonals() == Diagonals.MAIN || grid.diagonals() == Diagonals.RISING) {
      entry(MakerType.RISING_DIAGONAL);
    }
  }

  private ObjectNode entry(MakerType type, Object... settings) {
    return shared.computeIfAbsent(
        List.of(type, List.of(settings)), key -> constraints.addObject().put("type", type.number));
  }

  private static ArrayNode array(Ints numbers) {
    return JSON.valueToTree(numbers.toArray());
  }

  private void add(LatinClue clue) {
    Ints own = clue.cells();
    switch (clue.kind().key()) {
      case "nonconsecutive" -> {
        if (clue.others().isEmpty()) {
          entry(MakerType.NONCONSECUTIVE);
        } else {
          marks(MakerType.DIFFERENCE).withArrayProperty("negative").add(1);
        }
      }
      case "negative-ratio" ->
          marks(MakerType.RATIO).withArrayProperty("negative").add(clue.value());
      case "negative-xv" -> marks(MakerType.XV).putArray("negative").add(5).add(10);
      case "global-entropy" -> groups(MakerType.BLOCK_GROUPS, digits.thirds(), clue);
      case "global-modular" -> groups(MakerType.BLOCK_GROUPS, digits.residues(3), clue);
      case "repeat" -> blockGroup(clue);
      case "thermometer" -> thermometer(own, false);
      case "slow-thermometer" -> thermometer(own, true);
      case "greater" -> thermometer(Cells.reversed(own), false);
      case "killer" -> {
        require(clue.values().isEmpty() || clue.value() > 0, clue);
        cage(MakerType.KILLER, own).put("value", clue.values().isEmpty() ? 0 : clue.value());
      }
      case "clone" ->
          IntStream.range(0, own.size())
              .forEach(
                  i ->
                      entry(MakerType.CLONE)
                          .withArrayProperty("groups")
                          .addArray()
                          .add(own.get(i))
                          .add(clue.others().get(i)));
      case "quadruple" -> quadruple(clue);
      case "exactly", "count", "candidates" -> lookAndSay(clue);
      case "extra-region" -> entry(MakerType.EXTRA_REGION, own).set("cells", array(own));
      case "whispers" ->
          line(entry(MakerType.WHISPERS, clue.value()).put("minDifference", clue.value()), own);
      case "entropic" -> line(groups(MakerType.GROUP_LINE, digits.thirds(), clue), own);
      case "modular" ->
          line(
              groups(
                  MakerType.GROUP_LINE,
                  digits.residues(clue.values().isEmpty() ? 3 : clue.value()),
                  clue),
              own);
      case "group-line" ->
          line(groups(MakerType.GROUP_LINE, clue.detail(SymbolGroups.class).sets(), clue), own);
      case "lockout" -> {
        require(clue.value() == grid.order() / 2, clue);
        line(entry(MakerType.LOCKOUT), own);
      }
      case "arrow" -> arrow(clue);
      case "little-killer" -> outside(MakerType.LITTLE_KILLER, clue, 1, -1);
      default ->
          addPlain(
              MakerType.ofKey(clue.kind().key()).orElseThrow(() -> cannotSay(clue.name(grid))),
              clue);
    }
  }

  private void addPlain(MakerType type, LatinClue clue) {
    Ints own = clue.cells();
    switch (type.layout) {
      case GLOBAL, OWN -> entry(type);
      case CELLS -> entry(type).withArrayProperty("cells").add(own.get(0));
      case EDGES -> {
        require(cells.shareSide(own), clue);
        marks(type)
            .withArrayProperty("clues")
            .addObject()
            .put("value", clue.value())
            .put("edge", places.edgeId(own));
      }
      case LINES ->
          line(
              apart(type, own),
              type == MakerType.REGION_SUM
                  ? Ints.of(
                      own.stream()
                          .filter(cell -> grid.regionOf(cell) != LatinGrid.NO_REGION)
                          .toArray())
                  : own);
      case SIDES -> outside(type, clue, 0);
    }
  }

  /** An entry with no line that touches this one, since SudokuMaker may join such lines. */
  private ObjectNode apart(MakerType type, Ints line) {
    for (int layer = 0; ; layer++) {
      ObjectNode entry = entry(type, layer);
      Set<Integer> used = new HashSet<>();
      entry
          .withArrayProperty("lines")
          .forEach(other -> other.forEach(cell -> used.add(cell.asInt())));
      if (line.stream().noneMatch(used::contains)) {
        return entry;
      }
    }
  }

  private ObjectNode marks(MakerType type) {
    ObjectNode entry = entry(type);
    entry.withArrayProperty("clues");
    entry.withArrayProperty("negative");
    return type == MakerType.XV ? entry : entry.put(MakerDots.overrideKey(type), true);
  }

  private static void line(ObjectNode entry, Ints line) {
    entry.withArrayProperty("lines").add(array(line));
  }

  private ObjectNode groups(MakerType type, List<Ints> sets, LatinClue clue) {
    require(!sets.contains(Ints.EMPTY), clue);
    return entry(type, sets).set("groups", JSON.valueToTree(digits.bits(sets)));
  }

  /** Of repeated clues, only one that wants some digits in each 2x2 block. */
  private void blockGroup(LatinClue clue) {
    LatinClue inner = clue.andInner().skip(1).findFirst().orElseThrow();
    require(
        inner.kind().key().equals("count")
            && !cells.block(0).isEmpty()
            && clue.describe(grid).equals("repeat (" + inner.describe(grid) + ")")
            && inner.cells().sorted().equals(cells.block(0)),
        clue);
    Quota quota = inner.detail(Quota.class);
    require(quota.least() == 1 && quota.most() >= 4, clue);
    entry(MakerType.BLOCK_GROUPS)
        .withArrayProperty("groups")
        .add(digits.bits(List.of(quota.symbols())).get(0));
  }

  private void thermometer(Ints line, boolean slow) {
    entry(MakerType.THERMOMETER, slow)
        .put("slow", slow)
        .withArrayProperty("thermometers")
        .add(array(line));
  }

  private ObjectNode cage(MakerType type, Ints members) {
    return entry(type).withArrayProperty("cages").addObject().set("cells", array(members));
  }

  private void quadruple(LatinClue clue) {
    OptionalInt corner =
        IntStream.range(0, places.corners())
            .filter(id -> places.corner(id).equals(clue.cells().sorted()))
            .findFirst();
    require(corner.isPresent(), clue);
    entry(MakerType.QUADRUPLE)
        .withArrayProperty("clues")
        .addObject()
        .put("corner", corner.orElseThrow())
        .set("digits", array(clue.values().map(grid.symbols()::number)));
  }

  private void lookAndSay(LatinClue clue) {
    Map<Integer, Integer> counts = new TreeMap<>();
    clue.values().stream()
        .forEach(symbol -> counts.merge(grid.symbols().number(symbol), 1, Integer::sum));
    if (clue.kind().key().equals("candidates")) {
      // The cell holds none of the other digits.
      grid.symbols().all().stream()
          .map(grid.symbols()::number)
          .forEach(digit -> counts.compute(digit, (key, listed) -> listed == null ? 0 : null));
    }
    if (clue.detail().isPresent()) {
      Quota quota = clue.detail(Quota.class);
      require(
          quota.least() == quota.most()
              && quota.symbols().size() == 1
              && ImportedGrid.distinct(clue.cells()).equals(clue.cells()),
          clue);
      counts.put(grid.symbols().number(quota.symbols().get(0)), quota.least());
    }
    var said = new StringBuilder();
    counts.forEach((digit, count) -> said.append(count).append(digit));
    require(said.length() == 2 * counts.size(), clue);
    if (!said.isEmpty()) {
      cage(MakerType.LOOK_AND_SAY, clue.cells()).put("value", said.toString());
    }
  }

  private void arrow(LatinClue clue) {
    Ints bulb = clue.others();
    require(bulb.equals(ImportedGrid.distinct(bulb).sorted()), clue);
    ArrayNode bulbs = entry(MakerType.ARROW).withArrayProperty("bulbsWithArrows");
    ObjectNode entry =
        shared.computeIfAbsent(
            List.of(bulb), key -> bulbs.addObject().set("bulbCells", array(bulb)));
    entry
        .withArrayProperty("arrows")
        .add(array(clue.cells()).insert(0, cells.nearest(bulb, clue.cells().get(0))));
  }

  private void outside(MakerType type, LatinClue clue, int... slopes) {
    require(clue.value() >= (type == MakerType.X_SUM ? 1 : 0), clue);
    require(type != MakerType.SANDWICH || clue.cells().size() == grid.order(), clue);
    for (int slope : slopes) {
      for (int id = 0; id < places.outerCells(); id++) {
        if (places.seen(id, slope).equals(clue.cells())) {
          ObjectNode entry =
              entry(type)
                  .withArrayProperty("clues")
                  .addObject()
                  .put("value", clue.value())
                  .put("outerCell", id);
          if (slope != 0) {
            entry.put("diagonal", slope);
          }
          return;
        }
      }
    }
    throw cannotSay(clue.name(grid));
  }
}
