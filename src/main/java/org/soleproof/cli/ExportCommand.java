package org.soleproof.cli;

import java.util.List;
import java.util.Locale;
import org.soleproof.Design;
import org.soleproof.Options;
import org.soleproof.advice.Wording;
import org.soleproof.export.ModelExport;
import org.soleproof.family.DesignFile;
import org.soleproof.report.SvgFiles;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Verdict;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "export", description = "Writes a puzzle in another format.")
final class ExportCommand extends InputCommand {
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

  ExportCommand(Terminal terminal) {
    super(terminal);
  }

  @Override
  ExitStatus answer(Design design) {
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
    String text = written(design);
    List<String> losses = design.exportWarnings(format, model.applyTo(Options.defaults()));
    losses.forEach(loss -> terminal.complain("warning: " + loss));
    if (json) {
      terminal.print(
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
      terminal.print(
          anyWritten && format.equalsIgnoreCase(DesignFile.FORMAT) ? "---\n" + text : text);
    }
    anyWritten = true;
    return Thread.currentThread().isInterrupted() ? ExitStatus.UNDECIDED : ExitStatus.ANSWERED;
  }

  private boolean isModel() {
    return ModelExport.FORMATS.contains(format.toLowerCase(Locale.ROOT));
  }

  private String written(Design design) {
    if (format.equalsIgnoreCase(SvgFiles.PUZZLE)) {
      return SvgFiles.puzzle(design);
    }
    if (!format.equalsIgnoreCase(SvgFiles.ANSWER)) {
      return isModel()
          ? design.export(format, model.applyTo(Options.defaults()))
          : design.export(format, measures.measures());
    }
    Verdict verdict = design.check(model.applyTo(Options.defaults()));
    if (verdict.solutions().isEmpty()) {
      throw new BadInputException(
          design.name() + ": there is no answer to draw. " + Wording.sentence(verdict));
    }
    if (!(verdict instanceof Verdict.Unique)) {
      terminal.complain("warning: " + design.name() + ": " + Wording.sentence(verdict));
    }
    return SvgFiles.answer(design, verdict.solutions().get(0));
  }
}
