package org.soleproof.family.latin.search;

import java.util.function.Consumer;
import org.soleproof.backend.Backend;
import org.soleproof.backend.Backends;
import org.soleproof.backend.Run;
import org.soleproof.backend.Session;
import org.soleproof.backend.Stopped;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.network.CellTerms;
import org.soleproof.family.latin.network.LatinEncoder;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.model.Answer;
import org.soleproof.model.Model;
import org.soleproof.stop.Cause;

/** Lists the fillings of a puzzle's cells, from the backend that suits their model. */
final class CellSearch {
  private final LatinGrid grid;
  private final Model model;
  private final Backend backend;
  private boolean satisfied;

  /** The consumer adds constraints, as for {@link LatinEncoder#ofCells}. */
  CellSearch(Latin latin, Consumer<CellTerms> more) {
    grid = latin.grid();
    model = LatinEncoder.ofCells(latin, more);
    backend = Backends.choose(Backends.AUTO, model);
  }

  void list(Run run, SolutionListener listener) throws Stopped {
    try (Session session = backend.open(model, run)) {
      if (!session.enumerate((answer, weight) -> pass(answer, listener))) {
        for (var answer = session.next(); answer.isPresent(); answer = session.next()) {
          pass(answer.get(), listener);
          session.block(answer.get());
        }
      }
    } catch (Stopped stopped) {
      if (!satisfied) {
        throw stopped;
      }
    }
  }

  private void pass(Answer answer, SolutionListener listener) throws Stopped {
    if (!listener.accept(LatinEncoder.symbolsOf(grid, model, answer))) {
      satisfied = true;
      throw new Stopped(Cause.ENOUGH);
    }
  }
}
