package org.soleproof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.soleproof.Jvm;

/** The program as a process of its own. */
class ProcessTest {
  private static final String TRIO = "instances/packing/untouchable-trio.yaml";

  @Test
  void withoutItsNativesOnlyCpSatIsLost() throws IOException, InterruptedException {
    List<String> classPath =
        Jvm.classPath().stream()
            .filter(entry -> !entry.matches(".*ortools-(linux|darwin|win32).*"))
            .toList();
    Process refused =
        Jvm.start(classPath, Main.class.getName(), "check", TRIO, "--backend", "cpsat");
    assertThat(Jvm.output(refused)).contains("the cpsat backend cannot run here").hasLineCount(1);
    assertThat(refused.waitFor()).isEqualTo(2);
    Process answered = Jvm.start(classPath, "-verbose:class", Main.class.getName(), "check", TRIO);
    assertThat(Jvm.output(answered))
        .contains("UNIQUE")
        .doesNotContain("com.google.ortools", "org.chocosolver", " org.sat4j");
    assertThat(answered.waitFor()).isZero();
  }

  @Test
  void aTemporaryFolderThatSqliteCannotUseIsNamed(@TempDir Path folder)
      throws IOException, InterruptedException {
    Path absent = folder.resolve("absent");
    Process refused =
        Jvm.start(
            Jvm.classPath(),
            "-Dorg.sqlite.tmpdir=" + absent,
            Main.class.getName(),
            "sweep",
            TRIO,
            "--choose",
            "2");
    assertThat(Jvm.output(refused))
        .startsWith("soleproof: memory: the store cannot be used")
        .contains("the temporary folder " + absent)
        .hasLineCount(1);
    assertThat(refused.waitFor()).isEqualTo(2);
  }

  @Test
  void runningOutOfMemoryIsUnknown() throws IOException, InterruptedException {
    Process process =
        Jvm.start(
            Jvm.classPath(),
            "-Xmx24m",
            Main.class.getName(),
            "check",
            "instances/packing/untouchable-11.yaml",
            "--encoding",
            "pairwise",
            "--backend",
            "sat4j");
    assertThat(Jvm.output(process)).contains("UNKNOWN: memory ran out");
    assertThat(process.waitFor()).isEqualTo(3);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aSignalEndsAListingWithWhatWasFound(@TempDir Path folder)
      throws IOException, InterruptedException {
    Path endless =
        Files.writeString(
            folder.resolve("endless.yaml"),
            "{family: packing, board: 20x20, holes: any, pieces: pentominoes}");
    Process process = Jvm.start(Jvm.classPath(), Main.class.getName(), "solve", endless.toString());
    assertThat(process.getInputStream().read()).isEqualTo('S');
    // Unlike Process.destroy, this leaves the streams open.
    process.toHandle().destroy();
    assertThat(Jvm.output(process))
        .containsPattern(
            "at least [\\d,]+ solutions?. The whole number is unknown: the search was interrupted");
    assertThat(process.waitFor()).isEqualTo(3);
  }
}
