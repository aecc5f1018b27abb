package org.soleproof.cli.command;

import org.jspecify.annotations.Nullable;
import org.soleproof.cli.ExitStatus;
import org.soleproof.cli.option.TakeApartFlag;
import org.soleproof.job.Instance;
import org.soleproof.job.Settings;
import org.soleproof.proof.Outcome;
import org.soleproof.view.CountView;
import org.soleproof.view.TermsView;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that goes through all solutions, or as many as {@code --max} says. */
public abstract class CountingCommand extends PuzzleCommand {
  @Option(names = "--max", paramLabel = "N", description = "Stop at this many solutions.")
  @Nullable Long max;

  @Mixin TakeApartFlag takeApart = new TakeApartFlag();

  abstract Outcome count(Instance design, Settings settings);

  @Override
  Object undecided(Outcome nothing, TermsView terms) {
    return new CountView(nothing, terms);
  }

  @Override
  public Settings settings() {
    return takeApart.applyTo(max == null ? super.settings() : super.settings().withMax(max));
  }

  @Override
  ExitStatus answer(Instance design, Settings settings) {
    Outcome outcome = count(design, settings);
    output().tell(design, new CountView(outcome, TermsView.of(design, settings)));
    return statusOf(outcome);
  }
}
