package org.soleproof.family;

/** A puzzle whose default encoding is made for SAT solvers, and is not the one for {@code auto}. */
public interface Propagated extends Capability {
  /** The one of {@link Puzzle#encodings()} that suits a backend with propagators. */
  String encodingForPropagators();
}
