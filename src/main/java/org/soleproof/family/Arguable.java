package org.soleproof.family;

import java.util.Optional;

/** A puzzle that an argument may refute, where one takes too long for {@link Puzzle#obstacle}. */
public interface Arguable extends Capability {
  /** Why there can be no solution, if a reason is found. It must heed the thread's deadline. */
  Optional<String> argue();
}
