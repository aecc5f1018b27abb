package org.soleproof.backend.lcg;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.AnswerSink;
import org.soleproof.backend.Probe;
import org.soleproof.backend.Run;
import org.soleproof.backend.Session;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.Tally;
import org.soleproof.backend.lcg.compile.NetworkCompiler;
import org.soleproof.backend.lcg.compile.VariableMap;
import org.soleproof.backend.lcg.core.LearningSearch;
import org.soleproof.model.Answer;
import org.soleproof.model.Model;

/** Goes on from where it stood after each answer. */
final class LcgSession implements Session {
  private final Model model;
  private final VariableMap map;
  private final LearningSearch search;
  private final Run run;
  private final List<Answer> toBlock = new ArrayList<>();

  /** The answer at which the search stands, if it does. */
  private @Nullable Answer current;

  LcgSession(Model model, NetworkCompiler compiled, Run run) {
    this.model = model;
    this.run = run;
    map = compiled.map();
    search = new LearningSearch(compiled.network(), run.seed());
  }

  @Override
  public Optional<Answer> next() throws Stopped {
    run.checkpoint();
    if (toBlock.remove(current)) {
      search.pass(run);
    }
    current = null;
    for (Answer answer : toBlock) {
      search.add(map.literals(model.blockingClause(answer)));
    }
    toBlock.clear();
    if (search.solve(run, Long.MAX_VALUE)) {
      current = map.answer(search.candidates());
    }
    return Optional.ofNullable(current);
  }

  @Override
  public void block(Answer answer) {
    toBlock.add(answer);
  }

  @Override
  public boolean enumerate(AnswerSink sink) throws Stopped {
    for (Optional<Answer> answer = next(); answer.isPresent(); answer = next()) {
      sink.accept(answer.get(), 1);
      block(answer.get());
    }
    return true;
  }

  /** Where every answer is an orbit of its own, none need be read. */
  @Override
  public Optional<Tally> count() throws Stopped {
    if (!model.symmetries().isEmpty()) {
      return Optional.empty();
    }
    long found = 0;
    for (; search.solve(run, Long.MAX_VALUE); found++) {
      run.addFound(1);
      run.checkpoint();
      search.pass(run);
    }
    return Optional.of(Tally.of(found));
  }

  @Override
  public Optional<Probe> probe(Random random) throws Stopped {
    OptionalDouble logWeight = search.descend(random, run);
    return Optional.of(
        logWeight.isPresent()
            ? Probe.reaching(map.answer(search.candidates()), logWeight.getAsDouble())
            : Probe.DEAD_END);
  }
}
