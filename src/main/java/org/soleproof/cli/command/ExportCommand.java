package org.soleproof.cli.command;

import java.util.List;
import java.util.Locale;
import org.soleproof.advice.AdviceWording;
import org.soleproof.backend.Stopped;
import org.soleproof.cli.ExitStatus;
import org.soleproof.cli.SearchCommand;
import org.soleproof.cli.option.MeasureOptions;
import org.soleproof.cli.option.ModelOptions;
import org.soleproof.cli.output.JsonLine;
import org.soleproof.export.ModelExport;
import org.soleproof.family.DesignFile;
import org.soleproof.job.Instance;
import org.soleproof.report.SvgFiles;
import org.soleproof.result.BadInputException;
import org.soleproof.result.UndecidedException;
import org.soleproof.result.Verdict;
import org.soleproof.stop.Deadline;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "export", description = "Writes a puzzle in another format.")
public final class ExportCommand extends SearchCommand {
  /** The formats whose texts cannot follow each other in one file. */
  private static final List<String> WHOLE_FILES =
      List.of("xmpuzzle", "stl", "cut", SvgFiles.PUZZLE, SvgFiles.ANSWER);

  @Option(
      names = "--to",
      required = true,
      paramLabel = "FORMAT",
      description =
          "svg, svg-answer, design, xmpuzzle, stl, cut, fpuzzles, fpuzzles-link, line, puzzlink, pzprv3, tatham or tatham-link, as far as the family has it; or its model, as dimacs, minizinc or dlx.")
  String format = "";

  @Mixin ModelOptions model = new ModelOptions();

  @Mixin MeasureOptions measures = new MeasureOptions();

  private boolean anyWritten;

  private record Written(String text, boolean decided) {}

  @Override
  public ExitStatus answer(Instance design) {
    long start = System.nanoTime();
    if (anyWritten
        && !json
        && (isModel() || WHOLE_FILES.contains(format.toLowerCase(Locale.ROOT)))) {
      throw new BadInputException(
          design.name()
              + ": a "
              + format
              + " file holds one puzzle; export one at a time (--problem picks one from a file), or add --json");
    }
    Written written;
    try {
      written =
          format.equalsIgnoreCase(SvgFiles.ANSWER)
              ? drawnAnswer(design)
              : new Written(limits.newRun().enforce(() -> text(design)), true);
    } catch (Stopped stopped) {
      return refuse(
          design.name(),
          design.name() + ": nothing is exported: " + stopped.reason(),
          ExitStatus.UNDECIDED);
    } catch (UndecidedException e) {
      return refuse(design.name(), String.valueOf(e.getMessage()), ExitStatus.UNDECIDED);
    }
    String text = written.text();
    List<String> losses = design.exportWarnings(format, model.applyTo(limits.settings()));
    losses.forEach(loss -> terminal().complain("warning: " + loss));
    if (json) {
      terminal()
          .print(
              JsonLine.answer(
                  design,
                  start,
                  line -> {
                    line.writeStringField("text", text);
                    if (!losses.isEmpty()) {
                      JsonLine.writeStrings(line, "losses", losses);
                    }
                  }));
    } else {
      terminal()
          .print(anyWritten && format.equalsIgnoreCase(DesignFile.FORMAT) ? "---\n" + text : text);
    }
    anyWritten = true;
    return written.decided() && !Deadline.hasCutShort()
        ? ExitStatus.ANSWERED
        : ExitStatus.UNDECIDED;
  }

  private boolean isModel() {
    return ModelExport.FORMATS.contains(format.toLowerCase(Locale.ROOT));
  }

  private String text(Instance design) {
    if (format.equalsIgnoreCase(SvgFiles.PUZZLE)) {
      return SvgFiles.puzzle(design);
    }
    return isModel()
        ? design.export(format, model.applyTo(limits.settings()))
        : design.export(format, measures.measures());
  }

  private Written drawnAnswer(Instance design) throws Stopped {
    Verdict verdict = design.check(model.applyTo(limits.settings())).verdict();
    if (verdict instanceof Verdict.Unknown unknown && verdict.solutions().isEmpty()) {
      throw new Stopped(unknown.reason());
    }
    if (verdict.solutions().isEmpty()) {
      throw new BadInputException(
          design.name() + ": there is no answer to draw. " + AdviceWording.sentence(verdict));
    }
    if (!(verdict instanceof Verdict.Unique)) {
      terminal().complain("warning: " + design.name() + ": " + AdviceWording.sentence(verdict));
    }
    return new Written(
        SvgFiles.answer(design, verdict.solutions().get(0)), !(verdict instanceof Verdict.Unknown));
  }
}
