package org.soleproof.cli.command;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.soleproof.certificate.Verifier;
import org.soleproof.cli.Argument;
import org.soleproof.cli.ExitStatus;
import org.soleproof.cli.ProgressLine;
import org.soleproof.cli.Subcommand;
import org.soleproof.cli.option.Durations;
import org.soleproof.cli.output.JsonLine;
import org.soleproof.job.Provers;
import org.soleproof.job.Settings;
import org.soleproof.picture.Printable;
import org.soleproof.proof.Results;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Verification;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "verify", description = "Rechecks certificates, without any solver.")
public final class VerifyCommand extends Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "DIR",
      description = "A certificate, or a folder of them.")
  List<String> folders = new ArrayList<>();

  @Option(
      names = "--timeout",
      paramLabel = "TIME",
      description = "Limit for each certificate, such as 30s or 5m.")
  @Nullable String timeout;

  private boolean anyPrinted;

  @Override
  public ExitStatus run() {
    Settings settings =
        timeout == null
            ? Settings.defaults()
            : Settings.defaults().withTimeout(Durations.parse(timeout));
    ExitStatus status = ExitStatus.ANSWERED;
    for (String name : folders) {
      for (Path folder : certificatesIn(Argument.path(name))) {
        status = status.or(verify(folder, settings));
      }
    }
    return status;
  }

  /** The subfolders if any of them is a certificate, with 2 before 10; else the folder itself. */
  private static List<Path> certificatesIn(Path folder) {
    File[] inside =
        Verifier.isCertificate(folder)
            ? null
            : folder.toFile().listFiles(file -> file.isDirectory() && !file.isHidden());
    List<Path> subfolders =
        inside == null
            ? List.of()
            : Arrays.stream(inside)
                .map(File::toPath)
                .sorted(
                    Comparator.comparingInt((Path path) -> path.toString().length())
                        .thenComparing(Comparator.naturalOrder()))
                .toList();
    return subfolders.stream().anyMatch(Verifier::isCertificate) ? subfolders : List.of(folder);
  }

  private ExitStatus verify(Path folder, Settings settings) {
    long start = System.nanoTime();
    Verification result;
    try (var progress = new ProgressLine(terminal())) {
      result =
          Provers.verify(
              folder,
              settings.withProgress(
                  done ->
                      progress.show(
                          done.elapsed(),
                          () -> "Checking for " + Durations.rough(done.elapsed()))));
    } catch (BadInputException e) {
      return refuse(folder.toString(), String.valueOf(e.getMessage()), ExitStatus.BAD_INPUT);
    }
    List<String> ignored =
        result instanceof Verification.Accepted ? Verifier.ignoredIn(folder) : List.of();
    terminal()
        .print(
            json
                ? JsonLine.of(line -> write(line, folder, result, ignored, start))
                : (anyPrinted ? "\n" : "") + inWords(folder, result, ignored));
    anyPrinted = true;
    return result instanceof Verification.Accepted
        ? ExitStatus.ANSWERED
        : result instanceof Verification.Rejected ? ExitStatus.NOT_UNIQUE : ExitStatus.UNDECIDED;
  }

  private static String inWords(Path folder, Verification result, List<String> ignored) {
    if (!(result instanceof Verification.Accepted accepted)) {
      return Printable.of(
              folder
                  + (result instanceof Verification.Rejected ? ": REJECTED: " : ": UNKNOWN: ")
                  + reason(result)
                  + ".")
          + "\n";
    }
    String subject = accepted.name().equals(folder.toString()) ? "the puzzle" : accepted.name();
    return Printable.of(
            folder
                + ": ACCEPTED. It shows that "
                + subject
                + " has "
                + accepted.claim()
                + (ignored.isEmpty() ? "" : ", but what may be a rule was left out")
                + ".")
        + "\n"
        + accepted.convention()
        + "\n"
        + list("Checked:", accepted.checked())
        + list("Still taken on trust:", accepted.trusted());
  }

  private static String list(String heading, List<String> items) {
    return items.stream()
        .map(item -> "  - " + Printable.of(item) + "\n")
        .collect(joining("", "\n" + heading + "\n", ""));
  }

  private static void write(
      JsonGenerator json, Path folder, Verification result, List<String> ignored, long start)
      throws IOException {
    json.writeStringField(
        "name",
        result instanceof Verification.Accepted accepted ? accepted.name() : folder.toString());
    json.writeStringField("certificate", folder.toString());
    json.writeBooleanField("accepted", result instanceof Verification.Accepted);
    if (result instanceof Verification.Accepted accepted) {
      json.writeStringField("family", accepted.family());
      json.writeStringField(
          "verdict", Results.verdictOf(accepted.count().count(), accepted.count().complete()));
      json.writeNumberField("count", accepted.count().count());
      json.writeNumberField("rawCount", accepted.count().rawCount());
      json.writeBooleanField("complete", accepted.count().complete());
      json.writeStringField("symmetry", accepted.symmetry().name().toLowerCase(Locale.ROOT));
      json.writeBooleanField("encodingRechecked", accepted.encodingRechecked());
      JsonLine.writeStrings(json, "checked", accepted.checked());
      JsonLine.writeStrings(json, "trusted", accepted.trusted());
      if (!ignored.isEmpty()) {
        JsonLine.writeStrings(json, "ignored", ignored);
      }
    } else {
      json.writeStringField("reason", reason(result));
    }
    JsonLine.writeSeconds(json, start);
  }

  private static String reason(Verification result) {
    return result instanceof Verification.Rejected rejected
        ? rejected.reason()
        : ((Verification.Unknown) result).reason();
  }

  @Override
  public Set<String> idleOptions() {
    return Set.of("--as");
  }
}
