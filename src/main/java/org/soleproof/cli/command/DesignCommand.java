package org.soleproof.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.soleproof.advice.AdviceWording;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.cli.Argument;
import org.soleproof.cli.ExitStatus;
import org.soleproof.cli.Subcommand;
import org.soleproof.cli.option.LimitOptions;
import org.soleproof.cli.output.JsonLine;
import org.soleproof.document.FileFaults;
import org.soleproof.document.WholeFiles;
import org.soleproof.export.Exporter;
import org.soleproof.family.DesignFile;
import org.soleproof.format.Inputs;
import org.soleproof.format.Unread;
import org.soleproof.job.Instance;
import org.soleproof.job.Settings;
import org.soleproof.picture.Printable;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Solution;
import org.soleproof.result.Verdict;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "design", description = "Makes a puzzle with one solution.")
public final class DesignCommand extends Subcommand {
  static final int MAX_INPUT_BYTES = 8 << 20;

  @Parameters(
      arity = "0..1",
      paramLabel = "INPUT",
      description = "A picture (text or PNG) or a puzzle to start from, or - for standard input.")
  @Nullable String input;

  @Option(
      names = "--to",
      paramLabel = "FORMAT",
      description = "Any format of export. Default: design.")
  String format = DesignFile.FORMAT;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "A new file to write to, in place of standard output.")
  @Nullable String output;

  @Mixin LimitOptions limits = new LimitOptions();

  @Mixin WordsBrief words = new WordsBrief();

  @Mixin GalaxiesBrief galaxies = new GalaxiesBrief();

  @Mixin LatinBrief latin = new LatinBrief();

  @CommandLine.Spec CommandLine.Model.@Nullable CommandSpec spec;

  private final StringBuilder written = new StringBuilder();
  private long start;

  private List<Brief> briefs() {
    return List.of(words, galaxies, latin);
  }

  @Override
  public ExitStatus run() {
    Settings settings = limits.settings();
    return limits.newDeadline().around(() -> design(settings));
  }

  private ExitStatus design(Settings settings) {
    Optional<Path> file = Optional.ofNullable(output).map(Argument::path);
    file.ifPresent(FileFaults::requireCreatable);
    String name = input == null ? "design" : new Argument(input, terminal()).name();
    ExitStatus status;
    try {
      Optional<Brief.Input> given =
          Optional.ofNullable(input).map(text -> load(new Argument(text, terminal())));
      Brief brief =
          briefs().stream()
              .filter(each -> each.isAskedFor(given))
              .findFirst()
              .orElseThrow(
                  () ->
                      new BadInputException(
                          (given.isPresent()
                                  ? name + ": nothing can be designed from this"
                                  : "design needs something to start from")
                              + "; see 'soleproof design --help'"));
      refuseOptionsOfOthers(brief);
      start = System.nanoTime();
      Run run = limits.newRun();
      status =
          run.enforce(
              () -> {
                brief.make(given, run, made -> deliver(made, brief, settings));
                return ExitStatus.ANSWERED;
              });
    } catch (BadInputException e) {
      status = refuse(name, String.valueOf(e.getMessage()), ExitStatus.BAD_INPUT);
    } catch (Stopped stopped) {
      status = undecided(name, stopped.reason());
    } catch (Unproved unproved) {
      status = undecided(name, String.valueOf(unproved.getMessage()));
    } catch (OutOfMemoryError e) {
      status = undecided(name, Stopped.outOfMemory().reason());
    }
    if (file.isPresent() && !written.isEmpty()) {
      WholeFiles.create(file.get(), written.toString().getBytes(UTF_8));
    }
    return status;
  }

  private ExitStatus undecided(String name, String reason) {
    return refuse(
        name,
        name
            + (written.isEmpty() ? ": no design was finished: " : ": there may be more designs: ")
            + reason,
        ExitStatus.UNDECIDED);
  }

  private Brief.Input load(Argument argument) {
    byte[] bytes = argument.bytes(MAX_INPUT_BYTES);
    if (bytes.length > MAX_INPUT_BYTES) {
      throw new BadInputException(
          argument.name()
              + ": the file is larger than the limit of "
              + (MAX_INPUT_BYTES >> 20)
              + " MiB");
    }
    return new Brief.Input(
        argument.name(),
        bytes,
        () -> {
          List<Unread> entries =
              Inputs.read(new ByteArrayInputStream(bytes), argument.name()).limit(2).toList();
          if (entries.size() > 1) {
            throw new BadInputException(
                argument.name() + ": design starts from one puzzle, and here are several");
          }
          return read(entries.get(0));
        });
  }

  private void refuseOptionsOfOthers(Brief chosen) {
    CommandLine.Model.CommandSpec command = requireNonNull(spec);
    for (CommandLine.Model.CommandSpec mixin : command.mixins().values()) {
      if (mixin.userObject() instanceof Brief other && !other.equals(chosen)) {
        for (CommandLine.Model.OptionSpec option : mixin.options()) {
          if (command.commandLine().getParseResult().hasMatchedOption(option.longestName())) {
            throw new BadInputException(
                option.longestName()
                    + " is for another kind of design; see 'soleproof design --help'");
          }
        }
      }
    }
  }

  private void deliver(Brief.Made made, Brief brief, Settings settings) {
    Instance design = Instance.parse(made.text());
    boolean asDesign = format.equalsIgnoreCase(DesignFile.FORMAT);
    String text = asDesign ? made.text() : new Exporter(design, format).text();
    if (!asDesign) {
      new Exporter(design, format)
          .warnings()
          .forEach(loss -> terminal().complain("warning: " + loss));
    }
    Optional<Solution> solution =
        brief.promisesUniqueness() ? Optional.of(prove(design, settings)) : Optional.empty();
    String part = asDesign && !written.isEmpty() ? "---\n" + text : text;
    written.append(part);
    if (json) {
      terminal()
          .print(
              JsonLine.answer(
                  design,
                  start,
                  line -> {
                    line.writeStringField("text", text);
                    for (var fact : made.facts().entrySet()) {
                      line.writeObjectField(fact.getKey(), fact.getValue());
                    }
                    if (solution.isPresent()) {
                      line.writeStringField("verdict", "unique");
                      line.writeArrayFieldStart("solutions");
                      JsonLine.writeSolution(line, solution.get());
                      line.writeEndArray();
                    }
                  }));
    } else {
      // Standard output may be going to a file, so what is meant for the eye goes with it only if
      // it is not.
      String summary =
          Printable.of(
                  AdviceWording.qualified(
                      design, made.summary() + (solution.isPresent() ? " Proved unique." : "")))
              + "\n";
      if (output == null) {
        terminal().print(part);
        terminal().err().print(summary);
        terminal().err().flush();
      } else {
        terminal()
            .print(
                solution
                        .map(
                            only -> design.draw(only, Optional.empty(), terminal().colour()) + "\n")
                        .orElse("")
                    + summary);
      }
    }
    start = System.nanoTime();
  }

  private static Solution prove(Instance design, Settings settings) {
    Verdict verdict = design.check(settings).verdict();
    if (verdict instanceof Verdict.Unknown unknown) {
      throw new Unproved(unknown.reason());
    }
    if (!(verdict instanceof Verdict.Unique unique)) {
      throw new IllegalStateException("a design that was made is not unique");
    }
    return unique.solution();
  }

  /** The last proof was cut short. */
  private static final class Unproved extends RuntimeException {
    private static final long serialVersionUID = 1;

    Unproved(String reason) {
      super(reason);
    }
  }
}
