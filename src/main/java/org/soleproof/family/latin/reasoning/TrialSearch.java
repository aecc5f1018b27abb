package org.soleproof.family.latin.reasoning;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.soleproof.stop.Deadline;

/**
 * Chains and trials: a candidate goes if supposing it leads to a conflict. What follows from it is
 * found by the other techniques alone, so nothing is supposed within a supposition.
 */
final class TrialSearch {
  /** A chain has at most so many links, of singles and plain clues. */
  private static final int LONGEST_CHAIN = 5;

  /** So many of one search's best finds are used before the next search. */
  private static final int FINDS_KEPT = 10;

  /** With further techniques a search is slow, so it ends at so many finds. */
  private static final int DEEP_FINDS = 4;

  /** Past this {@link PencilMarks#effort}, no person would go on, and nothing more is supposed. */
  private static final long MOST_EFFORT = 20_000_000;

  private static final LatinTechnique SHALLOW = LatinTechnique.CLUE;
  private static final List<LatinTechnique> LIMITS =
      List.of(
          SHALLOW, LatinTechnique.INNIES_OUTIES, LatinTechnique.SUBSET, LatinTechnique.CLUE_CASES);

  /** A refuted candidate, with the hardest technique that was allowed. */
  private record Lead(int cell, int symbol, LatinTechnique limit, int length) {
    LatinTechnique technique() {
      return limit == SHALLOW && length <= LONGEST_CHAIN
          ? LatinTechnique.CHAIN
          : LatinTechnique.TRIAL;
    }
  }

  /** A refuted candidate, and the sentences that refute it. */
  record Refuted(int cell, int symbol, Inference why, List<String> links) {}

  private final PencilMarks marks;
  private final StepWords words;
  private final int cells;
  private final boolean chainsOnly;
  private final Deque<Lead> leads = new ArrayDeque<>();
  private boolean hasTried;

  TrialSearch(PencilMarks marks, StepWords words, boolean chainsOnly) {
    this.marks = marks;
    this.words = words;
    this.chainsOnly = chainsOnly;
    cells = words.grid().cellCount();
  }

  /** No deducer may be waiting. */
  Optional<Refuted> next() {
    while (!leads.isEmpty()) {
      // The first trial sets the grade, so it waits for a fresh search that finds no chain.
      Optional<Refuted> found =
          follow(leads.remove())
              .filter(refuted -> hasTried || refuted.why().technique() == LatinTechnique.CHAIN);
      if (found.isPresent()) {
        return found;
      }
    }
    for (int i = 0; i < (chainsOnly ? 1 : LIMITS.size()) && leads.isEmpty(); i++) {
      leads.addAll(search(LIMITS.get(i)));
    }
    if (leads.isEmpty() || (chainsOnly && leads.element().technique() == LatinTechnique.TRIAL)) {
      return Optional.empty();
    }
    hasTried |= leads.element().technique() == LatinTechnique.TRIAL;
    return follow(leads.remove());
  }

  private Optional<Refuted> follow(Lead lead) {
    if ((marks.of(lead.cell()) >> lead.symbol() & 1) == 0
        || SmallSets.isSingle(marks.of(lead.cell()))) {
      return Optional.empty();
    }
    int start = marks.time();
    return marks.suppose(
        lead.cell(),
        lead.symbol(),
        lead.limit(),
        () ->
            marks
                .conflict()
                .map(
                    conflict -> {
                      var contradiction = new Contradiction(marks, start, cells);
                      List<String> links = contradiction.sentences(words);
                      LatinTechnique technique =
                          new Lead(lead.cell(), lead.symbol(), lead.limit(), contradiction.length())
                              .technique();
                      return new Refuted(
                          lead.cell(),
                          lead.symbol(),
                          new Inference(
                              technique,
                              contradiction.uses(),
                              SmallSets.ALL,
                              technique.word(),
                              before -> Contradiction.told(links)),
                          links);
                    }));
  }

  private List<Lead> search(LatinTechnique limit) {
    List<Lead> found = new ArrayList<>();
    int[] harmless = new int[cells];
    int start = marks.time();
    List<Integer> open =
        IntStream.range(0, cells)
            .filter(cell -> !SmallSets.isSingle(marks.of(cell)))
            .boxed()
            .sorted(Comparator.comparingInt(cell -> Integer.bitCount(marks.of(cell))))
            .toList();
    for (int cell : open) {
      for (int symbol : SmallSets.members(marks.of(cell)).toArray()) {
        Deadline.checkpoint();
        if ((harmless[cell] >> symbol & 1) == 0
            && marks.effort() < MOST_EFFORT
            && (limit == SHALLOW || found.size() < DEEP_FINDS)) {
          marks
              .suppose(cell, symbol, limit, () -> lengthOfConflict(start, harmless))
              .ifPresent(length -> found.add(new Lead(cell, symbol, limit, length)));
        }
      }
    }
    // A candidate is worth more the fewer its cell has.
    found.sort(
        Comparator.comparing(Lead::technique)
            .thenComparingInt(lead -> lead.length() + 2 * Integer.bitCount(marks.of(lead.cell()))));
    return found.subList(0, Math.min(FINDS_KEPT, found.size()));
  }

  /**
   * If there is no conflict, then none can follow from a cell's symbol that was placed on the way.
   */
  private OptionalInt lengthOfConflict(int start, int[] harmless) {
    if (marks.conflict().isPresent()) {
      return OptionalInt.of(new Contradiction(marks, start, cells).length());
    }
    for (int cell = 0; cell < cells; cell++) {
      harmless[cell] |= SmallSets.isSingle(marks.of(cell)) ? marks.of(cell) : 0;
    }
    return OptionalInt.empty();
  }
}
