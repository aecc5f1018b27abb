package org.soleproof.cli;

import org.soleproof.job.Instance;
import org.soleproof.job.Settings;
import org.soleproof.result.Verdict;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "check", description = "Is there exactly one solution? Stops at the second.")
final class CheckCommand extends PuzzleCommand {
  @Mixin EvidenceOptions evidence = new EvidenceOptions();
  @Mixin TakeApartFlag takeApart = new TakeApartFlag();

  CheckCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  Settings settings() {
    return takeApart.applyTo(evidence.applyTo(super.settings()));
  }

  @Override
  ExitStatus answer(Instance design, Settings settings, Printer printer) {
    Verdict verdict = design.check(evidence.applyTo(settings, number())).verdict();
    printer.verdict(verdict);
    if (verdict instanceof Verdict.Unknown) {
      return ExitStatus.UNDECIDED;
    }
    return verdict instanceof Verdict.Unique ? ExitStatus.ANSWERED : ExitStatus.NOT_UNIQUE;
  }
}
