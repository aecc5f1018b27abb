package org.soleproof.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.ServiceLoader;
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

  static int run(Terminal terminal, String... arguments) {
    var failures = new Failures(terminal);
    var commandLine = new CommandLine(new Main());
    List<ServiceLoader.Provider<Subcommand>> commands =
        ServiceLoader.load(Subcommand.class).stream().toList();
    // Reading a command's annotations is slow, so the others are left out when one is named.
    List<ServiceLoader.Provider<Subcommand>> named =
        commands.stream()
            .filter(
                command ->
                    arguments.length > 0
                        && arguments[0].equals(command.type().getAnnotation(Command.class).name()))
            .toList();
    for (ServiceLoader.Provider<Subcommand> command : named.isEmpty() ? commands : named) {
      command.get().joinTo(commandLine, terminal);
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
