package org.soleproof.cli.command;

import java.util.Optional;
import org.soleproof.backend.Stopped;
import org.soleproof.cli.ExitStatus;
import org.soleproof.cli.SearchCommand;
import org.soleproof.job.Instance;
import org.soleproof.job.Walkthrough;
import org.soleproof.view.ExplanationView;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "explain",
    description = "Solves Spiral Galaxies step by step, as a person would, and grades the puzzle.")
public final class ExplainCommand extends SearchCommand {
  @Option(names = "--brief", description = "Give the grade without the steps.")
  boolean brief;

  @Override
  public Optional<Object> undecidedFields(Optional<Instance> design, Stopped stopped) {
    return Optional.of(ExplanationView.undecided(stopped.reason()));
  }

  @Override
  public ExitStatus answer(Instance design) throws Stopped {
    Walkthrough walkthrough = Walkthrough.of(design, limits.settings());
    output().tell(design, new ExplanationView(walkthrough, brief));
    return statusOf(walkthrough.outcome());
  }
}
