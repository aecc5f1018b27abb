package org.soleproof.proof;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.soleproof.backend.WrongAnswer;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Solid;
import org.soleproof.picture.TerminalPainter;
import org.soleproof.result.Solution;

/**
 * A solution in its family's own terms. It is checked as it is, and becomes text only to be shown.
 * Two that stand for the same solution of one puzzle are equal.
 */
public interface Witness {
  /** The rule that it breaks, if any. This must share no code with a model or a search. */
  Optional<String> violation();

  /** As the public API, JSON and certificates show it. */
  Solution view();

  /** The puzzle with this filled in. Its spots have the same names as those of the bare puzzle. */
  Drawing draw();

  /**
   * What stands on each spot of the drawing, by the spot's name. The values are only compared with
   * those of another solution.
   */
  default Map<String, ?> contents() {
    return Map.of();
  }

  /** The names of the spots where another solution of the puzzle has something else. */
  default Set<String> differences(Witness other) {
    Map<String, ?> own = contents();
    Map<String, ?> others = other.contents();
    Set<String> spots = new LinkedHashSet<>(own.keySet());
    spots.addAll(others.keySet());
    spots.removeIf(spot -> Objects.equals(own.get(spot), others.get(spot)));
    return spots;
  }

  /** The drawing, with whatever differs from a rival highlighted. */
  default Drawing drawBeside(Witness rival) {
    Drawing drawing = draw();
    drawing.highlight(differences(rival));
    return drawing;
  }

  /**
   * The drawing as lines of text, with a {@code *} on whatever differs from the rival.
   *
   * @param colour whether to use a terminal's colours
   */
  default String toText(Optional<? extends Witness> rival, boolean colour) {
    return TerminalPainter.paint(rival.isPresent() ? drawBeside(rival.get()) : draw(), colour);
  }

  /** Further drawings, by their captions. */
  default Map<String, Drawing> companions() {
    return Map.of();
  }

  /** Its bodies in space, if it has three dimensions or is taken apart. */
  default Optional<Solid> solid() {
    return Optional.empty();
  }

  /** The moves that it consists of, or that take it apart. */
  default List<Move> moves() {
    return List.of();
  }

  /** This, after a search has found it. One that breaks a rule is a fault. */
  default Witness checked() {
    Optional<String> broken = violation();
    if (broken.isPresent()) {
      throw new WrongAnswer("a backend's solution breaks a rule: " + broken.get());
    }
    return this;
  }
}
