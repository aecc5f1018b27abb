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
import org.soleproof.model.Model;

/** Lists the fillings of a puzzle's cells. */
final class CellSearch {
  static final String BACKEND = "lcg";

  private final LatinGrid grid;
  private final Model model;
  private final Backend backend;

  /** The consumer adds constraints, as for {@link LatinEncoder#ofCells}. */
  CellSearch(Latin latin, Consumer<CellTerms> more) {
    grid = latin.grid();
    model = LatinEncoder.ofCells(latin, more);
    backend = Backends.named(BACKEND);
  }

  void list(Run run, SolutionListener listener) throws Stopped {
    try (Session session = backend.open(model, run)) {
      for (var answer = session.next(); answer.isPresent(); answer = session.next()) {
        if (!listener.accept(LatinEncoder.symbolsOf(grid, model, answer.get()))) {
          return;
        }
        session.block(answer.get());
      }
    }
  }
}
