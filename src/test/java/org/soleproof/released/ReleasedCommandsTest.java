package org.soleproof.released;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.soleproof.cli.Outcome;

/** A script that was written for a release still works, and so do the files that it kept. */
class ReleasedCommandsTest {
  /** Stops a command before it does anything, once all else on its line has been parsed. */
  private static final String UNKNOWN_FLAG = " --no-such-flag";

  @TempDir Path scratch;

  /** The calls are run in order, since some read what others wrote. */
  @ParameterizedTest
  @MethodSource("org.soleproof.released.Release#all")
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "The mock solvers are shell scripts")
  void everyStatusFieldAndCountIsAsReleased(Release release) throws IOException {
    List<Call> calls = Call.read(release.file("commands.txt"));
    assertThat(calls).isNotEmpty().filteredOn(call -> call.facts().isEmpty()).isEmpty();
    release.copyStoresTo(scratch);
    var softly = new SoftAssertions();
    for (Call call : calls) {
      Outcome outcome = run(release, call.request());
      softly
          .assertThat(call.missingFrom(Facts.ofCommand(outcome.status(), outcome.out())))
          .as("what '%s' gave in %s, and does not give. %s", call.request(), release, outcome.err())
          .isEmpty();
    }
    softly.assertAll();
  }

  /**
   * A flag that is gone, or takes another number or kind of value, adds to the complaint about the
   * unknown flag or replaces it. This holds for flags that the help does not show, too.
   */
  @ParameterizedTest
  @MethodSource("org.soleproof.released.Release#all")
  void everyFlagIsStillAccepted(Release release) throws IOException {
    List<Call> commands = Call.read(release.file("flags.txt"));
    assertThat(commands).isNotEmpty();
    assertSoftly(
        softly -> {
          for (Call command : commands) {
            String complaint = run(release, command.request() + UNKNOWN_FLAG).err();
            softly.assertThat(complaint).contains(UNKNOWN_FLAG.strip());
            for (String flag : command.facts()) {
              softly
                  .assertThat(run(release, command.request() + " " + flag + UNKNOWN_FLAG).err())
                  .as("'%s %s', which %s accepted", command.request(), flag, release)
                  .isEqualTo(complaint);
            }
          }
        });
  }

  @ParameterizedTest
  @MethodSource("org.soleproof.released.Release#all")
  void everyCommandStillHasHelpAndAVersion(Release release) throws IOException {
    for (Call command : Call.read(release.file("flags.txt"))) {
      for (String flag : List.of("-h", "--help", "-V", "--version")) {
        for (String line : List.of(flag, command.request() + " " + flag)) {
          Outcome outcome = run(release, line);
          assertThat(outcome.status()).as(line).isZero();
          assertThat(outcome.out()).as(line).contains("soleproof");
        }
      }
    }
  }

  /** The gate's only way into the command line. */
  private Outcome run(Release release, String command) {
    return Outcome.run("", false, release.arguments(command, scratch));
  }
}
