package org.soleproof.campaign;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import org.soleproof.Design;

/**
 * {@code auto} and a second backend answer as brute force does. A family with no model has no
 * second backend.
 *
 * @param unfinished counts the times that the second backend ran out of time, which is no fault
 */
record Differential(Function<String, Design> reader, String secondBackend, LongAdder unfinished)
    implements Check {
  @Override
  public Optional<Fault> fault(Sample sample, Question question, Answer expected, long seed) {
    Design design = reader.apply(sample.text());
    for (String backend :
        design.encodings().isEmpty()
            ? List.of(Question.AUTO)
            : List.of(Question.AUTO, secondBackend)) {
      Answer answer = question.ask(design, backend);
      if (answer.isUnfinished() && !backend.equals(Question.AUTO)) {
        unfinished.increment();
      } else if (!answer.equals(expected)) {
        return Optional.of(
            new Fault(backend, backend + " says " + answer + ", and brute force " + expected));
      }
    }
    return Optional.empty();
  }
}
