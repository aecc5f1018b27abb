package org.soleproof.backend;

import org.soleproof.model.Model;

/**
 * A model on which literals are supposed and followed up by propagation alone, with no search. Use
 * it from one thread.
 */
public interface Suppositions {
  /** Follows up the model itself, before all else. Returns false on a contradiction. */
  boolean start(Run run) throws Stopped;

  /**
   * Supposes a literal that is still open. Returns false on a contradiction, which must then be
   * retracted.
   */
  boolean suppose(int literal, Run run) throws Stopped;

  /** Takes back the last supposition. */
  void retract();

  boolean holds(int literal);

  static Suppositions of(Model model) {
    return Backends.all().stream()
        .flatMap(backend -> backend.openSuppositions(model).stream())
        .findFirst()
        .orElseThrow();
  }
}
