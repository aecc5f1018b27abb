package org.soleproof.family;

/** A puzzle that can be saved as a design file. */
public interface Writable extends Capability {
  /** The family's own keys, which its {@link Family#read} reads back, with a line end last. */
  String writeKeys();
}
