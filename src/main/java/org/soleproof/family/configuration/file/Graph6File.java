package org.soleproof.family.configuration.file;

import org.soleproof.diagram.Graph6;
import org.soleproof.family.DesignFile;
import org.soleproof.format.Format;
import org.soleproof.format.Passage;

/**
 * A file of graphs has no words, so it is no puzzle; but it deserves to be told how to become one.
 */
public final class Graph6File implements Format {
  @Override
  public String name() {
    return "graph6";
  }

  @Override
  public Extent extent() {
    return Extent.FILE;
  }

  @Override
  public boolean recognises(Passage passage) {
    return passage.text().lines().findFirst().map(String::strip).filter(Graph6::isCode).isPresent();
  }

  @Override
  public DesignFile read(Passage passage) {
    throw passage
        .place()
        .error(
            "this is graph6, which has graphs but no words; give a design with the words, and this file after --graphs");
  }
}
