package org.soleproof.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A strategy needs no checksum, because replaying it is the proof. */
class DamagedStrategyTest {
  private static final Path STORED = Path.of("src/test/resources/strategy");

  @TempDir Path folder;

  private Outcome replay(byte[] strategy) throws IOException {
    Path file = Files.write(folder.resolve("strategy.txt"), strategy);
    return Outcome.run("game " + STORED.resolve("game.yaml") + " --replay " + file);
  }

  @Test
  void aFlippedBitIsRefusedOrRejectedOrHarmless() throws IOException {
    byte[] sound = Files.readAllBytes(STORED.resolve("strategy.txt"));
    var random = new Random(Long.getLong("fuzz.seed", 1));
    Set<Integer> statuses = new HashSet<>();
    for (int round = 0; round < 80 * Integer.getInteger("fuzz.rounds", 1); round++) {
      byte[] changed = sound.clone();
      changed[random.nextInt(changed.length)] ^= (byte) (1 << random.nextInt(Byte.SIZE));
      Outcome outcome = replay(changed);
      statuses.add(outcome.status());
      assertThat(outcome.out() + outcome.err())
          .contains(
              switch (outcome.status()) {
                case 0 -> "ACCEPTED. Second wins";
                case 1 -> "REJECTED";
                default -> "strategy.txt";
              });
    }
    assertThat(statuses).contains(2).isSubsetOf(0, 1, 2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"first", "draw"})
  void anotherWinnerIsRejected(String winner) throws IOException {
    String claim =
        Files.readString(STORED.resolve("strategy.txt"))
            .replace("winner: second", "winner: " + winner);
    assertThat(replay(claim.getBytes(UTF_8)).status()).isEqualTo(1);
  }
}
