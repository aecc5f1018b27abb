package org.soleproof.refutation;

import java.io.IOException;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.cnf.MalformedException;

/**
 * Goes through a search tree. At each node that is not dead, a guide names an item. Each open
 * member is taken in turn, from the least, and is false afterwards; then the node goes on without
 * them. Every case is met whatever the guide says, so the guide need not be trusted.
 */
public final class TreeWalk {
  /** Stands for the least open variable alone. */
  public static final int NO_ITEM = -1;

  /** Keeps the recursion within the stack. */
  public static final int MAX_DEPTH = 2000;

  /** Chooses the branches. */
  public interface Guide {
    /** The index of an item that has an open member, or {@link #NO_ITEM}. */
    int branch(PartialCover position) throws IOException, Stopped;

    /** Hears that there is no solution with the variables that are taken now. */
    default void refuted(PartialCover position) throws IOException, Stopped {}
  }

  private final PartialCover position;
  private final Guide guide;
  private final Run run;
  private int branchings;

  private TreeWalk(PartialCover position, Guide guide, Run run) {
    this.position = position;
    this.guide = guide;
    this.run = run;
  }

  /** Whether the whole tree has no solution. */
  public static boolean refutes(PartialCover root, Guide guide, Run run)
      throws IOException, Stopped {
    return new TreeWalk(root, guide, run).refutesNode();
  }

  private boolean refutesNode() throws IOException, Stopped {
    if (position.depth() > MAX_DEPTH) {
      throw new Stopped("the search tree is deeper than the limit of " + MAX_DEPTH);
    }
    while (!position.isDead()) {
      if (position.openCount() == 0) {
        if (position.isSolution()) {
          return false;
        }
        break;
      }
      if (++branchings % 64 == 0) {
        run.checkpoint();
      }
      int members = position.gather(guide.branch(position));
      if (members == 0) {
        throw new MalformedException("it branches on an item that has no open member");
      }
      for (; members > 0; members--) {
        position.takeLast();
        if (!refutesNode()) {
          return false;
        }
        position.undo();
      }
      position.refresh();
    }
    guide.refuted(position);
    return true;
  }
}
