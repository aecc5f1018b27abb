package org.soleproof.family.moves.token;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.soleproof.family.moves.group.GroupArgument;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Pen;
import org.soleproof.picture.Xy;

/**
 * One design of tokens on named places, without its start. A <em>position</em> gives the face of
 * the token on each place that has one. Tokens with the same face are interchangeable.
 */
interface TokenKind {
  TokenSpace space(Map<String, String> start);

  /** The rules, which may share no code with the space. */
  TokenRules replay();

  /** The rules in words. The first says what a move is. */
  List<String> rules();

  /** The goal as a position, or an empty one if it cannot be drawn. */
  Map<String, String> goal();

  /** A position in text, as the design file would give it, with a space between cells. */
  List<String> rows(Map<String, String> position);

  Xy centre(String place);

  /** The places to draw, when these are in use. */
  default Collection<String> places(Set<String> used) {
    return used;
  }

  void paintBoard(Drawing drawing, Collection<String> places);

  /** The shade tells one face from another. */
  default void paintToken(Drawing drawing, Xy at, String face, String shade) {
    drawing.circle(at, 0.4, Pen.line(Pen.INK, 0.03).filled(shade));
    drawing.boldText(at, face, Drawing.sizeToFit(face, 0.42, 0.7), Pen.INK);
  }

  /** The faces that a token can be turned to, in a kind whose tokens stay where they are. */
  default Set<String> faces() {
    return Set.of();
  }

  /** A quick reason why there is no solution. */
  default Optional<String> obstacle(Map<String, String> start) {
    return Optional.empty();
  }

  default Optional<GroupArgument> argument(Map<String, String> start) {
    return Optional.empty();
  }

  /** The face of which the goal is to have the most, if that is the goal. */
  default Optional<String> most() {
    return Optional.empty();
  }
}
