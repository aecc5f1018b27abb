package org.soleproof.family.latin.reasoning;

import java.util.Collection;
import org.soleproof.model.Ints;

/**
 * What a constraint says of the candidates of its variables. It may miss things, and never errs.
 */
interface MarkFilter {
  /** Its variables, which may repeat. */
  Ints scope();

  /**
   * Removes candidates that cannot meet the constraint. It touches only the marks of its scope.
   *
   * @return false if it cannot be met, and the marks then mean nothing
   */
  boolean narrow(int[] marks);

  /** Like {@link #narrow}, where only the answer is wanted. */
  default boolean allows(int[] marks) {
    return narrow(marks);
  }

  /** Whether it misses nothing, even of what follows from its cells seeing each other. */
  default boolean isExact() {
    return false;
  }

  /** Whether its results are worth remembering. */
  default boolean isCostly() {
    return true;
  }

  static Ints scopeOf(Collection<? extends MarkFilter> parts) {
    return Ints.of(parts.stream().flatMapToInt(part -> part.scope().stream()).distinct().toArray());
  }

  static int[] save(int[] marks, Ints scope) {
    int[] saved = new int[scope.size()];
    for (int i = 0; i < saved.length; i++) {
      saved[i] = marks[scope.get(i)];
    }
    return saved;
  }

  static void restore(int[] marks, Ints scope, int[] saved) {
    for (int i = 0; i < saved.length; i++) {
      marks[scope.get(i)] = saved[i];
    }
  }

  /**
   * The work so far that is far beyond a usual call's, in the measure of {@link
   * PencilMarks#effort}.
   */
  default long extraEffort() {
    return 0;
  }
}
