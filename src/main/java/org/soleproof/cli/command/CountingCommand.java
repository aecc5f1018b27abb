package org.soleproof.cli.command;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.soleproof.cli.ExitStatus;
import org.soleproof.cli.option.TakeApartFlag;
import org.soleproof.cli.output.Printer;
import org.soleproof.job.Instance;
import org.soleproof.job.Settings;
import org.soleproof.result.Count;
import org.soleproof.result.Separability;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that goes through all solutions, or as many as {@code --max} says. */
public abstract class CountingCommand extends PuzzleCommand {
  @Option(names = "--max", paramLabel = "N", description = "Stop at this many solutions.")
  @Nullable Long max;

  @Mixin TakeApartFlag takeApart = new TakeApartFlag();

  abstract Count count(Instance design, Settings settings, Printer printer);

  abstract Separability separate(Instance design, Settings settings, Printer printer);

  @Override
  public Map<String, Object> unknownFields() {
    return Map.of("verdict", "unknown", "count", 0, "rawCount", 0, "complete", false);
  }

  @Override
  public Settings settings() {
    return takeApart.applyTo(max == null ? super.settings() : super.settings().withMax(max));
  }

  @Override
  public ExitStatus answer(Instance design, Settings settings, Printer printer) {
    Count count;
    if (takeApart.set) {
      Separability result = separate(design, settings, printer);
      printer.separability(result);
      count = result.separable();
    } else {
      count = count(design, settings, printer);
      printer.count(count);
    }
    return count instanceof Count.Unknown ? ExitStatus.UNDECIDED : ExitStatus.ANSWERED;
  }
}
