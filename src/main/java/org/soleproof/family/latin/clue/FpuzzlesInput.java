package org.soleproof.family.latin.clue;

import java.util.List;
import org.soleproof.document.Place;
import org.soleproof.document.Scalar;
import org.soleproof.model.Ints;

/**
 * One constraint of f-puzzles' JSON, as a {@link FpuzzlesCodec} reads it. Keys are in lower case.
 */
public interface FpuzzlesInput {
  int size();

  Place place();

  /** The clues that have been read so far. */
  ClueContext context();

  /** Whether a key is there, and is not null, false or empty. */
  boolean states(String key);

  Scalar scalar(String key);

  Ints cells(String key);

  List<Ints> lines();

  /** The symbols of a list of digits, which may be absent. */
  int[] digits(String key, String what);

  void add(LatinClue clue);

  void warn(String text);

  /** Notes something that may be a rule and is left out. */
  void ignore(String what);
}
