package org.soleproof.cli.command;

import org.soleproof.cli.ExitStatus;
import org.soleproof.cli.option.TakeApartFlag;
import org.soleproof.job.Instance;
import org.soleproof.job.Settings;
import org.soleproof.proof.Outcome;
import org.soleproof.view.CheckView;
import org.soleproof.view.TermsView;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "check", description = "Is there exactly one solution? Stops at the second.")
public final class CheckCommand extends PuzzleCommand {
  @Mixin EvidenceOptions evidence = new EvidenceOptions();
  @Mixin TakeApartFlag takeApart = new TakeApartFlag();

  @Override
  public Settings settings() {
    return takeApart.applyTo(evidence.applyTo(super.settings()));
  }

  @Override
  ExitStatus answer(Instance design, Settings settings) {
    Outcome outcome = design.check(evidence.applyTo(settings, number()));
    output().tell(design, CheckView.of(outcome, TermsView.of(design, settings)));
    return statusOf(outcome).or(outcome.isUnique() ? ExitStatus.ANSWERED : ExitStatus.NOT_UNIQUE);
  }
}
