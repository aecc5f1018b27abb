package org.soleproof.cli.command;

import org.soleproof.job.Instance;
import org.soleproof.job.Settings;
import org.soleproof.proof.Outcome;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "count", description = "How many solutions are there?")
public final class CountCommand extends CountingCommand {
  @Mixin EvidenceOptions evidence = new EvidenceOptions();

  @Override
  public Settings settings() {
    return evidence.applyTo(super.settings());
  }

  @Override
  Outcome count(Instance design, Settings settings) {
    return design.countOrEstimate(evidence.applyTo(settings, number()));
  }
}
