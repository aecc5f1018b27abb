package org.soleproof.cli;

import org.soleproof.job.Instance;
import org.soleproof.job.Settings;
import org.soleproof.result.Count;
import org.soleproof.result.Separability;
import picocli.CommandLine.Command;

@Command(name = "solve", description = "Lists the solutions as they are found.")
final class SolveCommand extends CountingCommand {
  SolveCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  Count count(Instance design, Settings settings, Printer printer) {
    printer.beginListing();
    return design.solve(settings, found -> printer.listed(found.view())).count();
  }

  @Override
  Separability separate(Instance design, Settings settings, Printer printer) {
    printer.beginListing();
    return design.solve(settings, found -> printer.listed(found.view())).separability();
  }
}
