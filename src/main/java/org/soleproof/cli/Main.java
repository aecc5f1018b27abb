package org.soleproof.cli;

import java.io.PrintWriter;
import java.util.List;
import org.soleproof.job.Release;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The entry point. */
@Command(
    name = "soleproof",
    description = "Proves that a puzzle design has exactly one solution.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = ScopeType.INHERIT,
    exitCodeListHeading = "%nExit status (where several apply, the highest):%n",
    exitCodeList = {
      "0:Answered; for check, every puzzle is unique; for verify, accepted",
      "1:check: a puzzle has no solution or several; verify: rejected",
      "2:Bad input or usage",
      "3:Undecided: time or memory ran out, or Ctrl-C",
      "4:A fault in Soleproof, or two backends disagree"
    })
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    // Spares picocli loading converters that no option needs.
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    Interrupts.forwardTo(Thread.currentThread());
    System.exit(run(Terminal.system(), arguments));
  }

  static List<BaseCommand> commands(Terminal terminal) {
    return List.of(
        new CheckCommand(terminal),
        new CountCommand(terminal),
        new SolveCommand(terminal),
        new MovesCommand(terminal),
        new AdviseCommand(terminal),
        new ReportCommand(terminal),
        new GameCommand(terminal),
        new DescribeCommand(terminal),
        new DesignCommand(terminal),
        new SweepCommand(terminal),
        new FindsCommand(terminal),
        new MergeCommand(terminal),
        new ExportCommand(terminal),
        new ServeCommand(terminal),
        new ExplainCommand(terminal),
        new VerifyCommand(terminal),
        new CompareCommand(terminal));
  }

  static int run(Terminal terminal, String... arguments) {
    var failures = new Failures(terminal);
    var commandLine = new CommandLine(new Main());
    List<BaseCommand> commands = commands(terminal);
    // Reading a command's annotations is slow, so the others are left out when one is named.
    List<BaseCommand> named =
        commands.stream()
            .filter(
                command ->
                    arguments.length > 0
                        && arguments[0].equals(
                            command.getClass().getAnnotation(Command.class).name()))
            .toList();
    for (BaseCommand command : named.isEmpty() ? commands : named) {
      commandLine.addSubcommand(command);
    }
    if (named.isEmpty()) {
      commandLine.addSubcommand("completion", new CompletionCommand());
    }
    commandLine
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setOverwrittenOptionsAllowed(true)
        .setOut(new PrintWriter(terminal.out()))
        .setErr(terminal.err())
        .setParameterExceptionHandler(failures)
        .setExecutionExceptionHandler(failures);
    try {
      return commandLine.execute(arguments);
    } catch (Error e) {
      // The JVM's own status for this would be 1, which means that a puzzle is not unique.
      return terminal.fault(e).code();
    }
  }

  /**
   * Not lambdas: one that implements an interface of picocli's crashes Java 17's class-data
   * archiver.
   */
  private record Failures(Terminal terminal)
      implements CommandLine.IParameterExceptionHandler, CommandLine.IExecutionExceptionHandler {
    @Override
    public int handleExecutionException(
        Exception e, CommandLine command, CommandLine.ParseResult parsed) {
      return terminal.fault(e).code();
    }

    @Override
    public int handleParseException(CommandLine.ParameterException e, String[] arguments) {
      terminal.complain(String.valueOf(e.getMessage()));
      if (!CommandLine.UnmatchedArgumentException.printSuggestions(e, terminal.err())) {
        terminal
            .err()
            .println("See '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
      }
      terminal.err().flush();
      return ExitStatus.BAD_INPUT.code();
    }
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"soleproof " + Release.number()};
    }
  }
}
