package org.soleproof.family.configuration.command;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.soleproof.backend.Stopped;
import org.soleproof.cli.ExitStatus;
import org.soleproof.cli.SearchCommand;
import org.soleproof.cli.output.JsonLine;
import org.soleproof.family.configuration.rules.Recognition;
import org.soleproof.job.Instance;
import org.soleproof.picture.Numbers;
import picocli.CommandLine.Command;

@Command(
    name = "describe",
    description = "Says what configuration a design's words form, or what they lack.")
public final class DescribeCommand extends SearchCommand {

  private boolean anyPrinted;

  @Override
  public ExitStatus answer(Instance design) {
    long start = System.nanoTime();
    Recognition form;
    try {
      form = GameCommand.words(design, "describe").recognise(limits.newRun());
    } catch (Stopped stopped) {
      return undecided(design.name(), stopped);
    }
    terminal()
        .print(
            json
                ? JsonLine.answer(design, start, line -> write(line, form))
                : (anyPrinted ? "\n" : "") + text(design, form));
    anyPrinted = true;
    return ExitStatus.ANSWERED;
  }

  private static void write(JsonGenerator line, Recognition form) throws IOException {
    line.writeBooleanField("configuration", form.configuration());
    line.writeStringField("description", form.description());
    if (form.diagram().isPresent()) {
      line.writeStringField("diagram", form.diagram().get());
    }
    line.writeNumberField("automorphisms", form.automorphisms());
    JsonLine.writeStrings(line, "tooOften", form.tooOften());
    JsonLine.writeStrings(line, "tooSeldom", form.tooSeldom());
    JsonLine.writeStrings(line, "faults", form.faults());
  }

  private static String text(Instance design, Recognition form) {
    List<String> lines = new ArrayList<>();
    lines.add(design.name() + ": the words form " + form.description() + ".");
    form.faults().forEach(fault -> lines.add("  " + fault + "."));
    lines.add(
        form.automorphisms().equals(BigInteger.ONE)
            ? "Their only automorphism is the identity."
            : "They have " + Numbers.grouped(form.automorphisms()) + " automorphisms.");
    if (!form.drawing().isEmpty()) {
      lines.add("");
      lines.addAll(form.drawing());
    }
    return GameText.printable(lines);
  }

  @Override
  public Set<String> idleOptions() {
    return Set.of("--as", "--threads", "--seed");
  }
}
