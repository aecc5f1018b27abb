package org.soleproof.cli;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.soleproof.picture.Numbers;
import org.soleproof.result.Progress;
import org.soleproof.view.Times;

/** Progress on standard error: one line redrawn on a terminal, and a line now and then in a log. */
public final class ProgressLine implements AutoCloseable {
  private static final String ERASE = "\r\u001b[K";
  private static final Duration FIRST_ON_TERMINAL = Duration.ofSeconds(1);
  private static final Duration FIRST_IN_LOG = Duration.ofSeconds(5);
  private static final Duration LONGEST_SILENCE_IN_LOG = Duration.ofMinutes(1);

  private final Terminal terminal;
  private Duration due;
  private boolean showing;

  public ProgressLine(Terminal terminal) {
    this.terminal = terminal;
    due = terminal.watched() ? FIRST_ON_TERMINAL : FIRST_IN_LOG;
  }

  public void show(Progress progress) {
    show(progress.elapsed(), () -> inWords(progress));
  }

  private static String inWords(Progress progress) {
    return "Searching for "
        + Times.rough(progress.elapsed())
        + "; "
        + (progress.found() == 0 ? "none" : "at least " + Numbers.grouped(progress.found()))
        + " found; "
        + progress
            .remaining()
            .map(left -> "about " + Times.rough(left) + " to search all")
            .orElse("no estimate yet");
  }

  /** Shows a line, if one is due after so much time. */
  public synchronized void show(Duration elapsed, Supplier<String> words) {
    if (elapsed.compareTo(due) < 0) {
      return;
    }
    String line = words.get();
    if (terminal.watched()) {
      terminal.err().print(ERASE + line);
      terminal.err().flush();
      showing = true;
    } else {
      terminal.err().println(line);
      due = due.plus(Collections.min(List.of(due, LONGEST_SILENCE_IN_LOG)));
    }
  }

  /** Takes the line away while something else is written. */
  public synchronized void pausedFor(Runnable writing) {
    close();
    writing.run();
  }

  @Override
  public synchronized void close() {
    if (showing) {
      terminal.err().print(ERASE);
      terminal.err().flush();
      showing = false;
    }
  }
}
