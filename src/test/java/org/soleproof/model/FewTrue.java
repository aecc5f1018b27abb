package org.soleproof.model;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;

/** A judge for tests of the backends: at most two of some literals are true. */
public record FewTrue(Ints literals) implements Judge {
  public Constraint constraint() {
    return new Constraint.Judged(literals, this);
  }

  @Override
  public Sitting sit() {
    return states ->
        Optional.of(
                Ints.of(
                    IntStream.range(0, states.length)
                        .filter(place -> states[place] == TRUE)
                        .limit(3)
                        .toArray()))
            .filter(places -> places.size() == 3);
  }

  @Override
  public void restate(IntSupplier helpers, Consumer<Constraint> parts) {
    parts.accept(new Constraint.Cardinality(literals, 0, 2));
  }
}
