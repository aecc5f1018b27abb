package org.soleproof.family.latin.reasoning;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import org.soleproof.model.Ints;

/**
 * Singles, locked candidates and subsets in cells that all differ. They must hold every candidate
 * that they have once they have no more candidates than cells, which in a sudoku's house is always.
 */
final class UnitPatterns {
  private static final int LARGEST_SUBSET = 4;

  private final String name;
  private final Ints cells;
  private final Sight sight;
  private final StepWords words;
  private final int symbols;

  private UnitPatterns(Sight.Unit unit, Sight sight, StepWords words) {
    name = unit.name();
    cells = unit.cells();
    this.sight = sight;
    this.words = words;
    symbols = words.grid().symbols().count();
  }

  static List<Deducer> all(Sight sight, StepWords words) {
    List<Deducer> all = new ArrayList<>();
    for (int cell = 0; cell < sight.cells(); cell++) {
      all.add(placing(cell, sight));
    }
    for (Sight.Unit unit : sight.units()) {
      Ints cells = unit.cells();
      var own = new UnitPatterns(unit, sight, words);
      if (cells.size() > Math.min(2, own.symbols - 1) && cells.size() <= own.symbols) {
        all.add(new Deducer(LatinTechnique.HIDDEN_SINGLE, cells, own::hiddenSingle));
        all.add(new Deducer(LatinTechnique.LOCKED, cells, own::locked));
        all.add(new Deducer(LatinTechnique.PAIR, cells, marks -> own.subset(marks, 2, 2)));
        all.add(
            new Deducer(
                LatinTechnique.SUBSET, cells, marks -> own.subset(marks, 3, LARGEST_SUBSET)));
      }
    }
    return all;
  }

  /** Takes a cell's last candidate from the cells that see it. */
  static Deducer placing(int cell, Sight sight) {
    int[] peers = sight.peersOf(cell);
    var why =
        new Inference(
            LatinTechnique.NAKED_SINGLE,
            Ints.of(cell),
            SmallSets.ALL,
            "its last candidate",
            before -> "it has no other candidate");
    return new Deducer(
        LatinTechnique.NAKED_SINGLE,
        Ints.of(cell),
        marks -> {
          int symbol = marks.of(cell);
          if (SmallSets.isSingle(symbol)) {
            for (int peer : peers) {
              marks.remove(peer, symbol, why);
            }
          }
        });
  }

  private boolean isHouse() {
    return cells.size() == symbols;
  }

  /** That a smaller unit must hold a symbol rests on all its candidates. */
  private Inference mustHold(LatinTechnique technique, int held, Supplier<String> reason) {
    return new Inference(
        technique,
        cells,
        isHouse() ? held : SmallSets.ALL,
        name,
        before ->
            reason.get()
                + (isHouse() ? "" : ", whose cells have only as many candidates as they need"));
  }

  private void hiddenSingle(PencilMarks marks) {
    int once = 0;
    int twice = 0;
    int placed = 0;
    for (int i = 0; i < cells.size(); i++) {
      int own = marks.of(cells.get(i));
      twice |= once & own;
      once |= own;
      placed |= SmallSets.isSingle(own) ? own : 0;
    }
    int lone = Integer.lowestOneBit(once & ~twice & ~placed);
    if (Integer.bitCount(once) < cells.size()) {
      int missing = isHouse() ? Integer.lowestOneBit(~once) : SmallSets.ALL;
      marks.fail(
          new Inference(
              LatinTechnique.HIDDEN_SINGLE,
              cells,
              missing,
              name,
              before ->
                  name
                      + (isHouse()
                          ? " has no place for " + words.symbols(missing, "or")
                          : " has too few candidates")));
    } else if (Integer.bitCount(once) == cells.size() && lone != 0) {
      int index = 0;
      while ((marks.of(cells.get(index)) & lone) == 0) {
        index++;
      }
      marks.remove(
          cells.get(index),
          ~lone,
          mustHold(
              LatinTechnique.HIDDEN_SINGLE,
              lone,
              () -> "it is the only place for " + words.symbols(lone, "or") + " in " + name));
    }
  }

  /** By symbol, the indexes of the cells that may hold it; none if some symbol may be left out. */
  static int[] places(int[] candidates, int symbols) {
    int[] places = new int[symbols];
    if (Integer.bitCount(SmallSets.union(candidates, SmallSets.below(candidates.length)))
        == candidates.length) {
      for (int i = 0; i < candidates.length; i++) {
        for (int left = candidates[i]; left != 0; left &= left - 1) {
          places[SmallSets.first(left)] |= 1 << i;
        }
      }
    }
    return places;
  }

  private void locked(PencilMarks marks) {
    int[] places = places(marks.of(cells), symbols);
    for (int symbol = 0; symbol < symbols; symbol++) {
      int own = places[symbol];
      int held = 1 << symbol;
      if (Integer.bitCount(own) > 1) {
        BitSet seeing = sight.seeing(cells, own);
        Inference why = null;
        for (int cell = seeing.nextSetBit(0); cell >= 0; cell = seeing.nextSetBit(cell + 1)) {
          if ((marks.of(cell) & held) != 0) {
            why =
                why != null
                    ? why
                    : mustHold(
                        LatinTechnique.LOCKED,
                        held,
                        () ->
                            words.cells(SmallSets.pick(cells, own), "and")
                                + " are the only places for "
                                + words.symbols(held, "or")
                                + " in "
                                + name);
            marks.remove(cell, held, why);
          }
        }
      }
    }
  }

  private void subset(PencilMarks marks, int least, int most) {
    int[] candidates = marks.of(cells);
    int[] places = places(candidates, symbols);
    for (int size = least; size <= most; size++) {
      LatinTechnique technique = size == 2 ? LatinTechnique.PAIR : LatinTechnique.SUBSET;
      int naked = SmallSets.confined(candidates, size);
      if (naked != 0) {
        int held = SmallSets.union(candidates, naked);
        Ints members = SmallSets.pick(cells, naked);
        var why =
            new Inference(
                technique,
                members,
                SmallSets.ALL,
                name,
                before ->
                    "in "
                        + name
                        + ", "
                        + words.cells(members, "and")
                        + " use up "
                        + words.symbols(held, "and"));
        SmallSets.members(SmallSets.below(cells.size()) & ~naked)
            .forEach(i -> marks.remove(cells.get(i), held, why));
        return;
      }
      int hidden = SmallSets.confined(places, size);
      if (hidden != 0) {
        Ints members = SmallSets.pick(cells, SmallSets.union(places, hidden));
        Inference why =
            mustHold(
                technique,
                hidden,
                () ->
                    words.cells(members, "and")
                        + " are the only places for "
                        + words.symbols(hidden, "and")
                        + " in "
                        + name);
        members.stream().forEach(cell -> marks.remove(cell, ~hidden, why));
        return;
      }
    }
  }
}
