package org.soleproof.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.soleproof.Jvm;
import org.soleproof.sweep.store.Store;

/** Stores under odd names, without room to write, and in other hands. */
class StorePlacesTest {
  private static final String SWEEP =
      "sweep reports/sweeps/hoff-21.yaml --boards 5x5 --choose 2 --store";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"a?mode=memory", "a#b", "100%", "a%20b", " a b "})
  void aStoreIsWhereItsNameSays(String name) throws IOException {
    String store = folder.resolve(name).toString();
    assertThat(
            Outcome.run(
                    "",
                    false,
                    Stream.concat(Stream.of(SWEEP.split(" ")), Stream.of(store))
                        .toArray(String[]::new))
                .status())
        .isZero();
    assertThat(Outcome.run("", false, "finds", store, "--json").json()).hasSize(39);
    assertThat(folder.toFile().list()).containsExactly(name);
    assertThat(StoreFiles.file(Path.of(store))).isNotEmptyFile();
  }

  /** A trigger stands in for permissions, which do not hold for the superuser. */
  @Test
  void nearSolutionsAreRankedThoughTheyCannotBeSaved() throws IOException, SQLException {
    Outcome.run(SWEEP + " " + folder);
    StoreFiles.update(
        folder, "CREATE TRIGGER refuse BEFORE INSERT ON near BEGIN SELECT RAISE(ABORT, 'no'); END");
    Outcome unsaved = Outcome.run("finds " + folder + " --rank near --json");
    assertThat(unsaved.status()).isZero();
    assertThat(unsaved.json()).hasSize(39).allMatch(find -> find.has("nearSolutions"));
  }

  @Test
  void aRefusedSecondClaimLeavesTheLockHeld() throws IOException, InterruptedException {
    String command = SWEEP + " " + folder;
    Outcome.run(command);
    try (Store reading = Store.read(folder);
        Store held = Store.claim(folder, reading.sweep())) {
      assertThatThrownBy(() -> Store.claim(folder.resolve("."), held.sweep()))
          .hasMessageContaining("another run");
      Process other =
          Jvm.start(Jvm.classPath(), (Main.class.getName() + " " + command).split(" ", -1));
      assertThat(Jvm.output(other)).contains("another run");
      assertThat(other.waitFor()).isEqualTo(2);
    }
    assertThat(Outcome.run(command).status()).isZero();
  }
}
