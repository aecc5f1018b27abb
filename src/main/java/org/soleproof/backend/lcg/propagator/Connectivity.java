package org.soleproof.backend.lcg.propagator;

import java.util.Arrays;
import org.soleproof.backend.lcg.core.Blame;
import org.soleproof.backend.lcg.core.CandidateTrail;
import org.soleproof.backend.lcg.core.Literals;
import org.soleproof.backend.lcg.core.Propagator;

/**
 * The vertices that are present form one component. A depth-first search from one of them excludes
 * those that it cannot reach, and requires each cut vertex between two that are present.
 *
 * <p>An edge that may be absent is a node between its ends, which does not count as a vertex.
 */
public final class Connectivity extends Propagator {
  private static final int NONE = -1;

  // The marks of an explanation: the two sides, and the absent nodes at which the first ends.
  private static final int NEAR = 1;
  private static final int FAR = 2;
  private static final int BORDER = 3;

  /** By node, the literal that it is present. The vertices come first. */
  private final long[] literals;

  private final int vertices;
  private final int[][] neighbours;

  /** By node, when the search reached it, from 1; or the side of a cut that it lies on. */
  private final int[] marks;

  private final int[] lowest;
  private final int[] next;
  private final int[] stack;
  private final int[] required;

  /** By node, whether it or one below it in the search tree is a vertex that is present. */
  private final boolean[] needed;

  public Connectivity(long[] literals, int vertices, int[][] neighbours) {
    super(Literals.variables(literals), Cost.HIGH);
    this.literals = literals;
    this.vertices = vertices;
    this.neighbours = neighbours;
    marks = new int[literals.length];
    lowest = new int[literals.length];
    next = new int[literals.length];
    stack = new int[literals.length];
    required = new int[literals.length];
    needed = new boolean[literals.length];
  }

  /** An edge that comes in changes nothing. */
  @Override
  protected int trigger(int place) {
    return place < vertices ? 0 : Literals.values(literals[place]);
  }

  private boolean isPresent(int node, int[] candidates) {
    return node < vertices && Literals.isTrue(literals[node], candidates);
  }

  /** The detail is a vertex that is cut off, or the complement of a node that is required. */
  @Override
  protected boolean propagate(CandidateTrail trail) {
    int[] candidates = trail.candidates;
    int root = 0;
    while (root < vertices && !isPresent(root, candidates)) {
      root++;
    }
    if (root == vertices) {
      return true;
    }
    int cuts = search(root, candidates);
    for (int vertex = 0; vertex < vertices; vertex++) {
      if (marks[vertex] == 0 && isPresent(vertex, candidates)) {
        return fail(trail, vertex);
      }
    }
    for (int vertex = 0; vertex < vertices; vertex++) {
      if (marks[vertex] == 0
          && !remove(trail, variables[vertex], Literals.values(literals[vertex]), vertex)) {
        return false;
      }
    }
    for (int i = 0; i < cuts; i++) {
      int node = required[i];
      if (!remove(trail, variables[node], ~Literals.values(literals[node]), ~node)) {
        return false;
      }
    }
    return true;
  }

  /** Marks all that can be reached, lists the open cut nodes and counts them. */
  private int search(int root, int[] candidates) {
    Arrays.fill(marks, 0);
    Arrays.fill(next, 0);
    int time = 0;
    int cuts = 0;
    int top = 0;
    stack[0] = root;
    marks[root] = lowest[root] = ++time;
    while (top >= 0) {
      int node = stack[top];
      if (next[node] < neighbours[node].length) {
        int other = neighbours[node][next[node]++];
        if (marks[other] != 0) {
          lowest[node] = Math.min(lowest[node], marks[other]);
        } else if (!Literals.isFalse(literals[other], candidates)) {
          marks[other] = lowest[other] = ++time;
          needed[other] = isPresent(other, candidates);
          stack[++top] = other;
        }
      } else if (--top >= 0) {
        int parent = stack[top];
        lowest[parent] = Math.min(lowest[parent], lowest[node]);
        needed[parent] |= needed[node];
        if (needed[node]
            && lowest[node] >= marks[parent]
            && !Literals.isTrue(literals[parent], candidates)) {
          required[cuts++] = parent;
        }
      }
    }
    return cuts;
  }

  /**
   * Blames two vertices that are present, and a cut between them of which no node can be spared.
   */
  @Override
  protected void explain(CandidateTrail trail, int variable, int values, int detail, Blame blame) {
    int absent = detail < 0 ? ~detail : NONE;
    Arrays.fill(marks, 0);
    int start = detail < 0 ? earliestPresent(trail, absent) : detail;
    floodNear(start, absent, trail.candidates);
    int other = earliestPresent(trail, absent);
    if (detail < 0 || variable == CandidateTrail.NO_VARIABLE) {
      blame.add(Literals.not(literals[start]));
    }
    blame.add(Literals.not(literals[other]));
    marks[other] = FAR;
    stack[0] = other;
    for (int top = 0; top >= 0; ) {
      for (int node : neighbours[stack[top--]]) {
        if (marks[node] == BORDER && node != absent) {
          blame.add(literals[node]);
        } else if (marks[node] == 0
            && node != absent
            && !Literals.isFalse(literals[node], trail.roots)) {
          stack[++top] = node;
        }
        marks[node] = FAR;
      }
    }
  }

  /** Of the unmarked vertices that are present, one that has been so for longest. */
  private int earliestPresent(CandidateTrail trail, int but) {
    int best = NONE;
    int least = Integer.MAX_VALUE;
    for (int vertex = 0; vertex < vertices && least > 0; vertex++) {
      if (marks[vertex] == 0 && vertex != but && isPresent(vertex, trail.candidates)) {
        int level = trail.levelOf(variables[vertex], ~Literals.values(literals[vertex]));
        best = level < least ? vertex : best;
        least = Math.min(least, level);
      }
    }
    return best;
  }

  private void floodNear(int start, int absent, int[] candidates) {
    marks[start] = NEAR;
    stack[0] = start;
    for (int top = 0; top >= 0; ) {
      for (int node : neighbours[stack[top--]]) {
        if (marks[node] == 0) {
          boolean open = node != absent && !Literals.isFalse(literals[node], candidates);
          marks[node] = open ? NEAR : BORDER;
          if (open) {
            stack[++top] = node;
          }
        }
      }
    }
  }
}
