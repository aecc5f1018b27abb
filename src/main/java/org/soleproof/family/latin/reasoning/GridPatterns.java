package org.soleproof.family.latin.reasoning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.model.Ints;

/** Fish and wings, which span several houses. */
record GridPatterns(Sight sight, StepWords words) {
  private static final List<String> FISH = List.of("an X-wing", "a swordfish", "a jellyfish");

  List<Deducer> all() {
    LatinGrid grid = words.grid();
    List<Deducer> all = new ArrayList<>();
    Ints cells = Ints.of(IntStream.range(0, sight.cells()).toArray());
    for (int square = 0;
        square < grid.squares() && grid.rowRule() && !grid.symbols().hasRepeats();
        square++) {
      int start = square * grid.area();
      List<Ints> rows =
          grid.cells().seenFrom(2).stream().map(line -> line.map(cell -> start + cell)).toList();
      List<Ints> columns =
          grid.cells().seenFrom(0).stream().map(line -> line.map(cell -> start + cell)).toList();
      for (int size = 2; size < 2 + FISH.size(); size++) {
        int lines = size;
        all.add(
            new Deducer(
                LatinTechnique.FISH, cells, marks -> fish(marks, rows, lines, "rows", "columns")));
        all.add(
            new Deducer(
                LatinTechnique.FISH,
                cells,
                marks -> fish(marks, columns, lines, "columns", "rows")));
      }
    }
    all.add(new Deducer(LatinTechnique.WING, cells, this::wing));
    return all;
  }

  private void fish(PencilMarks marks, List<Ints> lines, int size, String along, String across) {
    int symbols = words.grid().symbols().count();
    List<int[]> places =
        lines.stream().map(line -> UnitPatterns.places(marks.of(line), symbols)).toList();
    for (int symbol = 0; symbol < symbols; symbol++) {
      int own = symbol;
      int held = 1 << symbol;
      int[] sets = places.stream().mapToInt(line -> line[own]).toArray();
      int base = SmallSets.confined(sets, size);
      if (base != 0) {
        int cover = SmallSets.union(sets, base);
        Ints corners =
            Ints.of(
                SmallSets.members(base)
                    .flatMap(i -> SmallSets.pick(lines.get(i), sets[i]).stream())
                    .toArray());
        var why =
            new Inference(
                LatinTechnique.FISH,
                corners,
                held,
                FISH.get(size - 2),
                before ->
                    "in "
                        + along
                        + " "
                        + numbers(base)
                        + ", "
                        + words.symbols(held, "or")
                        + " fits only in "
                        + across
                        + " "
                        + numbers(cover)
                        + " ("
                        + FISH.get(size - 2)
                        + ")");
        SmallSets.members(SmallSets.below(lines.size()) & ~base)
            .flatMap(i -> SmallSets.pick(lines.get(i), cover).stream())
            .forEach(cell -> marks.remove(cell, held, why));
        return;
      }
    }
  }

  private static String numbers(int lines) {
    return StepWords.listed(
        SmallSets.members(lines).mapToObj(i -> Integer.toString(i + 1)).toList(), "and");
  }

  /** A pivot sees two cells of two candidates each, and the three cells have three between them. */
  private void wing(PencilMarks marks) {
    int start = marks.time();
    for (int pivot = 0; pivot < sight.cells(); pivot++) {
      int own = marks.of(pivot);
      if (Integer.bitCount(own) != 2 && Integer.bitCount(own) != 3) {
        continue;
      }
      int[] tips =
          Arrays.stream(sight.peersOf(pivot))
              .filter(cell -> Integer.bitCount(marks.of(cell)) == 2)
              .toArray();
      for (int i = 0; i < tips.length; i++) {
        for (int j = 0; j < i; j++) {
          int shared = marks.of(tips[i]) & marks.of(tips[j]);
          if (SmallSets.isSingle(shared)
              && (own | shared) == (marks.of(tips[i]) | marks.of(tips[j]))) {
            clearWing(marks, Ints.of(tips[j], tips[i], pivot), shared);
            if (marks.time() > start) {
              return;
            }
          }
        }
      }
    }
  }

  /** The pivot is the last of the cells. */
  private void clearWing(PencilMarks marks, Ints cells, int shared) {
    int pivot = cells.get(2);
    boolean withPivot = (marks.of(pivot) & shared) != 0;
    int holders = SmallSets.below(withPivot ? 3 : 2);
    String name = withPivot ? "an XYZ-wing" : "an XY-wing";
    var why =
        new Inference(
            LatinTechnique.WING,
            cells,
            SmallSets.ALL,
            name,
            before ->
                "whether "
                    + words.cell(pivot)
                    + " is "
                    + words.symbols(before[pivot], "or")
                    + ", one of "
                    + words.cells(SmallSets.pick(cells, holders), "and")
                    + " is "
                    + words.symbols(shared, "or")
                    + " ("
                    + name
                    + ")");
    sight.seeing(cells, holders).stream().forEach(cell -> marks.remove(cell, shared, why));
  }
}
