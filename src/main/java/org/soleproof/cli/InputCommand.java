package org.soleproof.cli;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.Stopped;
import org.soleproof.document.Place;
import org.soleproof.document.WriteFailed;
import org.soleproof.format.Unread;
import org.soleproof.job.Instance;
import org.soleproof.result.BadInputException;
import org.soleproof.stop.Cancelled;
import org.soleproof.stop.Deadline;
import org.soleproof.view.DesignView;
import org.soleproof.view.ErrorView;
import org.soleproof.view.UndecidedView;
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

  /**
   * The fields of this command's undecided answer, as far as they are known before any work is
   * done. A command that has no such answer refuses the puzzle.
   *
   * @param design empty if it was not read
   */
  public Optional<Object> undecidedFields(Optional<Instance> design, Stopped stopped) {
    return Optional.empty();
  }

  /** What is known of a design that was not read. */
  public DesignView unread(String name) {
    return DesignView.named(name);
  }

  /** Answers for one design. A {@link BadInputException} from here concerns that design alone. */
  public abstract ExitStatus answer(Instance design) throws Stopped;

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
      status = status.or(undecided(argument.name(), Optional.empty(), Stopped.outOfMemory()));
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
    throw Place.of(argument.name())
        .error(
            "there is no problem "
                + problem
                + (seen == 1 ? "; its only one is 1" : "; they are numbered from 1 to " + seen));
  }

  /** Says that a puzzle was stopped before there was anything to show. */
  private ExitStatus undecided(String name, Optional<Instance> design, Stopped stopped) {
    DesignView about = design.map(DesignView::of).orElseGet(() -> unread(name));
    String message = about.name() + ": " + stopped.reason();
    Optional<Object> fields = undecidedFields(design, stopped);
    if (fields.isEmpty()) {
      return refuse(about.name(), message, ExitStatus.UNDECIDED);
    }
    unanswered(about.name(), message);
    output().tell(about, new UndecidedView(about.name(), stopped.reason(), fields.get()));
    return ExitStatus.UNDECIDED;
  }

  private ExitStatus answerOne(Unread entry) {
    return attempt(
        entry.name(),
        Optional.empty(),
        () -> {
          Instance design = Deadline.nested(Optional.empty()).enforce(() -> read(entry));
          return attempt(entry.name(), Optional.of(design), () -> answer(design));
        });
  }

  /** Does the work on one puzzle by a clock of its own, and tells whatever ends it early. */
  public final ExitStatus attempt(
      String name, Optional<Instance> design, Deadline.Task<ExitStatus, Stopped> work) {
    output().begin();
    try {
      return work.call();
    } catch (BadInputException e) {
      return refuse(name, String.valueOf(e.getMessage()), ExitStatus.BAD_INPUT);
    } catch (Stopped | Cancelled | OutOfMemoryError e) {
      return undecided(name, design, Stopped.of(e));
    } catch (WriteFailed | Terminal.OutputFailed e) {
      throw e;
    } catch (RuntimeException e) {
      DesignView about = design.map(DesignView::of).orElseGet(() -> unread(name));
      String message = "a fault in Soleproof: " + e;
      unanswered(about.name(), message);
      output().tell(about, new ErrorView(message));
      output().progress().close();
      return terminal().fault(e);
    }
  }
}
