package org.soleproof.cli.command;

import org.soleproof.cli.option.EvidenceOptions;
import org.soleproof.cli.output.Printer;
import org.soleproof.job.Instance;
import org.soleproof.job.Settings;
import org.soleproof.result.Count;
import org.soleproof.result.Separability;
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
  Count count(Instance design, Settings settings, Printer printer) {
    return design.count(evidence.applyTo(settings, number())).count();
  }

  @Override
  Separability separate(Instance design, Settings settings, Printer printer) {
    return design.count(evidence.applyTo(settings, number())).separability();
  }
}
