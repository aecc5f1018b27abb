package org.soleproof.campaign;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** A design that is small as it is drawn, and so is not shrunk. */
public record PlainSample(String text, List<Question> questions) implements Sample {
  @Override
  public Map<String, String> variants(Random random) {
    return Map.of(
        "keys shuffled", String.join("\n", Edits.shuffled(text.lines().toList(), random)) + "\n");
  }

  @Override
  public Stream<Sample> smaller() {
    return Stream.empty();
  }
}
