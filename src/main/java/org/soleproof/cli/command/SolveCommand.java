package org.soleproof.cli.command;

import org.soleproof.cli.output.Printer;
import org.soleproof.job.Instance;
import org.soleproof.job.Settings;
import org.soleproof.result.Count;
import org.soleproof.result.Separability;
import picocli.CommandLine.Command;

@Command(name = "solve", description = "Lists the solutions as they are found.")
public final class SolveCommand extends CountingCommand {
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
