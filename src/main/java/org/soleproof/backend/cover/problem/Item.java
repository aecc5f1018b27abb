package org.soleproof.backend.cover.problem;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.soleproof.model.Ints;

/**
 * A set of options of which between {@code min} and {@code max} are taken.
 *
 * @param members ascending; an option that is listed twice counts twice
 */
public record Item(Role role, int min, int max, Ints members) {
  public enum Role {
    /** A place on the board, covered at most once. */
    PLACE,
    /**
     * A place that holds a bit of the colour between two others. Once they are covered so is it, so
     * no search need branch on it.
     */
    COLOUR,
    /** A place that may be one of the {@link Cover#shares()} that are covered more than once. */
    SHAREABLE,
    /** Anything else, such as the copies of a piece. */
    COUNTER
  }

  // Written out because linking a record's generated methods is slow at start-up.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Item that
        && role == that.role
        && min == that.min
        && max == that.max
        && members.equals(that.members);
  }

  @Override
  public int hashCode() {
    return 31 * members.hashCode() + min;
  }

  public boolean isPlace() {
    return role == Role.PLACE || role == Role.COLOUR;
  }

  /** Whether taking one member rules out the rest. */
  public boolean isExclusive() {
    return max == 1 && role != Role.SHAREABLE;
  }

  public Item withMembers(Ints others) {
    return new Item(role, min, max, others);
  }

  public Item keeping(BitSet options) {
    var kept = new Ints.Builder();
    for (int i = 0; i < members.size(); i++) {
      if (options.get(members.get(i))) {
        kept.add(members.get(i));
      }
    }
    return kept.size() == members.size() ? this : withMembers(kept.build());
  }
}
