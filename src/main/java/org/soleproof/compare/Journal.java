package org.soleproof.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.soleproof.document.FileFaults;
import org.soleproof.family.Source;
import org.soleproof.result.BadInputException;

/**
 * The outcomes so far, one JSON line each after a line with the terms. A run is known by its
 * puzzle's bytes, so puzzles, backends and seeds may be added, and an edited puzzle runs again.
 */
final class Journal implements Closeable {
  static final String FILE = "journal.jsonl";
  private static final int VERSION = 1;
  private static final ObjectMapper JSON =
      new ObjectMapper()
          .enable(
              DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
              DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES);

  /** What must be the same for runs to be compared. */
  record Terms(int version, String release, String machine, Plan.Limits limits) {}

  record Key(String puzzle, String contender, int seed) {
    static Key of(Plan.Trial trial) {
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

  record Line(Key run, Outcome outcome) {}

  private final Path path;
  private final FileChannel file;
  private final Map<Key, Outcome> outcomes = new HashMap<>();
  private Terms terms;

  private Journal(Path path, Terms terms) throws IOException {
    this.path = path;
    this.terms = terms;
    file =
        FileChannel.open(
            path, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
  }

  /** One from another release or machine opens only if the plan has no run to add to it. */
  static Journal open(Path folder, String release, String machine, Plan plan) throws IOException {
    if (!Files.exists(folder.resolve(FILE))) {
      FileFaults.requireUnused(folder);
    }
    var journal =
        new Journal(
            Files.createDirectories(folder).resolve(FILE),
            new Terms(VERSION, release, machine, plan.limits()));
    try {
      journal.load(plan);
      return journal;
    } catch (IOException | RuntimeException e) {
      journal.close();
      throw e;
    }
  }

  private void load(Plan plan) throws IOException {
    if (file.tryLock() == null) {
      throw new BadInputException(path + ": another comparison is using it");
    }
    // Opening the file a second time would drop the lock.
    String text = new String(Channels.newInputStream(file).readAllBytes(), UTF_8);
    // A last line without its end was cut short.
    String whole = text.substring(0, text.lastIndexOf('\n') + 1);
    List<String> lines = whole.lines().toList();
    Terms stored = lines.isEmpty() ? terms : parse(lines, 0, Terms.class);
    if (stored.version() != VERSION || !stored.limits().equals(terms.limits())) {
      throw otherTerms(stored);
    }
    boolean joinable = stored.equals(terms);
    for (int i = 1; i < lines.size(); i++) {
      Line line = parse(lines, i, Line.class);
      // A program that was missing may have been installed since.
      if (!joinable || line.outcome().status() != Outcome.Status.UNSUPPORTED) {
        outcomes.put(line.run(), line.outcome());
      }
    }
    if (!joinable && plan.trials().stream().anyMatch(trial -> get(trial).isEmpty())) {
      throw otherTerms(stored);
    }
    terms = stored;
    file.truncate(whole.getBytes(UTF_8).length);
    if (lines.isEmpty()) {
      append(terms);
    }
  }

  private BadInputException otherTerms(Terms stored) {
    return new BadInputException(
        path
            + ": its runs had other terms ("
            + stored.limits().inWords()
            + "; Soleproof "
            + stored.release()
            + "; "
            + stored.machine()
            + "), so these cannot join them; choose another folder");
  }

  /** Those under which its runs were made. */
  Terms terms() {
    return terms;
  }

  private <T> T parse(List<String> lines, int index, Class<T> type) {
    try {
      return JSON.readValue(lines.get(index), type);
    } catch (JsonProcessingException e) {
      throw new BadInputException(
          path
              + ", line "
              + (index + 1)
              + ": this is damaged, or from another release; delete the line or choose another folder",
          e);
    }
  }

  Optional<Outcome> get(Plan.Trial trial) {
    return Optional.ofNullable(outcomes.get(Key.of(trial)));
  }

  void put(Plan.Trial trial, Outcome outcome) throws IOException {
    outcomes.put(Key.of(trial), outcome);
    append(new Line(Key.of(trial), outcome));
  }

  private void append(Object value) throws IOException {
    Channels.newOutputStream(file).write((JSON.writeValueAsString(value) + "\n").getBytes(UTF_8));
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
