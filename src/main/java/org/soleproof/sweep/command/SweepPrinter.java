package org.soleproof.sweep.command;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.soleproof.advice.AdviceWording;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.cli.option.Durations;
import org.soleproof.cli.output.Columns;
import org.soleproof.cli.output.JsonLine;
import org.soleproof.cli.output.ShellWords;
import org.soleproof.job.Settings;
import org.soleproof.picture.Numbers;
import org.soleproof.picture.Printable;
import org.soleproof.sweep.Shard;
import org.soleproof.sweep.Totals;
import org.soleproof.sweep.finds.Find;
import org.soleproof.sweep.finds.Finds;
import org.soleproof.sweep.finds.Query;
import org.soleproof.sweep.finds.SweepSummary;
import org.soleproof.sweep.finds.Total;
import org.soleproof.sweep.store.Store;
import org.soleproof.sweep.work.Sweeper;

/** Words what a store holds after a sweep or a merge. */
public final class SweepPrinter {
  private static final int FINDS_SHOWN = 5;

  private final Store store;
  private final SweepSummary summary;
  private final Optional<String> folder;
  private final Shard shard;
  private final Optional<String> stop;
  private final boolean counting;

  /** {@code stop} says why the run ended early, if it did. */
  SweepPrinter(Store store, Optional<String> folder, Shard shard, Optional<String> stop) {
    this.store = store;
    this.summary = SweepSummary.of(store);
    this.folder = folder;
    this.shard = shard;
    this.stop = stop;
    counting = store.sweep().question().counting();
  }

  public static String progress(Sweeper.Status status) {
    if (status.boardsToPlan() > 0) {
      return "Planning for "
          + Durations.rough(status.elapsed())
          + "; "
          + Numbers.counted(status.boardsToPlan(), "board")
          + " to go";
    }
    return "Sweeping for "
        + Durations.rough(status.elapsed())
        + "; "
        + (int) (100 * status.done())
        + "% done; "
        + Numbers.grouped(status.unique())
        + " unique"
        + (status.candidates() > 0
            ? " and " + Numbers.grouped(status.candidates()) + " that may be"
            : "")
        + "; "
        + status
            .remaining()
            .map(left -> "about " + Durations.rough(left) + " left")
            .orElse("no estimate yet");
  }

  void writeFields(JsonGenerator json) throws IOException {
    Map<String, Total> across = new LinkedHashMap<>();
    if (summary.boards().size() > 1) {
      across.put("uniqueOnAny", summary.uniqueOnAny());
      across.put("solvableOnAny", summary.solvableOnAny());
      across.put("solvableOnAll", summary.solvableOnAll());
    }
    writeTotals(json, summary.totals(), across);
    json.writeBooleanField("complete", summary.complete());
    json.writeStringField(
        "symmetry", store.sweep().question().symmetry().name().toLowerCase(Locale.ROOT));
    json.writeStringField(
        "scope", store.sweep().question().takeApart() ? "straight-slides" : "fit");
    if (stop.isPresent()) {
      json.writeStringField("reason", stop.get());
    }
    if (shard.count() > 1) {
      json.writeStringField("shard", shard.toString());
    }
    if (summary.boards().size() > 1) {
      json.writeArrayFieldStart("boards");
      for (var board : summary.boards().entrySet()) {
        json.writeStartObject();
        json.writeStringField("board", board.getKey());
        writeTotals(json, board.getValue(), Map.of());
        json.writeEndObject();
      }
      json.writeEndArray();
    }
  }

  private void writeTotals(JsonGenerator json, Totals totals, Map<String, Total> further)
      throws IOException {
    json.writeNumberField("subsets", totals.sets());
    json.writeNumberField("none", totals.none());
    json.writeNumberField("unique", totals.unique());
    json.writeNumberField("multiple", totals.multiple());
    json.writeNumberField("unknown", totals.unknown());
    List<String> lowerBounds = new ArrayList<>(List.of("none", "unique", "multiple"));
    if (counting) {
      json.writeNumberField("count", totals.solutions());
      lowerBounds.add("count");
    }
    for (var total : further.entrySet()) {
      json.writeNumberField(total.getKey(), total.getValue().value());
      if (!total.getValue().isFinal()) {
        lowerBounds.add(total.getKey());
      }
    }
    if (totals.unknown() > 0) {
      JsonLine.writeStrings(json, "atLeast", lowerBounds);
    }
  }

  /** {@code start} is from {@link System#nanoTime}. */
  String text(long start) {
    return text(start, List.of());
  }

  /** The same, for a design of whose input these things were left out. */
  String text(long start, List<String> ignored) {
    int boards = summary.boards().size();
    var text =
        new StringBuilder(Printable.of(store.sweep().name()))
            .append(": ")
            .append(Numbers.grouped(summary.sets()))
            .append(summary.sets() == 1 ? " set" : " sets")
            .append(boards > 1 ? " on each of " + boards + " boards" : "")
            .append(" (")
            .append(Durations.exact(Duration.ofNanos(System.nanoTime() - start)))
            .append(ignored.isEmpty() ? ")" : "). " + Printable.of(AdviceWording.caveat(ignored)))
            .append("\n\n")
            .append(table())
            .append("\n" + store.sweep().question().inWords() + "\n");
    if (boards > 1) {
      text.append("\nSets that are unique on some board: ")
          .append(summary.uniqueOnAny().inWords())
          .append(". Solvable on some: ")
          .append(summary.solvableOnAny().inWords())
          .append(". Solvable on all: ")
          .append(summary.solvableOnAll().inWords())
          .append(".\n");
    }
    return text.append(firstFinds()).append(advice()).toString();
  }

  private String table() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        List.of(
            "board",
            "none",
            "unique",
            "multiple",
            summary.complete() ? "" : "unknown",
            counting ? "solutions" : ""));
    summary.boards().forEach((name, totals) -> rows.add(row(name, totals)));
    if (summary.boards().size() > 1) {
      rows.add(row("all", summary.totals()));
    }
    return Columns.of(rows, Set.of(0));
  }

  private static List<String> row(String name, Totals totals) {
    return List.of(
        name,
        Numbers.grouped(totals.none()),
        Numbers.grouped(totals.unique()),
        Numbers.grouped(totals.multiple()),
        Numbers.grouped(totals.unknown()),
        totals.solutionsInWords());
  }

  private String firstFinds() {
    var finds =
        new Finds(store, new Run(1, 1, Optional.empty()), Settings.defaults(), searched -> {});
    List<Find> first = new ArrayList<>();
    try {
      Total all = finds.list(Query.firstUnique(FINDS_SHOWN), first::add);
      return first.isEmpty()
          ? ""
          : (!all.isFinal()
                  ? "\nAmong the unique sets so far:\n"
                  : all.value() > first.size() ? "\nThe first unique sets:\n" : "\nUnique:\n")
              + FindsPrinter.table(finds, first);
    } catch (Stopped interrupted) {
      return "";
    }
  }

  private String advice() {
    if (stop.isPresent()) {
      return "\nNot finished: "
          + Printable.of(stop.get())
          + ". "
          + (folder.isPresent()
              ? "The same command goes on from here.\n"
              : "With --store DIR, a sweep can be resumed.\n");
    }
    if (!summary.complete()) {
      return shard.count() > 1
          ? "\nShard " + shard + " is done. 'soleproof merge' gathers the shards.\n"
          : "\nParts are missing. Merge the other shards, or let 'soleproof sweep' finish this store.\n";
    }
    return folder
        .map(
            name ->
                "\n'soleproof finds "
                    + Printable.of(ShellWords.join(List.of(name)))
                    + "' lists, ranks and draws the sets.\n")
        .orElse("\nWith --store DIR, 'soleproof finds DIR' can list, rank and draw the sets.\n");
  }
}
