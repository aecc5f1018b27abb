package org.soleproof.family.configuration.command;

import java.util.Set;
import org.soleproof.backend.Stopped;
import org.soleproof.cli.ExitStatus;
import org.soleproof.cli.SearchCommand;
import org.soleproof.family.configuration.ConfigurationPuzzle;
import org.soleproof.job.Instance;
import picocli.CommandLine.Command;

@Command(
    name = "describe",
    description = "Says what configuration a design's words form, or what they lack.")
public final class DescribeCommand extends SearchCommand {

  @Override
  public ExitStatus answer(Instance design) throws Stopped {
    output()
        .tell(design, new RecognitionView(words(design, "describe").recognise(limits.newRun())));
    return ExitStatus.ANSWERED;
  }

  @Override
  public Set<String> idleOptions() {
    return Set.of("--as", "--threads", "--seed");
  }

  /** The design as words, for a command that knows no other family. */
  static ConfigurationPuzzle words(Instance design, String command) {
    return design
        .as(ConfigurationPuzzle.class)
        .orElseThrow(
            () ->
                design.refusal(
                    command
                        + " is for designs of the family configuration, and this is of the family "
                        + design.family()));
  }
}
