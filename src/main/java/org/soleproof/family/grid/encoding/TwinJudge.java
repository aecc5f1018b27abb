package org.soleproof.family.grid.encoding;

import java.util.Arrays;
import java.util.Set;
import org.soleproof.geometry.Board;
import org.soleproof.geometry.Site;
import org.soleproof.model.Judge;
import org.soleproof.stop.Deadline;

/**
 * Objects when a part of a region, as far as it is joined, can no longer have a congruent twin of
 * the other colour. A part's <em>scope</em> is all that it can still reach within its own colour.
 */
public final class TwinJudge extends CutJudge {
  private static final int MOTIONS = 8;
  private static final int FITS = -2;

  private final boolean[] grey = new boolean[area];
  private final boolean[] oneColour = new boolean[anySide.length];
  private final CellSets parts = new CellSets();
  private final CellSets scopes = new CellSets();

  /** By twice a region's first cell, plus 1 for grey: a cell of that colour in it. */
  private final int[] members = new int[2 * area];

  /**
   * By a part's first cell, the last image that fitted: eight times that cell's image, plus the
   * motion.
   */
  private final int[] lastImages = new int[area];

  /**
   * The cells of the image in hand, and the scopes that it may lie in, each marked by its own
   * stamp.
   */
  private final int[] image = new int[area];

  private final long[] inImage = new long[area];
  private final long[] inReach = new long[area];
  private long imageStamp;
  private long reachStamp;

  public TwinJudge(Board board, Set<Site> greys) {
    super(board);
    greys.forEach(cell -> grey[board.cellsUnder(cell)[0]] = true);
    for (int arm = 0; arm < sides.length; arm++) {
      if (sides[arm] != NONE) {
        oneColour[sides[arm]] = grey[arm / 4] == grey[next[arm]];
      }
    }
  }

  @Override
  boolean objects() {
    parts.find(Judge.FALSE, oneColour);
    scopes.find(Judge.OPEN, oneColour);
    Arrays.fill(members, NONE);
    for (int cell = 0; cell < area; cell++) {
      int slot = slot(cell, grey[cell]);
      if (members[slot] == NONE) {
        members[slot] = cell;
      } else if (scopes.first[members[slot]] != scopes.first[cell]) {
        blameWay(members[slot], cell);
        scopes.blameRim(
            scopes
                .first[
                scopes.size[scopes.first[cell]] < scopes.size[scopes.first[members[slot]]]
                    ? cell
                    : members[slot]],
            oneColour);
        return true;
      }
    }
    for (int part = 0; part < area; part++) {
      if (parts.first[part] == part && lacksTwin(part)) {
        return true;
      }
    }
    return false;
  }

  private int slot(int cell, boolean ofGrey) {
    return 2 * regions.first[cell] + (ofGrey ? 1 : 0);
  }

  private boolean lacksTwin(int part) {
    boolean finished = parts.size[part] == scopes.size[scopes.first[part]];
    int partner = members[slot(part, !grey[part])];
    markReach(part, finished ? NONE : partner);
    if (lay(part, lastImages[part]) && isInReach() && obstacle(part, finished) == FITS) {
      return false;
    }
    Deadline.checkpoint();
    boolean outOfReach = false;
    // The twin of a finished part touches it, and so lies near.
    int near = finished ? 2 * parts.size[part] - 1 : width + height;
    for (int cell = Math.max(0, part - near * width);
        cell < Math.min(area, part + near * width + 1);
        cell++) {
      for (int motion = 0;
          motion < MOTIONS
              && grey[cell] != grey[part]
              && Math.abs(cell % width - part % width) <= near;
          motion++) {
        if (lay(part, MOTIONS * cell + motion)) {
          int obstacle = obstacle(part, finished);
          if (obstacle == FITS && isInReach()) {
            lastImages[part] = MOTIONS * cell + motion;
            blamed.clear();
            return false;
          }
          if (!finished && !isInReach()) {
            outOfReach = true;
          } else if (obstacle >= 0) {
            blamed.set(obstacle);
          }
        }
      }
    }
    parts.blameJoins(part);
    if (finished) {
      parts.blameRim(part, oneColour);
    } else if (outOfReach) {
      blameReach(part, partner);
    }
    return true;
  }

  /**
   * The twin lies in the scope of the partner, a cell of the other colour in the region, or else in
   * one beside the part's scope.
   */
  private void markReach(int part, int partner) {
    reachStamp++;
    if (partner != NONE) {
      inReach[scopes.first[partner]] = reachStamp;
      return;
    }
    int scope = scopes.first[part];
    for (int at = scopes.start[scope]; at < scopes.start[scope] + scopes.size[scope]; at++) {
      for (int arm = 4 * scopes.order[at]; arm < 4 * scopes.order[at] + 4; arm++) {
        if (sides[arm] != NONE && !oneColour[sides[arm]] && states[sides[arm]] != Judge.TRUE) {
          inReach[scopes.first[next[arm]]] = reachStamp;
        }
      }
    }
  }

  private boolean isInReach() {
    return inReach[scopes.first[image[0]]] == reachStamp;
  }

  private void blameReach(int part, int partner) {
    if (partner == NONE) {
      scopes.blameRim(scopes.first[part], anySide);
    } else {
      blameWay(part, partner);
    }
    for (int scope = 0; scope < area; scope++) {
      if (inReach[scope] == reachStamp) {
        scopes.blameRim(scope, oneColour);
      }
    }
  }

  /** Makes an image of a part the one in hand, if it lies on the other colour. */
  private boolean lay(int part, int placing) {
    imageStamp++;
    for (int i = 0; i < parts.size[part]; i++) {
      int cell = parts.order[parts.start[part] + i];
      int right = (cell % width - part % width) * ((placing & 1) == 0 ? 1 : -1);
      int down = (cell / width - part / width) * ((placing & 2) == 0 ? 1 : -1);
      int x = placing / MOTIONS % width + ((placing & 4) == 0 ? right : down);
      int y = placing / MOTIONS / width + ((placing & 4) == 0 ? down : right);
      if (x < 0 || x >= width || y < 0 || y >= height || grey[y * width + x] == grey[part]) {
        return false;
      }
      image[i] = y * width + x;
      inImage[image[i]] = imageStamp;
    }
    return true;
  }

  /**
   * A side that rules out the image in hand, if possible one that is blamed already; {@link #NONE}
   * if its place does; or {@link #FITS}.
   */
  private int obstacle(int part, boolean finished) {
    int size = parts.size[part];
    int found = FITS;
    boolean touches = false;
    for (int i = 0; i < (finished ? 2 * size : size); i++) {
      int cell = i < size ? image[i] : parts.order[parts.start[part] + i - size];
      for (int arm = 4 * cell; arm < 4 * cell + 4; arm++) {
        if (sides[arm] != NONE) {
          boolean inPart = finished && parts.first[next[arm]] == part;
          boolean inside = inPart || inImage[next[arm]] == imageStamp;
          touches |= inPart && i < size;
          if (inside
              ? states[sides[arm]] == Judge.TRUE
              : finished && states[sides[arm]] == Judge.FALSE) {
            found = found == FITS || blamed.get(sides[arm]) ? sides[arm] : found;
          }
        }
      }
    }
    return finished && !touches ? NONE : found;
  }
}
