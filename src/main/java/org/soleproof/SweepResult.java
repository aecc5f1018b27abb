package org.soleproof;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.result.UndecidedException;
import org.soleproof.stop.Deadline;
import org.soleproof.sweep.StoreFault;
import org.soleproof.sweep.finds.Finds;
import org.soleproof.sweep.finds.Gallery;
import org.soleproof.sweep.finds.SweepSummary;
import org.soleproof.sweep.store.Store;

/**
 * What a sweep has found. A set counts once for each board, and until the sweep is {@link
 * #complete} the totals are lower bounds. It holds the store open, and is for one thread.
 */
public final class SweepResult implements AutoCloseable {
  private final Store store;
  private final SweepSummary summary;
  private final Optional<String> stop;

  private SweepResult(Store store, Optional<String> stop) {
    this.store = store;
    this.summary = SweepSummary.of(store);
    this.stop = stop;
  }

  /** Does work on an open store, which is closed if there can be no result. */
  static SweepResult after(Store store, Deadline.Task<?, Stopped> work) {
    try {
      try {
        work.call();
        return new SweepResult(store, Optional.empty());
      } catch (Stopped stopped) {
        return new SweepResult(store, Optional.of(stopped.reason()));
      }
    } catch (RuntimeException e) {
      store.close();
      throw e instanceof StoreFault fault ? fault.refusal(store.name()) : e;
    }
  }

  /**
   * What {@link Design#ignored} gave for the swept design. Every result is about the design without
   * it.
   */
  public List<String> ignored() {
    return store.catalogue().ignored();
  }

  /** The names of the boards, in order. */
  public List<String> boards() {
    return List.copyOf(summary.boards().keySet());
  }

  /** How many different sets there are. Each is tried on every board. */
  public long sets() {
    return summary.sets();
  }

  public long none() {
    return summary.totals().none();
  }

  public long unique() {
    return summary.totals().unique();
  }

  public long multiple() {
    return summary.totals().multiple();
  }

  public long unknown() {
    return summary.totals().unknown();
  }

  /** The solutions of all settled sets, if the sweep counts them. */
  public Optional<BigInteger> solutions() {
    return store.sweep().question().counting()
        ? Optional.of(summary.totals().solutions())
        : Optional.empty();
  }

  /** Whether every set is settled on every board. */
  public boolean complete() {
    return summary.complete();
  }

  /** Why the run that gave this result ended early, if it did. */
  public Optional<String> whyStopped() {
    return stop;
  }

  /**
   * The sets that meet a query, in its order.
   *
   * @throws org.soleproof.result.BadInputException if this sweep cannot answer the query
   * @throws UndecidedException if a limit is reached
   */
  public List<FoundSet> finds(SetQuery query, Options options) {
    return ask(
        options,
        finds -> {
          List<FoundSet> found = new ArrayList<>();
          finds.list(query.query(), find -> found.add(new FoundSet(finds, find)));
          return Collections.unmodifiableList(found);
        });
  }

  /** An HTML page with the totals and a picture of each of the {@link #finds}. */
  public String gallery(SetQuery query, Options options) {
    return ask(options, finds -> Gallery.page(store, finds, query.query()));
  }

  @FunctionalInterface
  private interface Reading<T> {
    T from(Finds finds) throws Stopped;
  }

  private <T> T ask(Options options, Reading<T> reading) {
    Run run = options.settings().newRun();
    try {
      return run.enforce(
          () -> reading.from(new Finds(store, run, options.settings().limits(), searched -> {})));
    } catch (Stopped stopped) {
      throw new UndecidedException(
          store.name() + ": the list is not complete: " + stopped.reason(), stopped);
    } catch (StoreFault e) {
      throw e.refusal(store.name());
    }
  }

  @Override
  public void close() {
    store.close();
  }
}
