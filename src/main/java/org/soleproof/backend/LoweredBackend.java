package org.soleproof.backend;

import java.util.Optional;
import org.soleproof.cnf.Lowering;
import org.soleproof.model.Constraint.Overlaps;
import org.soleproof.model.Model;

/**
 * Keeps from a plug-in the kinds of constraint that came after the first release. Lowering changes
 * no atom and no answer, so its sessions serve as they are.
 */
public record LoweredBackend(Backend plugIn) implements Backend {
  static Backend of(Backend backend) {
    return backend.takesEveryKind() ? backend : new LoweredBackend(backend);
  }

  private static Model lowered(Model model) {
    return Lowering.to(model, Overlaps.class::isInstance);
  }

  @Override
  public String name() {
    return plugIn.name();
  }

  @Override
  public Backend withArgument(String argument) {
    return of(plugIn.withArgument(argument));
  }

  @Override
  public boolean takesEveryKind() {
    return true;
  }

  @Override
  public Fit fit(Model model) {
    return plugIn.fit(lowered(model));
  }

  @Override
  public Session open(Model model, Run run) throws Stopped {
    return plugIn.open(lowered(model), run);
  }

  @Override
  public Optional<IncrementalSolver> openIncremental(Model model) {
    return plugIn.openIncremental(lowered(model));
  }
}
