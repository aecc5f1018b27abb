package org.soleproof.view;

/**
 * One answer of a command. It is a record whose components are its JSON fields, unless it is a
 * {@link Composite}. A component that is null has no field.
 */
public interface View {
  /** The answer for a person, with a line end last. */
  String text(Prose prose);

  /** Whether an empty line sets the text off from an earlier answer. */
  default boolean needsGap() {
    return true;
  }
}
