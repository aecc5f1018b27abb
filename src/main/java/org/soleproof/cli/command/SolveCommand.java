package org.soleproof.cli.command;

import java.util.List;
import org.soleproof.job.Instance;
import org.soleproof.job.Settings;
import org.soleproof.proof.Outcome;
import org.soleproof.view.Composite;
import org.soleproof.view.SolutionView;
import org.soleproof.view.TermsView;
import picocli.CommandLine.Command;

@Command(name = "solve", description = "Lists the solutions as they are found.")
public final class SolveCommand extends CountingCommand {
  @Override
  Outcome count(Instance design, Settings settings) {
    return design.solve(settings, output().listing(design));
  }

  @Override
  Object undecided(Outcome nothing, TermsView terms) {
    Object count = super.undecided(nothing, terms);
    return output().isListing()
        ? count
        : (Composite) () -> List.of(new SolutionView.Listed(List.of()), count);
  }
}
