package org.soleproof.cli;

import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.soleproof.document.WriteFailed;
import org.soleproof.job.Instance;
import org.soleproof.job.Settings;
import org.soleproof.result.BadInputException;
import org.soleproof.result.DisagreementException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that searches for each puzzle's solutions. */
abstract class PuzzleCommand extends SearchCommand {
  @Option(
      names = "--backend",
      paramLabel = "NAME",
      description = "auto (default), cover, sat4j, choco, cpsat, dimacs:COMMAND or a plug-in.")
  @Nullable String backend;

  @Mixin ModelOptions model = new ModelOptions();

  @Option(
      names = "--relabel",
      description = "Latin squares: solutions that differ only by renaming symbols count as one.")
  boolean relabel;

  @Mixin GraphsOption graphs = new GraphsOption();

  private Settings chosen = Settings.defaults();
  private boolean anyPrinted;

  PuzzleCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  Map<String, Object> unknownFields() {
    return Map.of("verdict", "unknown");
  }

  abstract ExitStatus answer(Instance design, Settings settings, Printer printer);

  @Override
  final ExitStatus answer(Instance design) {
    return graphs.answerEach(relabel ? design.relabelled() : design, this, this::search);
  }

  @Override
  final OptionalLong number() {
    return graphs.file == null ? super.number() : OptionalLong.of(graphs.passed + 1);
  }

  private ExitStatus search(Instance design) {

    try (var progress = new ProgressLine(terminal)) {
      Consumer<String> output = text -> progress.pausedFor(() -> terminal.print(text));
      Printer printer =
          json
              ? new JsonPrinter(design, chosen, output)
              : new TextPrinter(design, chosen, output, terminal.colour(), anyPrinted);
      try {
        ExitStatus status = answer(design, chosen.withProgress(progress::show), printer);
        anyPrinted = true;
        return status;
      } catch (BadInputException | WriteFailed | Terminal.OutputFailed e) {
        throw e;
      } catch (DisagreementException e) {
        printer.disagreement(e);
        unanswered(design.name(), String.valueOf(e.getMessage()));
        anyPrinted = true;
        terminal.complain(design.name() + ": " + e.getMessage());
        return ExitStatus.FAULT;
      } catch (RuntimeException e) {
        printer.fault("a fault in Soleproof: " + e);
        unanswered(design.name(), "a fault in Soleproof: " + e);
        return terminal.fault(e);
      }
    }
  }

  Settings settings() {
    Settings settings = limits.settings();
    return model.applyTo(backend == null ? settings : settings.withBackend(backend));
  }

  @Override
  final void prepare() {
    chosen = settings();
  }
}
