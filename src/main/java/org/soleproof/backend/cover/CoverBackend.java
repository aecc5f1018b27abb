package org.soleproof.backend.cover;

import java.io.IOException;
import java.util.List;
import org.soleproof.backend.Backend;
import org.soleproof.backend.Run;
import org.soleproof.backend.Session;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.cover.problem.CoverTranslation;
import org.soleproof.backend.cover.proof.CoverRefuter;
import org.soleproof.backend.cover.symmetry.Subproblems;
import org.soleproof.model.Answer;
import org.soleproof.model.Constraint;
import org.soleproof.model.Model;
import org.soleproof.refutation.ProofFile;
import org.soleproof.refutation.ProofFormat;
import org.soleproof.refutation.Refuter;

/** Solves models that only bound how many of certain atoms are true. */
public final class CoverBackend implements Backend, Refuter {
  /** All parts are listed before the first is searched, which is too slow beyond this. */
  private static final double MOST_PARTS = 1e6;

  @Override
  public String name() {
    return "cover";
  }

  @Override
  public Fit fit(Model model) {
    if (!CoverTranslation.supports(model)) {
      return Fit.UNSUPPORTED;
    }
    if (parts(model) > MOST_PARTS) {
      return Fit.FAIR;
    }
    return model.fillOrder().isEmpty() ? Fit.GOOD : Fit.SPECIALIST;
  }

  /** An upper bound on the number of {@link Subproblems}. */
  private static double parts(Model model) {
    double parts = 1;
    for (Constraint constraint : model.constraints()) {
      if (constraint instanceof Constraint.Overlaps overlaps) {
        int groups = overlaps.groups().size();
        for (int i = 0; i < Math.min(overlaps.count(), groups - overlaps.count()); i++) {
          parts *= (groups - i) / (i + 1.0);
        }
      }
    }
    return parts;
  }

  @Override
  public Session open(Model model, Run run) {
    return new CoverSession(CoverTranslation.of(model), new SearchChooser(), run);
  }

  @Override
  public boolean canRefute(Model model) {
    return CoverRefuter.suits(model);
  }

  @Override
  public ProofFormat refute(Model model, List<Answer> blocked, ProofFile file, Run run)
      throws Stopped, IOException {
    return CoverRefuter.refute(model, blocked, CoverRefuter.MOST_LEMMAS, file, run);
  }
}
