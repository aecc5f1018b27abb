package org.soleproof.cli;

import org.soleproof.job.Settings;
import picocli.CommandLine.Option;

/** The option that turns a question about fit into one about assemblies that come apart. */
final class TakeApartFlag {
  @Option(
      names = "--take-apart",
      description = "Packings: only assemblies that come apart by straight slides are solutions.")
  boolean set;

  Settings applyTo(Settings settings) {
    return set ? settings.withTakeApart() : settings;
  }
}
