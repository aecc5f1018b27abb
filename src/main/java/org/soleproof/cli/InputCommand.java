package org.soleproof.cli;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.Stopped;
import org.soleproof.cli.output.JsonLine;
import org.soleproof.document.WriteFailed;
import org.soleproof.format.Unread;
import org.soleproof.job.Instance;
import org.soleproof.picture.Printable;
import org.soleproof.result.BadInputException;
import org.soleproof.stop.Cancelled;
import org.soleproof.stop.Deadline;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * A command that does one thing with each puzzle in turn. A fault in one does not hide the others,
 * and each has one deadline, from before it is read.
 */
public abstract class InputCommand extends Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "PUZZLE",
      description = "A file, a link, or - for standard input.")
  public List<String> puzzles = new ArrayList<>();

  private long started;
  private long startNanos = System.nanoTime();
  private boolean several;
  private String currentArgument = "";
  private OptionalLong placeInArgument = OptionalLong.empty();

  @Option(
      names = "--problem",
      paramLabel = "N",
      description =
          "Only this problem of a BurrTools file, or this puzzle of a list, counted from 1.")
  @Nullable Integer problem;

  /** Called once before the first puzzle, to refuse bad settings. */
  public void prepare() {}

  /** Called once it is known that there are several puzzles, before the work on them. */
  public void prepareForSeveral() {}

  /** Starts the clock for one puzzle. */
  public Deadline newDeadline() {
    return Deadline.fresh(Optional.empty());
  }

  /** The JSON fields that say "unknown" in this command's terms, if it has any. */
  public Map<String, Object> unknownFields() {
    return Map.of();
  }

  /** Answers for one design. A {@link BadInputException} from here concerns that design alone. */
  public abstract ExitStatus answer(Instance design);

  @Override
  public ExitStatus run() {
    prepare();
    if (puzzles.size() > 1) {
      noteSeveral();
    }
    ExitStatus status = ExitStatus.ANSWERED;
    for (String puzzle : puzzles) {
      currentArgument = puzzle;
      status = status.or(answerAll(new Argument(puzzle, terminal())));
    }
    return status;
  }

  /** The place of the current puzzle among all of the call, from 1, unless it is the only one. */
  public OptionalLong number() {
    return several ? OptionalLong.of(started) : OptionalLong.empty();
  }

  /** The PUZZLE that the design being answered comes from. */
  public final String currentArgument() {
    return currentArgument;
  }

  /** The {@code --problem} that picks the design being answered, if it is one of a whole list. */
  public final OptionalLong placeInArgument() {
    return placeInArgument;
  }

  private void noteSeveral() {
    if (!several) {
      prepareForSeveral();
      several = true;
    }
  }

  private ExitStatus answerAll(Argument argument) {
    ExitStatus status = ExitStatus.ANSWERED;
    long place = 0;
    Deadline deadline = newDeadline();
    try (Stream<Unread> entries = argument.entries()) {
      for (Iterator<Unread> each = chosen(entries.iterator(), argument); each.hasNext(); ) {
        Unread entry = each.next();
        started++;
        place++;
        // The puzzle of an input that holds just one is named after it.
        boolean listed = problem == null && !entry.name().equals(argument.name());
        placeInArgument = listed ? OptionalLong.of(place) : OptionalLong.empty();
        if (listed) {
          noteSeveral();
        }
        // Waiting for another program, or for a person, is not work on the puzzle.
        Deadline own = argument.isStream() ? newDeadline() : deadline;
        status = status.or(own.around(() -> answerOne(entry)));
        deadline = newDeadline();

        if (Thread.currentThread().isInterrupted() && each.hasNext()) {
          return status.or(
              refuse(
                  argument.name(),
                  argument.name() + ": interrupted, so its other puzzles are not answered",
                  ExitStatus.UNDECIDED));
        }
      }
    } catch (BadInputException e) {
      status =
          status.or(refuse(argument.name(), String.valueOf(e.getMessage()), ExitStatus.BAD_INPUT));
    } catch (OutOfMemoryError e) {
      status = status.or(undecided(argument.name(), Stopped.outOfMemory()));
    }
    return status;
  }

  private Iterator<Unread> chosen(Iterator<Unread> all, Argument argument) {
    if (problem == null) {
      return all;
    }
    int seen = 0;
    while (all.hasNext()) {
      Unread entry = all.next();
      if (++seen == problem) {
        return List.of(entry).iterator();
      }
    }
    throw new BadInputException(
        argument.name()
            + ": there is no problem "
            + problem
            + (seen == 1 ? "; its only one is 1" : "; they are numbered from 1 to " + seen));
  }

  /** Says that a puzzle was stopped before there was anything to show. */
  public final ExitStatus undecided(String name, Stopped stopped) {
    String message = name + ": " + stopped.reason();
    if (unknownFields().isEmpty()) {
      return refuse(name, message, ExitStatus.UNDECIDED);
    }
    unanswered(name, message);
    terminal()
        .print(
            json
                ? JsonLine.of(
                    line -> {
                      line.writeStringField("name", name);
                      for (var field : new TreeMap<>(unknownFields()).entrySet()) {
                        line.writeObjectField(field.getKey(), field.getValue());
                      }
                      line.writeStringField("reason", stopped.reason());
                      line.writeStringField("error", message);
                      JsonLine.writeSeconds(line, startNanos);
                    })
                : Printable.of(name + ": UNKNOWN: " + stopped.reason() + ".") + "\n");
    return ExitStatus.UNDECIDED;
  }

  private ExitStatus answerOne(Unread entry) {
    startNanos = System.nanoTime();
    try {
      return answer(Deadline.nested(Optional.empty()).enforce(() -> read(entry)));
    } catch (BadInputException e) {
      return refuse(entry.name(), String.valueOf(e.getMessage()), ExitStatus.BAD_INPUT);
    } catch (Cancelled | OutOfMemoryError e) {
      return undecided(entry.name(), Stopped.of(e));
    } catch (WriteFailed | Terminal.OutputFailed e) {
      throw e;
    } catch (RuntimeException e) {
      unanswered(entry.name(), "a fault in Soleproof: " + e);
      if (json) {
        terminal().print(JsonLine.error(entry.name(), "a fault in Soleproof: " + e));
      }
      return terminal().fault(e);
    }
  }
}
