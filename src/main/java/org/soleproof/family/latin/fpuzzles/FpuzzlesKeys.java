package org.soleproof.family.latin.fpuzzles;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.soleproof.family.latin.clue.Kind;

/** How f-puzzles' JSON says each kind of clue. */
public final class FpuzzlesKeys {
  /** The keys that are not a kind's own name without its hyphens. */
  private static final Map<Kind, String> RENAMED =
      Map.of(
          Kind.KILLER,
          "killercage",
          Kind.LITTLE_KILLER,
          "littlekillersum",
          Kind.SANDWICH,
          "sandwichsum",
          Kind.BETWEEN,
          "betweenline",
          Kind.REGION_SUM,
          "regionsumline",
          Kind.ENTROPIC,
          "entropicline",
          Kind.MODULAR,
          "modularline",
          Kind.ZIPPER,
          "zipperline");

  private static final Set<Kind> KEYLESS =
      Set.of(
          Kind.NEGATIVE_RATIO,
          Kind.NEGATIVE_XV,
          Kind.ALL_GIVEN,
          Kind.NEIGHBOURS,
          Kind.GREATER,
          Kind.CANDIDATES,
          Kind.SUM,
          Kind.PRODUCT);

  private FpuzzlesKeys() {}

  /** The kinds that have a key of their own. */
  public static List<Kind> kinds() {
    return Stream.of(Kind.values()).filter(kind -> !KEYLESS.contains(kind)).toList();
  }

  public static String keyOf(Kind kind) {
    return RENAMED.getOrDefault(kind, kind.key().replace("-", ""));
  }

  /** Whether SudokuSolver takes this value for a blank. For a sandwich, 0 is a real clue. */
  public static boolean meansNoSum(Kind kind, int value) {
    return (kind == Kind.KILLER && value == 0) || (kind == Kind.LITTLE_KILLER && value <= 0);
  }

  /** The key under which an entry has its cells: {@code lines}, {@code cell} or {@code cells}. */
  public static String placeKey(Kind kind) {
    return switch (kind.form()) {
      case LINE, PATH, ARROW -> "lines";
      case SIDE -> "cell";
      case CELL -> kind.isIndexer() ? "cells" : "cell";
      default -> kind == Kind.RENBAN || kind == Kind.NABNER ? "lines" : "cells";
    };
  }
}
