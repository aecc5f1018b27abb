package org.soleproof.campaign;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** A small design that can solve itself by brute force, disguise itself and shrink. */
public interface Sample {
  /** The design file. */
  String text();

  /** One for each convention. There are none if the design is too large for brute force. */
  List<Question> questions();

  /** Design files that differ in what must not matter, each under the name of the change. */
  Map<String, String> variants(Random random);

  /** Designs that are one step smaller. They need not be valid. */
  Stream<Sample> smaller();
}
