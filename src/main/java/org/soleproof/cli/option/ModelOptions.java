package org.soleproof.cli.option;

import org.jspecify.annotations.Nullable;
import org.soleproof.job.Settings;
import org.soleproof.result.Symmetry;
import picocli.CommandLine.Option;

/** The options that choose a model. */
public final class ModelOptions {
  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "A variant of the model, such as dual or pairwise for packings.")
  @Nullable String encoding;

  @Option(
      names = "--symmetry",
      paramLabel = "KIND",
      description =
          "Which solutions count as one: full (default for packings and diagrams), rotations or none.")
  @Nullable Symmetry symmetry;

  public Settings applyTo(Settings settings) {
    Settings encoded = encoding == null ? settings : settings.withEncoding(encoding);
    return symmetry == null ? encoded : encoded.withSymmetry(symmetry);
  }
}
