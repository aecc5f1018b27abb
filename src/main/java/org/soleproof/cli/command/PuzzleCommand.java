package org.soleproof.cli.command;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.soleproof.cli.ExitStatus;
import org.soleproof.cli.ProgressLine;
import org.soleproof.cli.SearchCommand;
import org.soleproof.cli.Terminal;
import org.soleproof.cli.Variation;
import org.soleproof.cli.option.ModelOptions;
import org.soleproof.cli.output.JsonPrinter;
import org.soleproof.cli.output.Printer;
import org.soleproof.cli.output.TextPrinter;
import org.soleproof.document.WriteFailed;
import org.soleproof.job.Instance;
import org.soleproof.job.Settings;
import org.soleproof.result.BadInputException;
import org.soleproof.result.DisagreementException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** A command that searches for each puzzle's solutions. */
public abstract class PuzzleCommand extends SearchCommand {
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

  private final List<Variation> variations = new ArrayList<>();

  private Settings chosen = Settings.defaults();
  private boolean anyPrinted;

  @Override
  public Map<String, Object> unknownFields() {
    return Map.of("verdict", "unknown");
  }

  public abstract ExitStatus answer(Instance design, Settings settings, Printer printer);

  @Override
  public final ExitStatus answer(Instance design) {
    Instance asked = relabel ? design.relabelled() : design;
    return variation()
        .map(given -> given.answerEach(asked, this, this::search))
        .orElseGet(() -> search(asked));
  }

  @Override
  public void addOptions(CommandSpec spec) {
    for (Variation variation : ServiceLoader.load(Variation.class)) {
      variations.add(variation);
      spec.addMixin(variation.getClass().getName(), CommandSpec.forAnnotatedObject(variation));
    }
  }

  private Optional<Variation> variation() {
    return variations.stream().filter(Variation::isGiven).findFirst();
  }

  @Override
  public final OptionalLong number() {
    return variation().map(given -> OptionalLong.of(given.number())).orElseGet(super::number);
  }

  private ExitStatus search(Instance design) {

    try (var progress = new ProgressLine(terminal())) {
      Consumer<String> output = text -> progress.pausedFor(() -> terminal().print(text));
      Printer printer =
          json
              ? new JsonPrinter(design, chosen, output)
              : new TextPrinter(design, chosen, output, terminal().colour(), anyPrinted);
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
        terminal().complain(design.name() + ": " + e.getMessage());
        return ExitStatus.FAULT;
      } catch (RuntimeException e) {
        printer.fault("a fault in Soleproof: " + e);
        unanswered(design.name(), "a fault in Soleproof: " + e);
        return terminal().fault(e);
      }
    }
  }

  public Settings settings() {
    Settings settings = limits.settings();
    return model.applyTo(backend == null ? settings : settings.withBackend(backend));
  }

  @Override
  public final void prepare() {
    chosen = settings();
  }
}
