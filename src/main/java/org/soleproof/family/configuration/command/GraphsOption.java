package org.soleproof.family.configuration.command;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.soleproof.cli.Argument;
import org.soleproof.cli.ExitStatus;
import org.soleproof.cli.InputCommand;
import org.soleproof.cli.Variation;
import org.soleproof.diagram.Graph6;
import org.soleproof.document.FileFaults;
import org.soleproof.document.LineReader;
import org.soleproof.document.Place;
import org.soleproof.document.TextDecoder;
import org.soleproof.family.DesignFile;
import org.soleproof.family.configuration.ConfigurationPuzzle;
import org.soleproof.job.Instance;
import org.soleproof.result.BadInputException;
import picocli.CommandLine.Option;

/** {@code --graphs}: one design's words on each graph of a file. */
public final class GraphsOption implements Variation {
  private static final int LONGEST_CODE_IN_A_NAME = 40;

  @Option(
      names = "--graphs",
      paramLabel = "FILE",
      description =
          "Place a configuration's words on each graph of this graph6 file, or - for standard"
              + " input.")
  @Nullable String file;

  private boolean inputTaken;

  /** The graphs of the call so far, faulty ones too. */
  private long passed;

  @Override
  public boolean isGiven() {
    return file != null;
  }

  @Override
  public long number() {
    return passed + 1;
  }

  /** A faulty graph does not hide the others. */
  @Override
  public ExitStatus answerEach(
      Instance design, InputCommand command, Function<Instance, ExitStatus> answer) {
    String file = requireNonNull(this.file);
    ConfigurationPuzzle words = DescribeCommand.words(design, "--graphs");
    if (file.equals("-") && (inputTaken || command.puzzles.contains("-"))) {
      throw design.refusal("standard input can be read only once; put the graphs in a file");
    }
    inputTaken = true;
    String source = new Argument(file, command.terminal()).name();
    try (InputStream input =
        file.equals("-") ? command.terminal().in() : FileFaults.open(Argument.path(file))) {
      var lines = new LineReader(input.readNBytes(TextDecoder.MAX_BYTES + 1), input, source);
      ExitStatus status = ExitStatus.ANSWERED;
      int graphs = 0;
      while (lines.hasNext()) {
        LineReader.Line line = lines.next();
        if (Thread.currentThread().isInterrupted()) {
          return status.or(
              command.refuse(
                  source,
                  line.place().say("interrupted, so the graphs from here on are not answered"),
                  ExitStatus.UNDECIDED));
        }
        String name = design.name() + " (graph " + (graphs + 1);
        try {
          String code = Graph6.codeOn(line);
          if (code.isEmpty()) {
            continue;
          }
          name += code.length() > LONGEST_CODE_IN_A_NAME ? "" : ": " + code;
          status =
              status.or(
                  answerFor(
                      renamed(design, name + ")", words.onGraph(code, line.place())),
                      command,
                      answer));
        } catch (BadInputException e) {
          status =
              status.or(
                  command.refuse(name + ")", String.valueOf(e.getMessage()), ExitStatus.BAD_INPUT));
        }
        graphs++;
        passed++;
      }
      if (graphs == 0) {
        throw Place.of(source).error("there is no graph in it");
      }
      return status;
    } catch (IOException e) {
      throw FileFaults.unreadable(source, e);
    }
  }

  /** Each graph is a puzzle of its own, and so has the whole time limit. */
  private static ExitStatus answerFor(
      Instance placed, InputCommand command, Function<Instance, ExitStatus> answer) {
    return command.newDeadline().around(() -> answer.apply(placed));
  }

  private static Instance renamed(Instance design, String name, ConfigurationPuzzle puzzle) {
    var file =
        new DesignFile(
            design.family(),
            Optional.of(name),
            design.author(),
            design.source(),
            puzzle,
            List.of(),
            design.ignored());
    return Instance.parse(file.write());
  }
}
