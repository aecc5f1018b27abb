package org.soleproof.cli;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.soleproof.job.Instance;
import org.soleproof.picture.Numbers;
import org.soleproof.proof.Witness;
import org.soleproof.view.DesignView;
import org.soleproof.view.ErrorView;
import org.soleproof.view.JsonText;
import org.soleproof.view.Prose;
import org.soleproof.view.View;

/** Standard output, where answers go as text or as JSON, with the clock of the one in hand. */
public final class Output {
  private final Terminal terminal;
  private final boolean json;
  private ProgressLine progress;
  private long start = System.nanoTime();
  private boolean anyText;

  /** How many solutions the answer in hand has listed. */
  private long listed;

  private boolean listing;

  Output(Terminal terminal, boolean json) {
    this.terminal = terminal;
    this.json = json;
    progress = new ProgressLine(terminal);
  }

  /** Starts the clock and the progress line for the next answer. */
  public void begin() {
    progress.close();
    progress = new ProgressLine(terminal);
    start = System.nanoTime();
  }

  public Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - start);
  }

  /** It is taken away whenever something else is written. */
  public ProgressLine progress() {
    return progress;
  }

  /** Makes the next answer a listing, and gives what passes on each solution as it is found. */
  public Consumer<Witness> listing(Instance design) {
    DesignView about = DesignView.of(design);
    listing = true;
    return solution -> {
      if (json) {
        print((listed == 0 ? listingHead(about) : ",") + JsonText.of(solution));
      } else {
        paragraph(
            "Solution "
                + Numbers.grouped(listed + 1)
                + ":\n"
                + prose(about).draw(solution, Optional.empty()),
            true);
      }
      listed++;
    };
  }

  public void tell(Instance design, View view) {
    tell(DesignView.of(design), view);
  }

  /** Writes an answer, which also ends a listing. */
  public void tell(DesignView about, View view) {
    if (!json) {
      paragraph(view.text(prose(about)), view.needsGap());
    } else if (listing) {
      print(
          (listed == 0 ? listingHead(about) : "")
              + "],"
              + JsonText.members(List.of(view, about.tail(elapsed())))
              + "}\n");
    } else {
      print(JsonText.line(about.head(), view, about.tail(elapsed())));
    }
    listing = false;
    listed = 0;
  }

  /**
   * Says why something gets no answer. A listing that has begun is ended, to keep it well formed.
   */
  void refuse(String name, String message) {
    complain(message);
    if (listed > 0) {
      tell(DesignView.named(name), new ErrorView(message));
    } else if (json) {
      print(JsonText.line(DesignView.named(name).head(), new ErrorView(message)));
    }
    listing = false;
  }

  /** Whether the answer in hand has begun its own field of solutions. */
  public boolean isListing() {
    return listing;
  }

  /** Writes what is no view, such as a file. */
  public void print(String text) {
    progress.pausedFor(() -> terminal.print(text));
  }

  /** Writes a line on standard error. */
  public void complain(String message) {
    progress.pausedFor(() -> terminal.complain(message));
  }

  private Prose prose(DesignView about) {
    return new Prose(about, elapsed(), terminal.colour());
  }

  private static String listingHead(DesignView about) {
    return "{" + JsonText.members(List.of(about.head())) + ",\"solutions\":[";
  }

  private void paragraph(String text, boolean setOff) {
    if (!text.isEmpty()) {
      print(anyText && setOff ? "\n" + text : text);
      anyText = true;
    }
  }
}
