package org.soleproof.backend.cpsat;

import org.soleproof.backend.Backend;
import org.soleproof.backend.BackendUnavailableException;
import org.soleproof.backend.Run;
import org.soleproof.backend.Session;
import org.soleproof.backend.Stopped;
import org.soleproof.model.Model;

/** Solves any model with CP-SAT's own constraints. */
public final class CpSatBackend implements Backend {
  @Override
  public String name() {
    return "cpsat";
  }

  /**
   * Never chosen by {@code auto}: the natives take a second to load, and on some machines cannot.
   */
  @Override
  public Fit fit(Model model) {
    return Fit.ON_REQUEST;
  }

  @Override
  public Session open(Model model, Run run) throws Stopped {
    try {
      Natives.load();
    } catch (LinkageError | RuntimeException e) {

      throw new BackendUnavailableException(
          "the cpsat backend cannot run here, because OR-Tools' native library did not load ("
              + e
              + "); the other backends do not need it");
    }
    return new CpSatSession(model, new CpSatTranslation(model, /* mayBeFree= */ true, run), run);
  }
}
