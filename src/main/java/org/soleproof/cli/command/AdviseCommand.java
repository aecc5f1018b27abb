package org.soleproof.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.soleproof.advice.Advice;
import org.soleproof.advice.AdviceWording;
import org.soleproof.advice.Adviser;
import org.soleproof.advice.ClaimedSolutions;
import org.soleproof.cli.Argument;
import org.soleproof.cli.ExitStatus;
import org.soleproof.cli.output.AdviceJson;
import org.soleproof.cli.output.AdviceText;
import org.soleproof.cli.output.JsonLine;
import org.soleproof.cli.output.Printer;
import org.soleproof.document.FileFaults;
import org.soleproof.document.WholeFiles;
import org.soleproof.job.Instance;
import org.soleproof.job.Settings;
import org.soleproof.picture.Printable;
import org.soleproof.result.Solution;
import org.soleproof.result.Verdict;
import org.soleproof.stop.Deadline;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "advise",
    description = "What is forced, what is redundant, and what would make it unique?")
public final class AdviseCommand extends PuzzleCommand {
  @Mixin AdviceOptions advice = new AdviceOptions();

  @Option(
      names = "--solution",
      paramLabel = "FILE",
      description = "Check this solution, and name the rule that it breaks.")
  @Nullable String claimed;

  @Option(
      names = "--apply",
      paramLabel = "FILE",
      description = "Write the repaired design to this new file.")
  @Nullable String apply;

  @Option(names = "--repair", paramLabel = "N", description = "The repair to apply. Default: 1.")
  int repair = 1;

  private boolean anyPrinted;

  @Override
  public ExitStatus answer(Instance design, Settings settings, Printer printer) {
    long start = System.nanoTime();
    if (claimed != null) {
      return judge(design, AdviceOptions.readSolution(claimed, design, terminal()), start);
    }
    Optional<Path> target = Optional.ofNullable(apply).map(Argument::path);
    target.ifPresent(FileFaults::requireCreatable);
    Duration patience = advice.patience();
    Function<List<Solution>, Solution> keeper = advice.keeper(design, terminal());
    Advice given =
        Adviser.advise(
            design, settings, design.check(settings).verdict(), keeper, limits.threads, patience);
    printer.text(
        json
            ? JsonLine.answer(
                design, start, line -> AdviceJson.write(line, design.symmetry(settings), given))
            : (anyPrinted ? "\n" : "")
                + AdviceText.of(design, settings, given, terminal().colour()));
    anyPrinted = true;
    if (given.verdict() instanceof Verdict.Unknown || Deadline.hasCutShort()) {
      target.ifPresent(file -> writeIfFound(file, given));
      return ExitStatus.UNDECIDED;
    }
    return target.map(file -> write(file, given)).orElse(ExitStatus.ANSWERED);
  }

  private ExitStatus judge(Instance design, Solution solution, long start) {
    Optional<String> broken = ClaimedSolutions.violation(design, solution);
    terminal()
        .print(
            json
                ? JsonLine.answer(
                    design,
                    start,
                    line -> {
                      line.writeBooleanField("valid", broken.isEmpty());
                      if (broken.isPresent()) {
                        line.writeStringField("reason", broken.get());
                      }
                    })
                : Printable.of(
                        AdviceWording.headline(
                            design,
                            broken
                                .map(rule -> "NOT A SOLUTION: " + rule + ".")
                                .orElse("This is a solution.")))
                    + "\n");
    return broken.isEmpty() ? ExitStatus.ANSWERED : ExitStatus.NOT_UNIQUE;
  }

  /** A repair that was found is proved, but one that was not may yet exist. */
  private void writeIfFound(Path file, Advice unfinished) {
    if (repair > unfinished.repairs().size() && !(unfinished.verdict() instanceof Verdict.Unique)) {
      terminal().complain(file + " is not written: the advice was not finished");
    } else {
      write(file, unfinished);
    }
  }

  private ExitStatus write(Path file, Advice given) {
    if (repair < 1 || repair > given.repairs().size()) {
      terminal()
          .complain(
              file
                  + " is not written: "
                  + (given.verdict() instanceof Verdict.Unique
                      ? "the design needs no repair"
                      : given.repairs().isEmpty()
                          ? "no repair was found"
                          : "--repair must be from 1 to " + given.repairs().size()));
      return given.verdict() instanceof Verdict.Unique
          ? ExitStatus.ANSWERED
          : given.repairs().isEmpty() ? ExitStatus.NOT_UNIQUE : ExitStatus.BAD_INPUT;
    }
    WholeFiles.create(file, given.repairs().get(repair - 1).text().getBytes(UTF_8));
    terminal().complain("wrote " + file + ", with repair " + repair);
    return ExitStatus.ANSWERED;
  }

  @Override
  public Set<String> idleOptions() {
    return Set.of("--graphs");
  }
}
