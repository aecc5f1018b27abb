package org.soleproof.cli;

import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.soleproof.document.Spelling;
import org.soleproof.document.WriteFailed;
import org.soleproof.family.Families;
import org.soleproof.family.Unread;
import org.soleproof.job.Instance;
import org.soleproof.result.BadInputException;
import picocli.CommandLine.Option;

/**
 * What all commands share: the streams, {@code --json}, and turning refusals into an exit status.
 */
abstract class BaseCommand implements Callable<Integer> {
  @Option(names = "--json", description = "Write one JSON object for each puzzle, one a line.")
  boolean json;

  @Option(
      names = "--as",
      paramLabel = "GAME",
      description =
          "The game that bare IDs from Simon Tatham's puzzles belong to, such as galaxies or solo.")
  @Nullable String game;

  final Terminal terminal;

  BaseCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Does the work. A {@link BadInputException} from here ends the whole call. */
  abstract ExitStatus run();

  @Override
  public final Integer call() {
    try {
      if (game != null && !Families.games().contains(game.toLowerCase(Locale.ROOT))) {
        throw new BadInputException(
            "--as cannot be '" + game + "'" + Spelling.advice(game, Families.games()));
      }
      return run().code();
    } catch (BadInputException e) {
      terminal.complain(String.valueOf(e.getMessage()));
      return ExitStatus.BAD_INPUT.code();
    } catch (WriteFailed e) {
      terminal.complain(String.valueOf(e.getMessage()));
      return ExitStatus.UNDECIDED.code();
    } catch (Terminal.OutputFailed e) {
      if (!e.isClosedPipe()) {
        terminal.complain("the output cannot be written: " + e.getMessage());
      }
      return ExitStatus.UNDECIDED.code();
    }
  }

  /** Reads a design and shows its warnings. */
  final Instance read(Unread entry) {
    Instance design = Instance.read(entry, Optional.ofNullable(game));
    design.warnings().forEach(warning -> terminal.complain("warning: " + warning));
    return design;
  }

  /** Called for each puzzle that gets no answer, whatever the cause. */
  void unanswered(String name, String message) {}

  /** Says why one puzzle gets no answer. */
  final ExitStatus refuse(String name, String message, ExitStatus status) {
    unanswered(name, message);
    terminal.complain(message);
    if (json) {
      terminal.print(JsonLine.error(name, message));
    }
    return status;
  }
}
