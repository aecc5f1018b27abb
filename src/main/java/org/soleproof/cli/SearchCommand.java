package org.soleproof.cli;

import org.soleproof.cli.option.LimitOptions;
import org.soleproof.stop.Deadline;
import picocli.CommandLine.Mixin;

/** A command whose work on a puzzle can be long, and so takes {@code --timeout}. */
public abstract class SearchCommand extends InputCommand {
  @Mixin public LimitOptions limits = new LimitOptions();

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
