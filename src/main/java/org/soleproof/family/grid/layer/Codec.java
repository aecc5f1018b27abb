package org.soleproof.family.grid.layer;

import java.util.List;
import java.util.Map;
import org.soleproof.geometry.Site;

/** How a layer of clues is written in a puzz.link link. */
public interface Codec {
  /**
   * Reads the layer's part of a link.
   *
   * @param sites those of the layer on the whole rectangle, in reading order
   */
  Map<Site, Integer> read(LinkBody body, List<Site> sites);

  String write(Map<Site, Integer> values, List<Site> sites);

  /** How many of the board's first rows and columns the link's size leaves out. */
  default int uncounted() {
    return 0;
  }

  /** Whether {@code %} is one of its own characters, and starts no escape. */
  default boolean hasPercent() {
    return false;
  }
}
