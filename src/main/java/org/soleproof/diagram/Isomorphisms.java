package org.soleproof.diagram;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.model.Ints;

/**
 * Finds maps from one diagram onto another by individualisation and refinement. In the first
 * diagram, the nodes of a <em>base</em> are singled out in turn until all colours differ; the
 * search tries to do likewise in the second. Every map returned has been checked line by line.
 */
public final class Isomorphisms {
  private final Diagram from;
  private final Set<Ints> targetLines;
  private final Run run;
  private final List<Colouring> path = new ArrayList<>();
  private final List<Integer> base = new ArrayList<>();

  Isomorphisms(Diagram from, Ints pinned, Diagram to, Run run) throws Stopped {
    this.from = from;
    this.targetLines = new HashSet<>(to.lines());
    this.run = run;
    Colouring colouring = Colouring.of(from, pinned);
    path.add(colouring);
    for (var node = colouring.commonest(); node.isPresent(); node = colouring.commonest()) {
      run.checkpoint();
      base.add(node.getAsInt());
      colouring = colouring.singling(node.getAsInt());
      path.add(colouring);
    }
  }

  /** For each node of the first diagram its image in the second, if the two are alike. */
  public static Optional<int[]> find(Diagram from, Diagram to, Run run) throws Stopped {
    if (from.size() != to.size() || from.lines().size() != to.lines().size()) {
      return Optional.empty();
    }
    return new Isomorphisms(from, Ints.EMPTY, to, run)
        .extend(0, Colouring.of(to, Ints.EMPTY), List.of());
  }

  List<Integer> base() {
    return base;
  }

  /** The first diagram's colours when so many nodes of the base have been singled out. */
  Colouring colouring(int level) {
    return path.get(level);
  }

  /**
   * A map that takes {@link #colouring} of this level to the target.
   *
   * @param known automorphisms of the second diagram, which spare trying a dead end's images
   */
  Optional<int[]> extend(int level, Colouring target, List<int[]> known) throws Stopped {
    run.checkpoint();
    Colouring source = path.get(level);
    if (source.fingerprint() != target.fingerprint()) {
      return Optional.empty();
    }
    Optional<int[]> map = source.pairWith(target).filter(this::keepsLines);
    if (map.isPresent() || level == base.size()) {
      return map;
    }
    List<int[]> usable = known.stream().filter(target::isKeptBy).toList();
    var tried = new BitSet();
    for (int node = 0; node < from.size() && map.isEmpty(); node++) {
      if (target.at(node) == source.at(base.get(level)) && !tried.get(node)) {
        map = extend(level + 1, target.singling(node), usable);
        tried.or(orbit(node, usable));
      }
    }
    return map;
  }

  private boolean keepsLines(int[] image) {
    for (Ints line : from.lines()) {
      if (!targetLines.contains(line.map(node -> image[node]).sorted())) {
        return false;
      }
    }
    return true;
  }

  static BitSet orbit(int start, List<int[]> generators) {
    var orbit = new BitSet();
    orbit.set(start);
    Deque<Integer> waiting = new ArrayDeque<>(List.of(start));
    while (!waiting.isEmpty()) {
      int node = waiting.remove();
      for (int[] generator : generators) {
        if (!orbit.get(generator[node])) {
          orbit.set(generator[node]);
          waiting.add(generator[node]);
        }
      }
    }
    return orbit;
  }
}
