package org.soleproof.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import org.soleproof.picture.Printable;

/**
 * The program's three streams. Unlike {@link System#out}, {@code out} throws when its reader has
 * gone, so that a listing ends when {@code head} does.
 *
 * @param colour whether to draw in colour
 * @param watched whether a person sees standard error as it is written
 */
public record Terminal(
    InputStream in, Writer out, PrintWriter err, boolean colour, boolean watched) {

  static Terminal system() {
    boolean colour =
        isTerminal("out")
            && System.getenv().getOrDefault("NO_COLOR", "").isEmpty()
            && !"dumb".equals(System.getenv("TERM"));
    return new Terminal(
        System.in,
        writer(new StandardOutput()),
        new PrintWriter(writer(new FileOutputStream(FileDescriptor.err)), true),
        colour,
        isTerminal("err"));
  }

  /**
   * Java cannot ask about one stream alone, so the launcher says. The one for Windows cannot
   * either, and leaves it to whether standard input and output are both a console.
   */
  @SuppressWarnings("SystemConsoleNull") // That launcher picks the provider that does give null.
  private static boolean isTerminal(String stream) {
    String said = System.getProperty("soleproof.terminal." + stream);
    return "console".equals(said) ? System.console() != null : Boolean.parseBoolean(said);
  }

  private static Writer writer(OutputStream stream) {
    return new BufferedWriter(new OutputStreamWriter(stream, UTF_8));
  }

  public void print(String text) {
    try {
      out.write(text);
      out.flush();
    } catch (IOException e) {
      throw new OutputFailed(e);
    }
  }

  public void complain(String message) {
    err.println("soleproof: " + Printable.of(message));
  }

  /** Reports what can only be a bug. */
  public ExitStatus fault(Throwable fault) {
    complain(
        "a fault in Soleproof, so no answer is given: "
            + fault
            + " (set SOLEPROOF_DEBUG=1 for details)");
    if (System.getenv("SOLEPROOF_DEBUG") != null) {
      fault.printStackTrace(err);
    }
    err.flush();
    return ExitStatus.FAULT;
  }

  /** Standard output is closed or full. */
  public static final class OutputFailed extends RuntimeException {
    private static final long serialVersionUID = 1;

    OutputFailed(IOException cause) {
      super(cause.getMessage(), cause);
    }

    boolean isReaderGone() {
      return getCause() instanceof StandardOutput.ReaderGone;
    }
  }
}
