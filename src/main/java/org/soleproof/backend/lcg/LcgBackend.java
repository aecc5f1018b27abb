package org.soleproof.backend.lcg;

import java.util.Optional;
import org.soleproof.backend.Backend;
import org.soleproof.backend.IncrementalSolver;
import org.soleproof.backend.Run;
import org.soleproof.backend.Session;
import org.soleproof.backend.Suppositions;
import org.soleproof.backend.lcg.compile.NetworkCompiler;
import org.soleproof.backend.lcg.core.PropagatedNetwork;
import org.soleproof.model.Model;

/** Solves any model by propagation and clause learning, on one thread. */
public final class LcgBackend implements Backend {
  @Override
  public String name() {
    return "lcg";
  }

  @Override
  public Fit fit(Model model) {
    return Fit.GOOD;
  }

  @Override
  public Session open(Model model, Run run) {
    return new LcgSession(model, new NetworkCompiler(model, false), run);
  }

  @Override
  public Optional<IncrementalSolver> openIncremental(Model model) {
    return Optional.of(new LcgIncrementalSolver(model));
  }

  @Override
  public Optional<Suppositions> openSuppositions(Model model) {
    var compiled = new NetworkCompiler(model, false);
    return Optional.of(new PropagatedNetwork(compiled.network(), compiled.map()::literal));
  }
}
