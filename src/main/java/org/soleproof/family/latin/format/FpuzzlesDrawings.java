package org.soleproof.family.latin.format;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.soleproof.document.Mapping;
import org.soleproof.document.Node;
import org.soleproof.document.Scalar;

/**
 * The drawings of f-puzzles' JSON, of which some only show a constraint and others may be rules.
 */
final class FpuzzlesDrawings {
  private static final List<String> SHAPES = List.of("line", "cage", "circle", "rectangle", "text");

  /** Fog only hides clues from the player for a while, so it changes no solution. */
  static final List<String> KEYS =
      Stream.concat(SHAPES.stream(), Stream.of("fogofwar", "foglight", "triggereffect")).toList();

  /** SudokuSolver finds this anywhere in a drawn cage's value. */
  private static final Pattern DIGITAL_ROOT = Pattern.compile("DR\\d");

  private FpuzzlesDrawings() {}

  /** Refuses the drawings that are known to be constraints. */
  static void refuseRules(Mapping root) {
    for (Node cage : Scalars.itemsAt(root, "cage")) {
      if (cage instanceof Mapping keys
          && keys.get("value").orElse(cage) instanceof Scalar value
          && DIGITAL_ROOT.matcher(value.text()).find()) {
        throw value
            .place()
            .error(
                "the cage "
                    + value.quoted()
                    + " gives the digital root of its sum, a constraint that cannot be read, and a verdict without it could be wrong; remove it to check the rest");
      }
    }
  }

  /** Names the kinds of drawings that are more than pictures of constraints which were read. */
  static Optional<String> unexplained(Mapping root) {
    List<String> kinds =
        SHAPES.stream()
            .filter(key -> FpuzzlesReader.states(root, key))
            .filter(key -> !areExplained(root.require(key).items(), root))
            .toList();
    return kinds.isEmpty()
        ? Optional.empty()
        : Optional.of("drawings (" + String.join(", ", kinds) + ")");
  }

  private static boolean areExplained(List<Node> drawings, Mapping root) {
    return drawings.stream()
        .allMatch(
            node ->
                node instanceof Mapping drawing
                    && (isSetting(drawing)
                        || origins(drawing)
                            .anyMatch(key -> liesOn(drawing, Scalars.itemsAt(root, key)))));
  }

  /**
   * SudokuPad takes cages with these values for lamps in the fog, or for a message to the solver.
   */
  private static boolean isSetting(Mapping drawing) {
    return drawing.get("value").orElse(drawing) instanceof Scalar value
        && value.text().matches("(?s)FOW|FOGLIGHT|msgcorrect: .*");
  }

  /** The keys of the constraints for which dclamage's user script may have made a drawing. */
  private static Stream<String> origins(Mapping drawing) {
    if (drawing.get("fromconstraint").orElse(drawing) instanceof Scalar name) {
      String key = name.word().toLowerCase(Locale.ROOT).replaceAll("^(german|dutch)| ", "");
      return FpuzzlesClues.keys().stream().filter(known -> known.equals(key));
    }
    if (FpuzzlesReader.states(drawing, "isllconstraint")) {
      return Stream.of("lockout");
    }
    // Its early versions did not say which.
    return FpuzzlesReader.states(drawing, "isnewconstraint")
        ? Stream.of("renban", "whispers", "entropicline", "slowthermometer")
        : Stream.of();
  }

  private static boolean liesOn(Mapping drawing, List<Node> constraints) {
    Set<String> cells =
        constraints.stream().flatMap(FpuzzlesDrawings::cellsOf).collect(Collectors.toSet());
    return !cells.isEmpty() && cellsOf(drawing).allMatch(cells::contains);
  }

  private static Stream<String> cellsOf(Node node) {
    if (node instanceof Scalar name) {
      return Stream.of(name.word());
    }
    Stream<Node> parts =
        node instanceof Mapping keys
            ? Stream.of("cell", "cells", "lines").flatMap(key -> keys.get(key).stream())
            : node.items().stream();
    return parts.flatMap(FpuzzlesDrawings::cellsOf);
  }
}
