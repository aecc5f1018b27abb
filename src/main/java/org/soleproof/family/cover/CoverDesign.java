package org.soleproof.family.cover;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.function.UnaryOperator;
import org.soleproof.document.Place;
import org.soleproof.family.Conventions;
import org.soleproof.family.Cuttable;
import org.soleproof.model.ModelBuilder;
import org.soleproof.picture.Drawing;
import org.soleproof.result.Symmetry;

/**
 * One design's board and the shapes of its listed pieces, without their counts.
 *
 * @param <P> a <em>part</em>: one piece as it lies. Parts that look alike are equal
 */
public interface CoverDesign<P> {
  /** The key that lists the pieces. */
  String piecesKey();

  /** The other keys, with a line end last. */
  String writeKeys();

  /** A piece's own keys, as they stand between braces. */
  String writePiece(int piece);

  /** One line of text, for {@code fixed} and for solutions. */
  String write(P part);

  /** The inverse of {@link #write}. It throws an error about the place if the text is no part. */
  P parse(String text, Place place);

  /**
   * Every way to lay a piece. Interchangeable pieces have the same ways, and other pieces have none
   * in common.
   */
  Set<P> placements(int piece);

  /** Adds all constraints but the counts of the pieces. */
  void constrain(ModelBuilder model, PartAtoms<P> atoms);

  /** What the board's symmetries do to a part, without the identity. */
  List<UnaryOperator<P>> symmetries(Symmetry convention);

  /** The rule check's own test of a part. It may share no code with {@link #placements}. */
  boolean isCopy(P part, int piece);

  /**
   * The rule that these parts break, apart from their counts. It may share no code with {@link
   * #constrain}.
   */
  Optional<String> violation(List<P> parts);

  /** The number of parts in every solution, if the board decides it. */
  default OptionalInt partCount() {
    return OptionalInt.empty();
  }

  /** The room that a piece takes, of {@link #room()} that must be filled. */
  default long size(int piece) {
    return 1;
  }

  /** With what is counted, such as {@code cells}; empty if sizes tell nothing. */
  Optional<Room> room();

  /** How much there is to fill, in words that follow "the pieces cannot make up". */
  record Room(long size, String words) {}

  List<String> rules();

  default String convention(Symmetry symmetry, IntSupplier order) {
    return Conventions.ofBoard(symmetry, order.getAsInt());
  }

  /** The names of the drawing's spots that a part covers. */
  List<String> spots(P part);

  /** What a spot is said to hold, given the name of the part's piece. */
  default String valueOf(P part, String piece) {
    return piece;
  }

  /** A solution's grid, if the board is one. */
  default List<String> grid(List<P> parts) {
    return List.of();
  }

  /** The board with some parts on it, and with all its spots. */
  Drawing draw(List<P> parts);

  /** A loose piece, at the board's scale. */
  Drawing drawPiece(int piece);

  /** How to make these pieces, if they are flat. */
  default Optional<Cuttable> cuttable(List<Supply> supplies) {
    return Optional.empty();
  }

  /** A sentence on what a verdict does not cover, if there is any such thing. */
  default Optional<String> caveat() {
    return Optional.empty();
  }
}
