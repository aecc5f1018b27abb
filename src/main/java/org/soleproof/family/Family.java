package org.soleproof.family;

import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import org.soleproof.document.Mapping;

/** A kind of puzzle. Implementations are found through {@link ServiceLoader}. */
public interface Family {
  /** The value of {@code family} in a design file, in lower case. */
  String name();

  /** The keys that its design files may have, besides those of all families. */
  List<String> keys();

  /**
   * Reads a design that has no unknown key.
   *
   * @param warnings takes messages about what is allowed but may be a slip
   * @throws org.soleproof.result.BadInputException if the design is faulty or past a limit
   */
  Puzzle read(Mapping design, Consumer<String> warnings);
}
