package org.soleproof.family.latin.reasoning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.soleproof.model.Ints;
import org.soleproof.stop.Deadline;

/** Makes the deducers that find what one clue, or one sum, implies. */
final class ClueDeducers {
  /** A clue with more cells or parts is taken part by part. */
  private static final int MOST_CELLS = 20;

  private static final int MOST_PARTS = 200;

  private static final int MOST_COMBINATIONS_NAMED = 6;
  private static final int REMEMBERED = 512;

  /** The cells outside a clue that see these of its cells, and no others. */
  private record Onlookers(Ints seen, Ints cells) {}

  private final Sight sight;
  private final StepWords words;
  private final int[] scratch;
  private final List<Deducer> deducers = new ArrayList<>();

  ClueDeducers(Sight sight, StepWords words, int variables) {
    this.sight = sight;
    this.words = words;
    scratch = new int[variables];
  }

  List<Deducer> all() {
    return deducers;
  }

  boolean isSmall(List<MarkFilter> parts) {
    return parts.size() <= MOST_PARTS && cellsOf(MarkFilter.scopeOf(parts)).size() <= MOST_CELLS;
  }

  private Ints cellsOf(Ints scope) {
    return Ints.of(scope.stream().filter(cell -> cell < sight.cells()).distinct().toArray());
  }

  /** Adds all that can be drawn from a clue, or from a part of a large one. */
  void addClue(String name, MarkFilter clue) {
    Deadline.checkpoint();
    Ints cells = cellsOf(clue.scope());
    if (clue instanceof SumFilter sum && sum.isExact() && cells.size() > 1) {
      addNarrowing(
          LatinTechnique.COMBINATIONS, name, sum, before -> name + " " + combinations(sum, before));
    } else {
      addNarrowing(LatinTechnique.CLUE, name, clue, before -> name + " allows nothing else");
    }
    if (cells.size() > 1 && cells.size() <= MOST_CELLS && !name.isEmpty()) {
      addLocking(LatinTechnique.CLUE_LOCKED, name, "", clue);
      if (!clue.isExact() && (cells.size() > 2 || clue.isCostly())) {
        var cases = new CaseFilter(clue, sight);
        addNarrowing(
            LatinTechnique.CLUE_CASES,
            name,
            cases,
            before ->
                "no way to fill "
                    + name
                    + " has anything else, if cells that see each other differ");
        addLocking(LatinTechnique.CLUE_CASES, name, "", cases);
      }
    }
  }

  /** Adds a sum that follows from others, by the argument. */
  void addDerived(String name, String argument, SumFilter sum) {
    addNarrowing(LatinTechnique.INNIES_OUTIES, name, sum, before -> argument);
    if (sum.isExact() && sum.scope().size() > 1) {
      addLocking(LatinTechnique.CLUE_LOCKED, name, argument + "; ", sum);
    }
  }

  private String combinations(SumFilter sum, int[] marks) {
    Ints sets = sum.combinations(marks);
    return sets.size() > MOST_COMBINATIONS_NAMED
        ? "has " + sets.size() + " combinations left, and none allows more"
        : "can only hold "
            + StepWords.listed(
                sets.stream().mapToObj(set -> String.join("+", words.names(set))).sorted().toList(),
                "or");
  }

  private void addNarrowing(
      LatinTechnique technique, String name, MarkFilter filter, Function<int[], String> reason) {
    Ints scope = filter.scope();
    var why = new Inference(technique, scope, SmallSets.ALL, name, reason);
    var broken = new Inference(technique, scope, SmallSets.ALL, name, before -> "");
    UnaryOperator<int[]> narrowing =
        own -> {
          MarkFilter.restore(scratch, scope, own);
          return filter.narrow(scratch)
              ? MarkFilter.save(scratch, scope)
              : new int[scope.size() + 1];
        };
    UnaryOperator<int[]> kept = filter.isCostly() ? remembered(narrowing) : narrowing;
    deducers.add(
        new Deducer(
            technique,
            scope,
            marks -> {
              int[] after = charged(kept, filter, marks);
              if (after.length != scope.size()) {
                marks.fail(broken);
                return;
              }
              for (int i = 0; i < after.length; i++) {
                marks.remove(scope.get(i), ~after[i], why);
              }
            }));
  }

  /** A symbol that some of a clue's cells must hold goes from the cells that see them all. */
  private void addLocking(
      LatinTechnique technique, String name, String preface, MarkFilter filter) {
    Ints scope = filter.scope();
    List<Onlookers> groups = onlookers(cellsOf(scope));
    UnaryOperator<int[]> needs =
        remembered(
            own -> groups.stream().mapToInt(group -> needed(filter, own, group.seen())).toArray());
    deducers.add(
        new Deducer(
            technique,
            scope,
            marks -> {
              int[] needed = charged(needs, filter, marks);
              for (int i = 0; i < needed.length; i++) {
                int held = needed[i];
                Onlookers group = groups.get(i);
                if (held != 0) {
                  var why =
                      new Inference(
                          technique,
                          scope,
                          SmallSets.ALL,
                          name,
                          before ->
                              preface
                                  + name
                                  + " must have "
                                  + words.symbols(held, "and")
                                  + " among "
                                  + words.cells(
                                      Ints.of(
                                          group.seen().stream()
                                              .filter(cell -> (before[cell] & held) != 0)
                                              .toArray()),
                                      "and"));
                  for (int j = 0; j < group.cells().size(); j++) {
                    marks.remove(group.cells().get(j), held, why);
                  }
                }
              }
            }));
  }

  private List<Onlookers> onlookers(Ints cells) {
    Map<Integer, Integer> seenBy = new TreeMap<>();
    for (int i = 0; i < cells.size(); i++) {
      for (int peer : sight.peersOf(cells.get(i))) {
        seenBy.merge(peer, 1 << i, (a, b) -> a | b);
      }
    }
    cells.stream().forEach(seenBy::remove);
    return seenBy.values().stream()
        .filter(seen -> !SmallSets.isSingle(seen))
        .distinct()
        .sorted(Comparator.comparingInt(Integer::bitCount))
        .map(
            seen ->
                new Onlookers(
                    SmallSets.pick(cells, seen),
                    Ints.of(
                        sight.seeing(cells, seen).stream().filter(seenBy::containsKey).toArray())))
        .toList();
  }

  /** The symbols without which these cells cannot meet the clue, other than those they show. */
  private int needed(MarkFilter filter, int[] own, Ints cells) {
    MarkFilter.restore(scratch, filter.scope(), own);
    int once = 0;
    int twice = 0;
    int placed = 0;
    for (int candidates : MarkFilter.save(scratch, cells)) {
      twice |= once & candidates;
      once |= candidates;
      placed |= SmallSets.isSingle(candidates) ? candidates : 0;
    }
    int needed = 0;
    for (int left = twice & ~placed; left != 0; left &= left - 1) {
      int symbol = Integer.lowestOneBit(left);
      MarkFilter.restore(scratch, filter.scope(), own);
      for (int i = 0; i < cells.size(); i++) {
        scratch[cells.get(i)] &= ~symbol;
      }
      needed |= filter.allows(scratch) ? 0 : symbol;
    }
    return needed;
  }

  private static int[] charged(UnaryOperator<int[]> work, MarkFilter filter, PencilMarks marks) {
    long before = filter.extraEffort();
    int[] result = work.apply(marks.of(filter.scope()));
    marks.addEffort(filter.extraEffort() - before);
    return result;
  }

  /** Trials meet the same marks on a clue again and again. A new result displaces an old one. */
  private static UnaryOperator<int[]> remembered(UnaryOperator<int[]> work) {
    int[][] questions = new int[REMEMBERED][];
    int[][] answers = new int[REMEMBERED][];
    return marks -> {
      int slot = (Ints.of(marks).hashCode() >>> Short.SIZE) % REMEMBERED;
      if (!Arrays.equals(questions[slot], marks)) {
        Deadline.checkpoint();
        answers[slot] = work.apply(marks);
        questions[slot] = marks;
      }
      return answers[slot];
    };
  }
}
