package org.soleproof.cli;

import org.soleproof.stop.Deadline;
import picocli.CommandLine.Mixin;

/** A command whose work on a puzzle can be long, and so takes {@code --timeout}. */
abstract class SearchCommand extends InputCommand {
  @Mixin Limits limits = new Limits();

  SearchCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  ExitStatus run() {
    // Refuses bad limits once, and not for each puzzle.
    limits.settings();
    return super.run();
  }

  @Override
  final Deadline newDeadline() {
    return limits.newDeadline();
  }
}
