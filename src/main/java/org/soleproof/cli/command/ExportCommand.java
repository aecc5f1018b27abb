package org.soleproof.cli.command;

import java.util.List;
import java.util.Optional;
import org.soleproof.cli.ExitStatus;
import org.soleproof.cli.SearchCommand;
import org.soleproof.cli.option.FormatNames;
import org.soleproof.cli.option.MeasureOptions;
import org.soleproof.cli.option.ModelOptions;
import org.soleproof.export.Exporter;
import org.soleproof.job.Instance;
import org.soleproof.result.UndecidedException;
import org.soleproof.stop.Deadline;
import org.soleproof.view.ExportView;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "export", description = "Writes a puzzle in another format.")
public final class ExportCommand extends SearchCommand {

  @Option(
      names = "--to",
      required = true,
      paramLabel = "FORMAT",
      description = "One of these, as far as the puzzle has it: ${COMPLETION-CANDIDATES}.",
      completionCandidates = FormatNames.class)
  String format = "";

  @Mixin ModelOptions model = new ModelOptions();

  @Mixin MeasureOptions measures = new MeasureOptions();

  private boolean anyWritten;

  @Override
  public ExitStatus answer(Instance design) {
    var exporter =
        new Exporter(design, format, model.applyTo(limits.settings()), measures.measures());
    Optional<String> separator =
        anyWritten && !json ? exporter.format().separator() : Optional.of("");
    if (separator.isEmpty()) {
      throw design.refusal(
          "a "
              + format
              + " file holds one puzzle; export one at a time (--problem picks one from a file), or"
              + " add --json");
    }
    String text;
    try {
      text = exporter.text();
    } catch (UndecidedException e) {
      return refuse(design.name(), String.valueOf(e.getMessage()), ExitStatus.UNDECIDED);
    }
    exporter.doubt().ifPresent(doubt -> terminal().complain("warning: " + doubt));
    List<String> losses = exporter.warnings();
    losses.forEach(loss -> terminal().complain("warning: " + loss));
    output().tell(design, new ExportView(separator.get() + text, losses.isEmpty() ? null : losses));
    anyWritten = true;
    return !exporter.isUndecided() && !Deadline.hasCutShort()
        ? ExitStatus.ANSWERED
        : ExitStatus.UNDECIDED;
  }
}
