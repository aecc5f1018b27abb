package org.soleproof.cli;

import org.soleproof.cli.option.LimitOptions;
import org.soleproof.proof.Outcome;
import org.soleproof.stop.Deadline;
import picocli.CommandLine.Mixin;

/** A command whose work on a puzzle can be long, and so takes {@code --timeout}. */
public abstract class SearchCommand extends InputCommand {
  @Mixin public LimitOptions limits = new LimitOptions();

  /** The exit status of a command that gives any verdict as its answer. */
  public static ExitStatus statusOf(Outcome outcome) {
    return outcome.stop().isPresent() ? ExitStatus.UNDECIDED : ExitStatus.ANSWERED;
  }

  @Override
  public ExitStatus run() {
    // Refuses bad limits once, and not for each puzzle.
    limits.settings();
    return super.run();
  }

  @Override
  public final Deadline newDeadline() {
    return limits.newDeadline();
  }
}
