package org.soleproof.cli;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.soleproof.document.Spelling;
import org.soleproof.document.WriteFailed;
import org.soleproof.format.Formats;
import org.soleproof.format.Unread;
import org.soleproof.job.Instance;
import org.soleproof.result.BadInputException;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/**
 * One command of the program, described by picocli's annotations and found through {@link
 * java.util.ServiceLoader}. All share the streams, {@code --json}, and turning refusals into an
 * exit status.
 */
public abstract class Subcommand implements Callable<Integer> {
  @Option(names = "--json", description = "Write one JSON object for each puzzle, one a line.")
  public boolean json;

  @Option(
      names = "--as",
      paramLabel = "GAME",
      description =
          "The game that bare IDs from Simon Tatham's puzzles belong to, such as galaxies or solo.")
  @Nullable String game;

  private @Nullable Terminal terminal;
  private @Nullable Output output;

  /** Adds this to the program's commands. */
  final void joinTo(CommandLine program, Terminal streams) {
    terminal = streams;
    var line = new CommandLine(this);
    CommandSpec spec = line.getCommandSpec();
    addOptions(spec);
    for (String name : idleOptions()) {
      OptionSpec option = spec.findOption(name);
      spec.remove(option).addOption(option.toBuilder().hidden(true).build());
    }
    program.addSubcommand(line);
  }

  public final Terminal terminal() {
    return requireNonNull(terminal);
  }

  public final Output output() {
    return requireNonNull(output);
  }

  /** Adds the options that come from plug-ins. */
  public void addOptions(CommandSpec spec) {}

  /**
   * The options that it inherits and accepts, but whose help is not shown since they do not apply.
   */
  public Set<String> idleOptions() {
    return Set.of();
  }

  /** Does the work. A {@link BadInputException} from here ends the whole call. */
  public abstract ExitStatus run();

  @Override
  public final Integer call() {
    output = new Output(terminal(), json);
    try {
      if (game != null && !Formats.games().contains(game.toLowerCase(Locale.ROOT))) {
        throw new BadInputException(
            "--as cannot be '" + game + "'" + Spelling.advice(game, Formats.games()));
      }
      return run().code();
    } catch (BadInputException e) {
      output().complain(String.valueOf(e.getMessage()));
      return ExitStatus.BAD_INPUT.code();
    } catch (WriteFailed e) {
      output().complain(String.valueOf(e.getMessage()));
      return ExitStatus.UNDECIDED.code();
    } catch (Terminal.OutputFailed e) {
      if (!e.isReaderGone()) {
        output().complain("the output cannot be written: " + e.getMessage());
      }
      return ExitStatus.UNDECIDED.code();
    } finally {
      output().progress().close();
    }
  }

  /** Reads a design and shows its warnings. */
  public final Instance read(Unread entry) {
    Instance design = Instance.read(entry, Optional.ofNullable(game));
    design.warnings().forEach(warning -> output().complain("warning: " + warning));
    return design;
  }

  /** Called for each puzzle that gets no answer, whatever the cause. */
  public void unanswered(String name, String message) {}

  /** Says why one puzzle gets no answer. */
  public final ExitStatus refuse(String name, String message, ExitStatus status) {
    unanswered(name, message);
    output().refuse(name, message);
    return status;
  }
}
