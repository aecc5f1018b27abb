package org.soleproof.cli;

import org.soleproof.job.Instance;
import org.soleproof.job.Settings;
import org.soleproof.result.Count;
import org.soleproof.result.Separability;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "count", description = "How many solutions are there?")
final class CountCommand extends CountingCommand {
  @Mixin EvidenceOptions evidence = new EvidenceOptions();

  CountCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  Settings settings() {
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
