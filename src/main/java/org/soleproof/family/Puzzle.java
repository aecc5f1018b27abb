package org.soleproof.family;

import java.util.List;
import java.util.Optional;
import org.soleproof.picture.Picture;
import org.soleproof.proof.DirectSearch;
import org.soleproof.proof.Disassembler;
import org.soleproof.result.Measures;
import org.soleproof.result.Solution;
import org.soleproof.result.Symmetry;

/** One design, read and validated. */
public interface Puzzle {
  Symmetry defaultSymmetry();

  /** A sentence that says which solutions count as one. */
  String convention(Symmetry symmetry);

  /**
   * The same puzzle with solutions counted as one that differ only by renaming symbols, if it has
   * any.
   */
  default Optional<Puzzle> relabelled() {
    return Optional.empty();
  }

  /** The names of the ways to encode it, the best first; none if it has no model. */
  List<String> encodings();

  /** The first of them. Where there is none, {@link #encode} says why. */
  default String bestEncoding() {
    return encodings().isEmpty() ? "" : encodings().get(0);
  }

  /**
   * Makes the model.
   *
   * @param name one of {@link #encodings()}
   * @throws org.soleproof.result.BadInputException if the model would be past a limit
   */
  Encoding encode(String name, Symmetry symmetry);

  /**
   * The model as an earlier version of the family's encoder made it, so that its certificates can
   * be rechecked. Empty if that version is not kept.
   */
  default Optional<Encoding> encodeAsOf(int version, String name, Symmetry symmetry) {
    return Optional.empty();
  }

  /**
   * A search of the family's own for {@code auto}, where it has one that beats the model. Tests
   * must hold the two equal.
   */
  default Optional<DirectSearch> directSearch(Symmetry symmetry) {
    return Optional.empty();
  }

  /** Whether a solution of the model shows only that pieces fit, and not how they get there. */
  default boolean provesFitAlone() {
    return false;
  }

  /**
   * A new disassembler, if the solutions are assemblies of pieces.
   *
   * @throws org.soleproof.result.BadInputException if these cannot be taken apart
   */
  default Optional<Disassembler> disassembler() {
    return Optional.empty();
  }

  /** The names of the formats that it can be written in. */
  default List<String> formats() {
    return List.of();
  }

  /**
   * Writes the puzzle, with a line end last. For {@link DesignFile#FORMAT}, that is the family's
   * own keys alone.
   *
   * @param format one of {@link #formats()}
   * @throws org.soleproof.result.BadInputException with the cause alone, if the format cannot say
   *     all of this puzzle
   */
  default String write(String format) {
    throw new UnsupportedOperationException(format);
  }

  /**
   * Like {@link #write(String)}, for formats that carry the design's name and credit, or are to
   * scale.
   */
  default String write(String format, DesignFile design, Measures measures) {
    return write(format);
  }

  /** What of the puzzle one of its formats leaves out. */
  default List<String> losses(String format) {
    return List.of();
  }

  /** The rule that a solution breaks, if any. This must share no code with the encodings. */
  Optional<String> violation(Solution solution);

  /** A simple reason why there can be no solution, if there is one. */
  Optional<String> obstacle();

  /** Draws a solution, and marks where it differs from the rival, if there is one. */
  Picture draw(Solution solution, Optional<Solution> rival);

  /** What else the puzzle can be, such as {@link Drawable}. By default, whatever it implements. */
  default <T> Optional<T> as(Class<T> type) {
    return type.isInstance(this) ? Optional.of(type.cast(this)) : Optional.empty();
  }
}
