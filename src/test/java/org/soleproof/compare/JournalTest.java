package org.soleproof.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.soleproof.format.Source;
import org.soleproof.result.BadInputException;

class JournalTest {
  private static final ComparisonPlan PLAN =
      new ComparisonPlan(
          List.of(
              new ComparisonPlan.Task(
                  "puzzle",
                  "packing",
                  List.of(),
                  new Source(() -> new byte[] {1}, "", 0, Optional.empty()),
                  Optional.empty())),
          List.of(new ComparisonPlan.Contender("cover", Optional.empty())),
          2,
          new ComparisonPlan.Limits(true, 60, 2048, 1));
  private static final RunResult SOLVED =
      new RunResult(RunResult.Status.SOLVED, "12 solutions", "cover", 0.1, 0.2, 0.9, 1.5);

  @TempDir Path folder;

  private Journal open() throws IOException {
    return Journal.open(folder, "1", "machine", PLAN);
  }

  private Path filled() throws IOException {
    try (Journal journal = open()) {
      for (ComparisonPlan.Trial trial : PLAN.trials()) {
        journal.put(trial, SOLVED);
      }
    }
    return folder.resolve(Journal.FILE);
  }

  /** As the first release writes it. */
  private Path released() throws IOException {
    Path file = filled();
    return Files.writeString(
        file,
        Files.readString(file)
            .replaceAll(",\"crc32c\":\"\\w+\"", "")
            .replace("\"version\":2", "\"version\":1"));
  }

  @Test
  void aFlippedBitInAnyByteIsRefusedOrLosesTheLastRun() throws IOException {
    Path file = filled();
    byte[] sound = Files.readAllBytes(file);
    var random = new Random(1);
    for (int at = 0; at < sound.length; at++) {
      byte[] changed = sound.clone();
      changed[at] ^= (byte) (1 << random.nextInt(Byte.SIZE));
      Files.write(file, changed);
      if (at < sound.length - 1) {
        assertThatThrownBy(this::open)
            .isInstanceOf(BadInputException.class)
            .hasMessageContaining("damaged");
        assertThat(file).hasBinaryContent(changed);
      }
    }
    try (Journal journal = open()) {
      assertThat(PLAN.trials())
          .map(journal::get)
          .containsExactly(Optional.of(SOLVED), Optional.empty());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "12 solutions | 12 solutiohs",
        "12 solutions | ''",
        "12 solutions | unique",
        "solved | disputed",
        "solved | timeout",
        "\"solved\" | 0",
        "0.9 | 90",
        "0.9 | 0.2",
        "1.5 | -1.5",
        "1.5 | 1e999",
        "0.1 | null",
        "\"seed\":2 | \"seed\":1",
        "\"seed\":2 | \"seed\":0",
        "1.5}} | 1.5}}{}",
        "\"version\":1 | \"version\":2"
      })
  void aJournalWithoutChecksumsIsHeldToItself(String sound, String damaged) throws IOException {
    Path file = released();
    Files.writeString(file, Files.readString(file).replace(sound, damaged));
    assertThatThrownBy(this::open)
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("damaged");
  }

  @Test
  void aJournalOfTheFirstReleaseGoesOnInItsOwnFormat() throws IOException {
    Path file = released();
    List<String> lines = Files.readAllLines(file);
    Files.write(file, lines.subList(0, 2));
    try (Journal journal = open()) {
      assertThat(journal.get(PLAN.trials().get(0))).contains(SOLVED);
      journal.put(PLAN.trials().get(1), SOLVED);
      assertThatThrownBy(this::open).hasMessageContaining("another comparison");
    }
    assertThat(Files.readAllLines(file)).isEqualTo(lines);
  }
}
