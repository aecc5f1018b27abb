package org.soleproof.family.grid.design;

import java.util.List;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.rules.MarkedGrid;
import org.soleproof.geometry.Site;

/** A kind of small change to a puzzle. */
@FunctionalInterface
public interface Tweak {
  /** A changed puzzle, with the instruction that makes it. */
  record Change(String text, Sheet sheet) {}

  /** The changes at a cell. They need not keep the solution. */
  List<Change> at(Site cell, MarkedGrid solved);
}
