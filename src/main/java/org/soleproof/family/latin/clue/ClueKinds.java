package org.soleproof.family.latin.clue;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;
import org.soleproof.document.Scalar;
import org.soleproof.result.BadInputException;

/** The registered kinds of clue. A puzzle without clues loads none of them. */
public final class ClueKinds {
  private static @Nullable Map<String, ClueKind> loaded;

  private ClueKinds() {}

  /** In the order of registration, which is also that in which f-puzzles' constraints are read. */
  public static List<ClueKind> all() {
    return List.copyOf(byKey().values());
  }

  /** The kind with this key, or an error at the word's place. */
  public static ClueKind named(Scalar key) {
    Map<String, ClueKind> kinds = byKey();
    return requireNonNull(kinds.get(key.keyword("a clue", List.copyOf(kinds.keySet()))));
  }

  private static synchronized Map<String, ClueKind> byKey() {
    if (loaded == null) {
      loaded = index(ServiceLoader.load(ClueKind.class));
    }
    return loaded;
  }

  /** A plug-in may not take over a key, which would change the meaning of existing files. */
  static Map<String, ClueKind> index(Iterable<ClueKind> kinds) {
    Map<String, ClueKind> index = new LinkedHashMap<>();
    for (ClueKind kind : kinds) {
      ClueKind earlier = index.put(kind.key(), kind);
      if (earlier != null) {
        throw new BadInputException(
            "the clue '"
                + kind.key()
                + "' is registered by both "
                + earlier.getClass().getName()
                + " and "
                + kind.getClass().getName()
                + "; remove one from the class path");
      }
    }
    return index;
  }
}
