package org.soleproof.family.edges;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.soleproof.geometry.Site;

/** The rule checker for tiles. It compares sides as they are written, and follows the strands. */
final class TileRules {
  private TileRules() {}

  /** Strands are alike if they join the same sides, whatever they are called. */
  static boolean isTurned(List<String> shown, List<String> listed, boolean strands) {
    List<String> turned = new ArrayList<>(listed);
    for (int turn = 0; turn < turned.size(); turn++) {
      Collections.rotate(turned, 1);
      if (strands ? pattern(turned).equals(pattern(shown)) : turned.equals(shown)) {
        return true;
      }
    }
    return false;
  }

  private static List<Integer> pattern(List<String> face) {
    return face.stream()
        .map(side -> side.equals(Matching.BLANK) ? -1 : face.indexOf(side))
        .toList();
  }

  static Optional<String> violation(Tiles design, List<Tiles.Laid> tiles) {
    Set<Site> covered = tiles.stream().map(Tiles.Laid::cell).collect(Collectors.toSet());
    if (covered.size() < tiles.size()
        || !covered.equals(Set.copyOf(design.board().sites(Site.Kind.CELL)))) {
      return Optional.of("not every cell has one tile");
    }
    Map<Site, List<String>> shown = new TreeMap<>();
    for (Tiles.Laid tile : tiles) {
      for (int side = 0; side < tile.face().size(); side++) {
        shown
            .computeIfAbsent(tile.cell().sides().get(side), unused -> new ArrayList<>())
            .add(tile.face().get(side));
      }
    }
    for (var side : shown.entrySet()) {
      List<String> faces = side.getValue();
      if (faces.size() == 1
          ? !design.rim().orElse(faces.get(0)).equals(faces.get(0))
          : !meet(design.matching(), faces.get(0), faces.get(1))) {
        return Optional.of("the side at " + side.getKey().name() + " does not match");
      }
    }
    int sets = design.components().isPresent() ? components(tiles) : 0;
    return sets == design.components().orElse(0)
        ? Optional.empty()
        : Optional.of("the strands make " + sets + " connected sets");
  }

  private static boolean meet(Matching matching, String one, String other) {
    return switch (matching) {
      case SAME -> one.equals(other);
      case STRANDS -> one.equals(Matching.BLANK) == other.equals(Matching.BLANK);
      case HALVES ->
          one.matches(".+[+-]")
              ? !one.equals(other)
                  && other.matches(Pattern.quote(one.substring(0, one.length() - 1)) + "[+-]")
              : one.equals(other);
    };
  }

  private static int components(List<Tiles.Laid> tiles) {
    List<Set<Site>> sets = new ArrayList<>();
    for (Tiles.Laid tile : tiles) {
      for (String strand : Set.copyOf(tile.face())) {
        if (!strand.equals(Matching.BLANK)) {
          Set<Site> joined = new HashSet<>();
          IntStream.range(0, tile.face().size())
              .filter(side -> tile.face().get(side).equals(strand))
              .forEach(side -> joined.add(tile.cell().sides().get(side)));
          List<Set<Site>> met =
              sets.stream().filter(set -> !Collections.disjoint(set, joined)).toList();
          met.forEach(joined::addAll);
          sets.removeAll(met);
          sets.add(joined);
        }
      }
    }
    return sets.size();
  }
}
