package org.soleproof.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.soleproof.Jvm;

/** Files are written whole or not at all. */
@DisabledOnOs(OS.WINDOWS)
class WritingTest {
  private static final String TRIO = "instances/packing/untouchable-trio.yaml";
  private static final String LIST = "instances/latin/sudokus.txt";

  @TempDir Path folder;

  /** Each lacks only its target. */
  static List<String> writers() {
    return List.of(
        "design --size 4x4 -o",
        "game instances/configuration/obeirne.yaml --strategy",
        "advise instances/packing/pentominoes-3x20.yaml --apply",
        "report " + TRIO + " -o",
        "check " + TRIO + " --certificate");
  }

  /** Runs in a process that can make files, but cannot put a byte in any. */
  private static Outcome onAFullDisk(String commandLine) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                "sh",
                "-c",
                "ulimit -f 0 && exec \"$@\"",
                "sh",
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:-UsePerfData",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                String.join(File.pathSeparator, Jvm.classPath()),
                Main.class.getName()));
    command.addAll(List.of(commandLine.split(" ", -1)));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = Jvm.output(process);
    return new Outcome(process.waitFor(), output, "");
  }

  @ParameterizedTest
  @MethodSource("writers")
  void aFailedWriteLeavesNothingInTheWayOfARetry(String writer)
      throws IOException, InterruptedException {
    String command = writer + " " + folder.resolve("target");
    Outcome failed = onAFullDisk(command);
    assertThat(failed.out()).contains("target: it cannot be written");
    assertThat(failed.status()).isEqualTo(3);
    assertThat(folder).isEmptyDirectory();
    assertThat(Outcome.run(command).status()).isZero();
    assertThat(folder.toFile().list()).containsExactly("target");
  }

  @Test
  void aFailedBookKeepsTheEarlierReport() throws IOException, InterruptedException {
    Path page = folder.resolve("book.html");
    assertThat(Outcome.run("report " + TRIO + " -o " + page).status()).isZero();
    String earlier = Files.readString(page);
    assertThat(onAFullDisk("report " + TRIO + " " + TRIO + " -o " + page).status()).isEqualTo(3);
    assertThat(Files.readString(page)).isEqualTo(earlier);
    assertThat(folder.toFile().list()).containsExactly("book.html");
  }

  @ParameterizedTest
  @MethodSource("writers")
  void aReadOnlyFolderIsSaidBeforeTheWork(String writer) {
    assertThat(folder.toFile().setWritable(false)).isTrue();
    assumeFalse(Files.isWritable(folder), "root may write anywhere");
    assertRefusedAtOnce(writer + " " + folder.resolve("target"), "permission");
  }

  @ParameterizedTest
  @MethodSource("writers")
  void aTargetInsideAFileIsSaidBeforeTheWork(String writer) throws IOException {
    assertRefusedAtOnce(
        writer + " " + Files.createFile(folder.resolve("file")).resolve("target"),
        "its folder does not exist");
  }

  @Test
  void aFileInTheWayOfABookIsSaidBeforeTheWork() throws IOException {
    Files.writeString(folder.resolve("book.csv"), "my own figures");
    for (String puzzles : List.of(LIST, TRIO + " " + TRIO)) {
      assertRefusedAtOnce(
          "report " + puzzles + " -o " + folder.resolve("book.html"),
          "book.csv: it exists already");
      assertThat(folder.toFile().list()).containsExactly("book.csv");
    }
  }

  private static void assertRefusedAtOnce(String command, String cause) {
    Outcome refused = Outcome.run(command + " --json");
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains(cause).hasLineCount(1);
    assertThat(refused.out()).doesNotContain("\"family\"");
  }

  @Test
  void aPageOfABookGivesTheCommandForItsOwnPuzzle() throws IOException {
    Path list =
        Files.writeString(
            folder.resolve("list.yaml"),
            "{family: latin, size: 1}\n---\n{family: latin, size: 2}\n");
    assertThat(
            Outcome.run("report " + list + " " + TRIO + " -o " + folder.resolve("book.html"))
                .status())
        .isZero();
    assertThat(Files.readString(folder.resolve("book-pages/2.html")))
        .contains("soleproof check --problem 2 " + list);
    assertThat(Files.readString(folder.resolve("book-pages/3.html")))
        .contains("soleproof check " + TRIO);
  }
}
