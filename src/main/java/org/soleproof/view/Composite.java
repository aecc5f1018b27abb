package org.soleproof.view;

import java.util.List;

/** Something whose JSON object has the fields of several records, side by side. */
public interface Composite {
  /** Records, maps or further composites, in the order of their fields. */
  List<Object> parts();
}
