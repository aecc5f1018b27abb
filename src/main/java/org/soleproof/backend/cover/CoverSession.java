package org.soleproof.backend.cover;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.AnswerSink;
import org.soleproof.backend.Probe;
import org.soleproof.backend.Run;
import org.soleproof.backend.Session;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.Tally;
import org.soleproof.backend.cover.problem.Cover;
import org.soleproof.backend.cover.search.AnswerStream;
import org.soleproof.backend.cover.search.CoverSearch;
import org.soleproof.backend.cover.search.PopulationProber;
import org.soleproof.backend.cover.search.WorkQueue;
import org.soleproof.backend.cover.symmetry.OrbitCounter;
import org.soleproof.backend.cover.symmetry.Subproblem;
import org.soleproof.backend.cover.symmetry.Subproblems;
import org.soleproof.model.Answer;

/** Goes on from where it stood after each answer, and drops blocked answers as it meets them. */
final class CoverSession implements Session {
  private final Cover cover;
  private final CoverSearch.Factory searches;
  private final Run run;
  private final Set<Answer> blocked = new HashSet<>();
  private @Nullable Subproblems parts;
  private @Nullable AnswerStream stream;
  private @Nullable PopulationProber<?> prober;
  private int nextPart;

  CoverSession(Cover cover, CoverSearch.Factory searches, Run run) {
    this.cover = cover;
    this.searches = searches;
    this.run = run;
  }

  @Override
  public Optional<Answer> next() throws Stopped {
    for (var found = advance(); found.isPresent(); found = advance()) {
      if (!blocked.contains(found.get().answer())) {
        return Optional.of(found.get().answer());
      }
    }
    return Optional.empty();
  }

  @Override
  public void block(Answer answer) {
    blocked.add(answer);
  }

  @Override
  public boolean enumerate(AnswerSink sink) throws Stopped {
    for (var found = advance(); found.isPresent(); found = advance()) {
      sink.accept(found.get().answer(), found.get().weight());
    }
    return true;
  }

  @Override
  public Optional<Tally> count() throws Stopped {
    return new OrbitCounter(searches, run).count(searches.prepare(cover, run));
  }

  @Override
  public Optional<Probe> probe(Random random) throws Stopped {
    if (prober == null) {
      // Each choice of shared places is a problem of its own, too dear to set up for one descent.
      if (cover.shares() != 0) {
        return Optional.empty();
      }
      Optional<Subproblem> plain =
          new Subproblems(searches.prepare(cover, run), List.of(), run).get(0);
      if (plain.isEmpty()) {
        return Optional.of(Probe.DEAD_END);
      }
      prober = new PopulationProber<>(searches.createForSampling(plain.get().cover(), run), run);
    }
    return Optional.of(prober.probe(random));
  }

  private Optional<AnswerStream.Weighted> advance() throws Stopped {
    if (parts == null) {
      Cover prepared = searches.prepare(cover, run);
      parts = new Subproblems(prepared, prepared.automorphisms(), run);
    }
    while (true) {
      run.checkpoint();
      Optional<AnswerStream.Weighted> found = stream == null ? Optional.empty() : stream.next();
      if (found.isPresent() || nextPart == parts.size()) {
        return found;
      }
      close();
      Optional<Subproblem> part = parts.get(nextPart);
      if (part.isPresent()) {
        var share = new WorkQueue.Share(part.get().weight(), nextPart, parts.size());
        stream = AnswerStream.start(searches.create(part.get().cover(), run), share, run);
      }
      nextPart++;
    }
  }

  @Override
  public void close() {
    if (stream != null) {
      stream.close();
      stream = null;
    }
  }
}
