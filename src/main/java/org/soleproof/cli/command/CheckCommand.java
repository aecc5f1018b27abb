package org.soleproof.cli.command;

import org.soleproof.cli.ExitStatus;
import org.soleproof.cli.option.EvidenceOptions;
import org.soleproof.cli.option.TakeApartFlag;
import org.soleproof.cli.output.Printer;
import org.soleproof.job.Instance;
import org.soleproof.job.Settings;
import org.soleproof.result.Verdict;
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
  public ExitStatus answer(Instance design, Settings settings, Printer printer) {
    Verdict verdict = design.check(evidence.applyTo(settings, number())).verdict();
    printer.verdict(verdict);
    if (verdict instanceof Verdict.Unknown) {
      return ExitStatus.UNDECIDED;
    }
    return verdict instanceof Verdict.Unique ? ExitStatus.ANSWERED : ExitStatus.NOT_UNIQUE;
  }
}
