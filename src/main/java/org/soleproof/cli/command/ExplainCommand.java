package org.soleproof.cli.command;

import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.Stopped;
import org.soleproof.cli.Argument;
import org.soleproof.cli.ExitStatus;
import org.soleproof.cli.SearchCommand;
import org.soleproof.document.FileFaults;
import org.soleproof.document.WholeFiles;
import org.soleproof.job.Instance;
import org.soleproof.job.Walkthrough;
import org.soleproof.picture.Numbers;
import org.soleproof.report.StepsPage;
import org.soleproof.result.BadInputException;
import org.soleproof.view.ExplanationView;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "explain",
    description = "Solves a puzzle step by step, as a person would, and grades it.")
public final class ExplainCommand extends SearchCommand {
  @Option(names = "--brief", description = "Give the grade without the steps.")
  boolean brief;

  @Option(
      names = "--step",
      paramLabel = "N",
      description = "Give only this step, on a grid of pencil marks.")
  @Nullable Integer step;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description =
          "A new HTML page with a picture of each step. With --step, that step's picture as SVG.")
  @Nullable String output;

  @Override
  public void prepare() {
    if (output != null) {
      if (output.toLowerCase(Locale.ROOT).endsWith(".svg") != (step != null)) {
        throw new BadInputException(
            "-o writes an HTML page of all steps, or with --step N a file that ends in .svg");
      }
      FileFaults.requireCreatable(Argument.path(output));
    }
  }

  @Override
  public void prepareForSeveral() {
    if (output != null) {
      throw new BadInputException("-o is for one puzzle; pick one of a list with --problem");
    }
  }

  @Override
  public Optional<Object> undecidedFields(Optional<Instance> design, Stopped stopped) {
    return Optional.of(ExplanationView.undecided(stopped.reason()));
  }

  @Override
  public ExitStatus answer(Instance design) throws Stopped {
    Walkthrough walkthrough = Walkthrough.of(design, limits.settings());
    int count = walkthrough.steps().size();
    if (step != null && (step < 1 || step > count)) {
      throw design.refusal(
          "there is no step " + step + "; the puzzle has " + Numbers.counted(count, "step"));
    }
    var view =
        new ExplanationView(
            walkthrough,
            brief || output != null,
            step == null ? OptionalInt.empty() : OptionalInt.of(step - 1));
    if (output != null) {
      String text =
          step == null
              ? StepsPage.of(design, view)
              : StepsPage.picture(walkthrough.steps().get(step - 1))
                  .orElseThrow(() -> design.refusal("the steps of this puzzle have no pictures"));
      WholeFiles.create(Argument.path(output), text.getBytes(StandardCharsets.UTF_8));
    }
    output().tell(design, view);
    return statusOf(walkthrough.outcome());
  }
}
