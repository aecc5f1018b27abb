package org.soleproof.backend.sat4j;

import java.io.IOException;
import java.util.List;
import org.soleproof.backend.Backend;
import org.soleproof.backend.Run;
import org.soleproof.backend.Session;
import org.soleproof.backend.Stopped;
import org.soleproof.model.Answer;
import org.soleproof.model.Model;
import org.soleproof.refutation.ProofFile;
import org.soleproof.refutation.ProofFormat;
import org.soleproof.refutation.Refuter;

/** Solves any model as CNF, incrementally, on one thread. */
public final class Sat4jBackend implements Backend, Refuter {
  @Override
  public String name() {
    return "sat4j";
  }

  @Override
  public Fit fit(Model model) {
    return Fit.GOOD;
  }

  @Override
  public Session open(Model model, Run run) throws Stopped {
    return Sat4jSession.load(model, run);
  }

  @Override
  public ProofFormat refute(Model model, List<Answer> blocked, ProofFile file, Run run)
      throws Stopped, IOException {
    Sat4jRefuter.refute(model, blocked, file, run);
    return ProofFormat.DRAT;
  }
}
