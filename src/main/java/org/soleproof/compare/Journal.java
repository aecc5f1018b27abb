package org.soleproof.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.soleproof.document.FileFaults;
import org.soleproof.document.LockedFile;
import org.soleproof.document.Place;
import org.soleproof.format.Source;
import org.soleproof.result.BadInputException;

/**
 * The outcomes so far, one JSON line each after a line with the terms. A run is known by its
 * puzzle's bytes, so puzzles, backends and seeds may be added, and an edited puzzle runs again.
 */
final class Journal implements Closeable {
  static final String FILE = "journal.jsonl";

  /** What must be the same for runs to be compared. */
  record Circumstances(int version, String release, String machine, ComparisonPlan.Limits limits) {
    /** A journal keeps the version that it was begun in. */
    boolean admit(Circumstances other) {
      return release.equals(other.release)
          && machine.equals(other.machine)
          && limits.equals(other.limits);
    }
  }

  record Key(String puzzle, String contender, int seed) {
    static Key of(ComparisonPlan.Trial trial) {
      Source source = trial.task().source();
      return new Key(
          UUID.nameUUIDFromBytes(source.bytes().get())
              + " "
              + source.entry()
              + source.game().orElse(""),
          trial.contender().name(),
          trial.seed());
    }
  }

  record Line(Key run, RunResult outcome) {}

  private final Path path;
  private final LockedFile lock;
  private final FileChannel file;
  private final Map<Key, RunResult> outcomes = new HashMap<>();
  private Circumstances terms;

  private Journal(Path folder, Circumstances terms) throws IOException {
    path = folder.resolve(FILE);
    this.terms = terms;
    lock =
        LockedFile.tryOpen(folder, FILE)
            .orElseThrow(
                () -> Place.of(folder.resolve(FILE)).error("another comparison is using it"));
    file = lock.channel();
  }

  /** One from another release or machine opens only if the plan has no run to add to it. */
  static Journal open(Path folder, String release, String machine, ComparisonPlan plan)
      throws IOException {
    if (!Files.exists(folder.resolve(FILE))) {
      FileFaults.requireUnused(folder);
    }
    var journal =
        new Journal(
            Files.createDirectories(folder),
            new Circumstances(JournalLines.VERSION, release, machine, plan.limits()));
    try {
      journal.load(plan);
      return journal;
    } catch (IOException | RuntimeException e) {
      journal.close();
      throw e;
    }
  }

  private void load(ComparisonPlan plan) throws IOException {
    byte[] bytes = Channels.newInputStream(file).readAllBytes();
    // A last line without its end was cut short.
    int whole = bytes.length;
    while (whole > 0 && bytes[whole - 1] != '\n') {
      whole--;
    }
    List<String> lines = new String(bytes, 0, whole, UTF_8).lines().toList();
    Circumstances stored = lines.isEmpty() ? terms : readTerms(lines.get(0));
    if (!stored.limits().equals(terms.limits())) {
      throw otherTerms(stored);
    }
    boolean joinable = stored.admit(terms);
    for (int i = 1; i < lines.size(); i++) {
      Optional<Line> line =
          JournalLines.read(lines.get(i), Line.class, stored.version())
              .filter(read -> canFollow(read, stored));
      if (line.isEmpty()) {
        throw damaged(i + 1, "delete the line, and its run is made again");
      }
      outcomes.put(line.get().run(), line.get().outcome());
    }
    if (joinable) {
      // A program that was missing may have been installed since.
      outcomes.values().removeIf(outcome -> outcome.status() == RunResult.Status.UNSUPPORTED);
    }
    if (!joinable && plan.trials().stream().anyMatch(trial -> get(trial).isEmpty())) {
      throw otherTerms(stored);
    }
    terms = stored;
    file.truncate(whole);
    if (lines.isEmpty()) {
      append(terms);
    }
  }

  private BadInputException otherTerms(Circumstances stored) {
    return Place.of(path)
        .error(
            "its runs had other terms ("
                + stored.limits().inWords()
                + "; Soleproof "
                + stored.release()
                + "; "
                + stored.machine()
                + "), so these cannot join them; choose another folder");
  }

  /** Those under which its runs were made. */
  Circumstances terms() {
    return terms;
  }

  private Circumstances readTerms(String line) {
    for (int version = JournalLines.FIRST_VERSION; version <= JournalLines.VERSION; version++) {
      Optional<Circumstances> read = JournalLines.read(line, Circumstances.class, version);
      if (read.isPresent() && read.get().version() == version) {
        return read.get();
      }
    }
    throw damaged(1, "choose another folder");
  }

  /** Only a run that was unsupported is ever made twice. */
  private boolean canFollow(Line line, Circumstances stored) {
    RunResult earlier = outcomes.get(line.run());
    return line.run().seed() >= 1
        && line.outcome().isPossible(stored.limits())
        && (earlier == null || earlier.status() == RunResult.Status.UNSUPPORTED);
  }

  private BadInputException damaged(int line, String remedy) {
    return new Place(path.toString(), line)
        .error("this is damaged, or from a later release; " + remedy);
  }

  Optional<RunResult> get(ComparisonPlan.Trial trial) {
    return Optional.ofNullable(outcomes.get(Key.of(trial)));
  }

  void put(ComparisonPlan.Trial trial, RunResult outcome) throws IOException {
    outcomes.put(Key.of(trial), outcome);
    append(new Line(Key.of(trial), outcome));
  }

  private void append(Object value) throws IOException {
    Channels.newOutputStream(file)
        .write((JournalLines.write(value, terms.version()) + "\n").getBytes(UTF_8));
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }
}
