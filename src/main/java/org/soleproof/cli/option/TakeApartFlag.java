package org.soleproof.cli.option;

import org.soleproof.job.Settings;
import picocli.CommandLine.Option;

/** The option that turns a question about fit into one about assemblies that come apart. */
public final class TakeApartFlag {
  @Option(
      names = "--take-apart",
      description = "Packings: only assemblies that come apart by straight slides are solutions.")
  public boolean set;

  public Settings applyTo(Settings settings) {
    return set ? settings.withTakeApart() : settings;
  }
}
