package org.soleproof.cli.command;

import java.nio.file.Path;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.soleproof.cli.Argument;
import org.soleproof.document.FileFaults;
import org.soleproof.job.Settings;
import picocli.CommandLine.Option;

/** The options that ask for more than one backend's word. */
public final class EvidenceOptions {
  @Option(
      names = "--certificate",
      paramLabel = "DIR",
      description =
          "Write a certificate, which verify rechecks, to this new folder. Several puzzles get the"
              + " subfolders 1, 2 and so on.")
  @Nullable String certificate;

  @Option(
      names = "--cross-check",
      description = "Repeat the work on a second backend, with another encoding if there is one.")
  boolean crossCheck;

  @Option(
      names = "--cross-check-with",
      paramLabel = "NAME",
      description = "The same, on this backend.")
  @Nullable String secondBackend;

  /** Adds what is the same for every puzzle. */
  public Settings applyTo(Settings settings) {
    if (certificate != null) {
      FileFaults.requireUnused(Argument.path(certificate));
    }
    if (secondBackend != null) {
      return settings.withCrossCheck(secondBackend);
    }
    return crossCheck ? settings.withCrossCheck() : settings;
  }

  /** Adds the folder for one puzzle, which has a number unless it is the only one. */
  public Settings applyTo(Settings settings, OptionalLong number) {
    if (certificate == null) {
      return settings;
    }
    Path folder = Argument.path(certificate);
    return settings.withCertificate(
        number.isPresent() ? folder.resolve(Long.toString(number.getAsLong())) : folder);
  }
}
