package org.soleproof.family.latin.reasoning;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.soleproof.model.Ints;

/**
 * The candidates of every variable of the model, how each was lost, and which deducers have yet to
 * see that. The cells come first, with a bit for each symbol; helpers have bits for false and true.
 */
final class PencilMarks {
  record Loss(int variable, int before, int after, Inference why) {}

  private final int[] marks;
  private final List<Deducer> deducers;
  private final int[][] watchers;
  private final boolean[] waiting;
  private final Map<LatinTechnique, Deque<Integer>> queues = new EnumMap<>(LatinTechnique.class);
  private final List<Deque<Integer>> agenda;
  private final List<Loss> trail = new ArrayList<>();
  private LatinTechnique hardest = LatinTechnique.TRIAL;
  private @Nullable Inference conflict;
  private long effort;

  PencilMarks(int[] marks, List<Deducer> unsorted) {
    this.marks = marks.clone();
    deducers = unsorted.stream().sorted(Comparator.comparing(Deducer::technique)).toList();
    waiting = new boolean[deducers.size()];
    deducers.forEach(deducer -> queues.putIfAbsent(deducer.technique(), new ArrayDeque<>()));
    agenda = List.copyOf(queues.values());
    List<Ints.Builder> lists = Stream.generate(Ints.Builder::new).limit(marks.length).toList();
    for (int i = 0; i < deducers.size(); i++) {
      for (int variable : deducers.get(i).watched().toArray()) {
        lists.get(variable).addUnlessLast(i);
      }
      wake(i);
    }
    watchers = lists.stream().map(Ints.Builder::toArray).toArray(int[][]::new);
  }

  int of(int variable) {
    return marks[variable];
  }

  int[] of(Ints variables) {
    int[] own = new int[variables.size()];
    for (int i = 0; i < own.length; i++) {
      own[i] = marks[variables.get(i)];
    }
    return own;
  }

  /** All marks as they were when the trail was this long. */
  int[] at(int time) {
    int[] earlier = marks.clone();
    for (int i = trail.size() - 1; i >= time; i--) {
      earlier[trail.get(i).variable()] = trail.get(i).before();
    }
    return earlier;
  }

  int time() {
    return trail.size();
  }

  /** The work that all suppositions have taken, in a measure that is the same on every machine. */
  long effort() {
    return effort;
  }

  void addEffort(long extra) {
    effort += extra;
  }

  Loss loss(int time) {
    return trail.get(time);
  }

  /** What could not be met. If a variable has lost its last candidate, that is the last loss. */
  Optional<Inference> conflict() {
    return Optional.ofNullable(conflict);
  }

  void fail(Inference why) {
    conflict = conflict == null ? why : conflict;
  }

  void remove(int variable, int candidates, Inference why) {
    int before = marks[variable];
    int after = before & ~candidates;
    if (after == before || conflict != null) {
      return;
    }
    marks[variable] = after;
    trail.add(new Loss(variable, before, after, why));
    if (after == 0) {
      conflict = why;
    }
    for (int watcher : watchers[variable]) {
      LatinTechnique technique = deducers.get(watcher).technique();
      if (technique.isAfter(hardest)) {
        break;
      }
      if (technique != LatinTechnique.NAKED_SINGLE || SmallSets.isSingle(after)) {
        wake(watcher);
      }
    }
  }

  private void wake(int deducer) {
    if (!waiting[deducer]) {
      waiting[deducer] = true;
      Objects.requireNonNull(queues.get(deducers.get(deducer).technique())).add(deducer);
    }
  }

  /**
   * Takes the easiest deducer that has something new to look at. After a conflict there is none.
   */
  @Nullable Deducer next() {
    for (int i = 0; i < agenda.size() && conflict == null; i++) {
      Integer deducer = agenda.get(i).poll();
      if (deducer != null) {
        waiting[deducer] = false;
        return deducers.get(deducer);
      }
    }
    return null;
  }

  /**
   * Supposes that a cell holds a symbol, follows that up with techniques up to the given one, and
   * takes it all back once the result has been read. No deducer may be waiting.
   */
  <T> T suppose(int cell, int symbol, LatinTechnique limit, Supplier<T> reading) {
    int start = time();
    hardest = limit;
    remove(
        cell, ~(1 << symbol), new Inference(LatinTechnique.TRIAL, Ints.EMPTY, 0, "", before -> ""));
    for (Deducer deducer = next(); deducer != null; deducer = next()) {
      effort += deducer.technique().effort();
      deducer.action().accept(this);
    }
    T result = reading.get();
    for (Deque<Integer> queue : agenda) {
      while (!queue.isEmpty()) {
        waiting[queue.remove()] = false;
      }
    }
    while (time() > start) {
      Loss loss = trail.remove(time() - 1);
      marks[loss.variable()] = loss.before();
    }
    conflict = null;
    hardest = LatinTechnique.TRIAL;
    return result;
  }

  /** The house or clue behind an inference, which for a definition is what decided its helper. */
  String sourceOf(Inference why, int time, int cells) {
    Inference cause = why;
    for (int i = time - 1; i >= 0 && cause.source().isEmpty(); i--) {
      Loss loss = trail.get(i);
      if (loss.variable() >= cells
          && cause.reads().stream().anyMatch(read -> read == loss.variable())) {
        cause = loss.why();
      }
    }
    return cause.source().isEmpty() ? "the clues" : cause.source();
  }
}
