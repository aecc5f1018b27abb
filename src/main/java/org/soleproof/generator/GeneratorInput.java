package org.soleproof.generator;

import org.soleproof.document.Place;

/**
 * A file that a generator works from, such as a picture, a word list or a puzzle.
 *
 * @param name what messages call it
 */
@SuppressWarnings("ArrayRecordComponent")
public record GeneratorInput(String name, byte[] bytes) {
  public static final int MAX_BYTES = 8 << 20;

  public GeneratorInput {
    if (bytes.length > MAX_BYTES) {
      throw Place.of(name)
          .error("the file is larger than the limit of " + (MAX_BYTES >> 20) + " MiB");
    }
  }
}
