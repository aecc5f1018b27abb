package org.soleproof.backend.lcg;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.soleproof.backend.IncrementalSolver;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.lcg.compile.NetworkCompiler;
import org.soleproof.backend.lcg.compile.VariableMap;
import org.soleproof.backend.lcg.core.LearningSearch;
import org.soleproof.backend.lcg.core.Literals;
import org.soleproof.model.Answer;
import org.soleproof.model.Ints;
import org.soleproof.model.Model;
import org.soleproof.stop.Cause;

/**
 * Keeps a search, and what it has learnt, for all questions. Those that leave clues out go to a
 * second one, since clues with switches propagate less.
 */
final class LcgIncrementalSolver implements IncrementalSolver {
  private record Loaded(VariableMap map, Map<String, Integer> switches, LearningSearch search) {}

  private final Model model;

  /** By whether the clues have switches. */
  private final Map<Boolean, Loaded> searches = new HashMap<>();

  LcgIncrementalSolver(Model model) {
    this.model = model;
  }

  @Override
  public void ask(Question question, int most, List<Answer> found, Run run) throws Stopped {
    run.checkpoint();
    boolean switched = !question.dropped().isEmpty();
    // A stop can strike anywhere, even halfway through a change, so only an answer keeps a search.
    Loaded loaded = searches.remove(switched);
    if (loaded == null) {
      var compiled = new NetworkCompiler(model, switched);
      loaded =
          new Loaded(
              compiled.map(),
              compiled.switches(),
              new LearningSearch(compiled.network(), run.seed()));
    }
    try {
      answer(loaded, question, most, found, run);
    } catch (Stopped stopped) {
      if (stopped.why() == Cause.GAVE_UP) {
        searches.put(switched, loaded);
      }
      throw stopped;
    }
    searches.put(switched, loaded);
  }

  private void answer(Loaded loaded, Question question, int most, List<Answer> found, Run run)
      throws Stopped {
    List<long[]> conditions = new ArrayList<>();
    for (Map.Entry<String, Integer> clue : loaded.switches.entrySet()) {
      boolean dropped = question.dropped().contains(clue.getKey());
      conditions.add(
          new long[] {Literals.of(clue.getValue(), dropped ? Literals.FALSE : Literals.TRUE)});
    }
    for (Ints clause : question.clauses()) {
      conditions.add(loaded.map.literals(clause));
    }
    LearningSearch search = loaded.search;
    search.pose(conditions, loaded.map.literals(question.wishes()), run);
    int before = found.size();
    while (found.size() < most && search.solve(run, question.effort())) {
      Answer answer = loaded.map.answer(search.candidates());
      found.add(answer);
      if (found.size() < most) {
        search.pass(run);
        for (Answer image : model.images(answer)) {
          if (!image.equals(answer)) {
            search.add(loaded.map.literals(model.blockingClause(image)));
          }
        }
      }
    }
    if (before < most && found.size() == before && conditions.size() == 1) {
      for (long literal : conditions.get(0)) {
        search.addFact(Literals.not(literal));
      }
    }
  }
}
