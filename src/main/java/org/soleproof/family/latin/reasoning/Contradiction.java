package org.soleproof.family.latin.reasoning;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.soleproof.model.Ints;

/**
 * Those consequences of a supposition that its conflict rests on. It reads the marks as they are.
 */
final class Contradiction {
  private static final int MOST_LINKS_TOLD = 12;

  /** One deduction, with those of its losses that matter. A naked single needs none to be told. */
  private record Link(Inference why, int time, List<PencilMarks.Loss> losses) {}

  private final PencilMarks marks;
  private final int cells;
  private final Inference conflict;
  private final boolean emptied;
  private final List<Link> links = new ArrayList<>();

  /** {@code start} is the time of the supposition. */
  Contradiction(PencilMarks marks, int start, int cells) {
    this.marks = marks;
    this.cells = cells;
    conflict = marks.conflict().orElseThrow();
    PencilMarks.Loss last = marks.loss(marks.time() - 1);
    emptied = last.after() == 0;
    Map<Integer, Integer> needed = new HashMap<>();
    need(
        needed,
        emptied ? Ints.of(last.variable()) : conflict.reads(),
        emptied ? SmallSets.ALL : conflict.focus());
    List<Link> all = new ArrayList<>();
    for (int end = marks.time(), from = end; end > start + 1; end = from) {
      Inference why = marks.loss(end - 1).why();
      List<PencilMarks.Loss> losses = new ArrayList<>();
      for (; from > start + 1 && marks.loss(from - 1).why().equals(why); from--) {
        PencilMarks.Loss loss = marks.loss(from - 1);
        if ((loss.before() & ~loss.after() & needed.getOrDefault(loss.variable(), 0)) != 0) {
          losses.add(0, loss);
        }
      }
      if (!losses.isEmpty()) {
        need(needed, why.reads(), why.focus());
        all.add(new Link(why, from, losses));
      }
    }
    Collections.reverse(all);
    keepTold(all, marks.loss(start).variable());
  }

  private static void need(Map<Integer, Integer> needed, Ints variables, int candidates) {
    for (int i = 0; i < variables.size(); i++) {
      needed.merge(variables.get(i), candidates, (a, b) -> a | b);
    }
  }

  /** Drops what concerns only helpers, and the naked singles that an earlier link has placed. */
  private void keepTold(List<Link> all, int supposed) {
    Set<Integer> placed = new HashSet<>(Set.of(supposed));
    for (Link link : all) {
      List<PencilMarks.Loss> losses =
          link.losses().stream().filter(loss -> loss.variable() < cells).toList();
      if (link.why().technique() == LatinTechnique.NAKED_SINGLE) {
        if (placed.add(link.why().reads().get(0))) {
          links.add(link);
        }
      } else if (!losses.isEmpty()) {
        losses.stream()
            .filter(loss -> SmallSets.isSingle(loss.after()))
            .forEach(loss -> placed.add(loss.variable()));
        links.add(new Link(link.why(), link.time(), losses));
      }
    }
  }

  int length() {
    return links.size();
  }

  /** The cells that change on the way, and those where it ends. */
  Ints uses() {
    return Ints.of(
        IntStream.concat(
                links.stream()
                    .flatMapToInt(
                        link ->
                            link.why().technique() == LatinTechnique.NAKED_SINGLE
                                ? link.why().reads().stream()
                                : link.losses().stream().mapToInt(PencilMarks.Loss::variable)),
                emptied
                    ? IntStream.of(marks.loss(marks.time() - 1).variable())
                    : conflict.reads().stream())
            .filter(cell -> cell < cells)
            .distinct()
            .toArray());
  }

  /** Each link, and then the conflict. */
  List<String> sentences(StepWords words) {
    List<String> sentences = new ArrayList<>();
    for (Link link : links) {
      Inference why = link.why();
      sentences.add(
          why.technique() == LatinTechnique.NAKED_SINGLE
              ? words.cell(why.reads().get(0))
                  + " is "
                  + words.symbols(
                      link.losses().get(0).before() & ~link.losses().get(0).after(), "or")
              : words.outcome(link.losses())
                  + " ("
                  + marks.sourceOf(why, link.time(), cells)
                  + ")");
    }
    int last = marks.loss(marks.time() - 1).variable();
    if (emptied && last < cells) {
      sentences.add(words.cell(last) + " has no candidate left");
    } else {
      sentences.add(
          conflict.technique() == LatinTechnique.HIDDEN_SINGLE
              ? conflict.reason().apply(marks.at(marks.time()))
              : marks.sourceOf(conflict, marks.time(), cells) + " cannot be met");
    }
    return sentences;
  }

  /** The sentences as one, which leaves out the middle of a long trial. */
  static String told(List<String> sentences) {
    int links = sentences.size() - 1;
    int told = links <= MOST_LINKS_TOLD ? links : MOST_LINKS_TOLD / 2;
    return "if it were, then "
        + sentences.stream().limit(told).map(link -> link + "; then ").collect(Collectors.joining())
        + (told < links ? "after " + (links - told) + " more deductions, " : "")
        + sentences.get(links);
  }
}
