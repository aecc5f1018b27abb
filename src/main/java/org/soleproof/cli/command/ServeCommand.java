package org.soleproof.cli.command;

import java.awt.AWTError;
import java.awt.Desktop;
import java.io.IOException;
import java.net.URI;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import org.soleproof.cli.ExitStatus;
import org.soleproof.cli.Subcommand;
import org.soleproof.result.BadInputException;
import org.soleproof.view.JsonText;
import org.soleproof.web.Server;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Starts the editor on localhost.")
public final class ServeCommand extends Subcommand {
  /** Fixed, because a browser keeps the work in hand for each port apart. */
  private static final int USUAL_PORT = 7653;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "Default: " + USUAL_PORT + ". 0 takes any that is free.")
  int port = USUAL_PORT;

  @Option(names = "--no-open", description = "Do not open the page in a browser.")
  boolean stayClosed;

  record Serving(String address) {}

  @Override
  public ExitStatus run() {
    if (port < 0 || port > 0xFFFF) {
      throw new BadInputException("--port must be from 0 to 65535, not " + port);
    }
    try (Server server = Server.start(port)) {
      terminal()
          .print(
              json
                  ? JsonText.line(new Serving(server.address().toString()))
                  : "The editor is at " + server.address() + " until Ctrl-C.\n");
      if (terminal().watched() && !stayClosed) {
        browse(server.address());
      }
      new CountDownLatch(1).await();
    } catch (IOException e) {
      throw new BadInputException(
          "port " + port + " cannot be used (" + e.getMessage() + "); choose another with --port",
          e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return ExitStatus.ANSWERED;
  }

  private void browse(URI address) {
    try {
      Desktop.getDesktop().browse(address);
    } catch (IOException | UnsupportedOperationException | LinkageError | AWTError noDesktop) {
      terminal().complain("open that address in a browser");
    }
  }

  @Override
  public Set<String> idleOptions() {
    return Set.of("--as");
  }
}
