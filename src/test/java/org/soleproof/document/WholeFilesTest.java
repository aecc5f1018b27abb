package org.soleproof.document;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.soleproof.result.BadInputException;

class WholeFilesTest {
  private static final byte[] NEW = "new".getBytes(UTF_8);

  @TempDir Path folder;

  @Test
  void nothingChangesWithoutACommit() throws IOException {
    Path earlier = Files.writeString(folder.resolve("index"), "old");
    try (var files = new WholeFiles()) {
      files.add(earlier, NEW, true);
      files.add(folder.resolve("pages/1"), NEW, false);
    }
    assertThat(earlier).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("index");
  }

  @Test
  void aFileThatAppearsMeanwhileIsNotOverwritten() throws IOException {
    Path file = folder.resolve("design");
    try (var files = new WholeFiles()) {
      files.add(file, NEW, false);
      Files.writeString(file, "another's");
      assertThatThrownBy(files::commit)
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("exists already");
    }
    assertThat(file).hasContent("another's");
    assertThat(folder.toFile().list()).containsExactly("design");
  }

  @Test
  void anInterruptedThreadStillWrites() {
    Thread.currentThread().interrupt();
    try {
      WholeFiles.create(folder.resolve("design"), NEW);
    } finally {
      Thread.interrupted();
    }
    assertThat(folder.resolve("design")).hasContent("new");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void replacingKeepsLinksAndPermissions() throws IOException {
    Path real = Files.writeString(folder.resolve("real"), "old");
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), real);
    try (var files = new WholeFiles()) {
      files.add(link, NEW, true);
      files.commit();
    }
    assertThat(link).isSymbolicLink();
    assertThat(real).hasContent("new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
        .isEqualTo("rw-------");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aTargetThatCannotBeWrittenIsBadInputBeforeAnyWork() throws IOException {
    Path file = Files.writeString(folder.resolve("file"), "old");
    Path dangling = Files.createSymbolicLink(folder.resolve("link"), folder.resolve("absent"));
    for (Path target :
        new Path[] {file, dangling, file.resolve("inside"), folder.resolve("x".repeat(300))}) {
      assertThatThrownBy(() -> FileFaults.requireCreatable(target))
          .isInstanceOf(BadInputException.class);
      assertThatThrownBy(() -> FileFaults.requireUnused(target))
          .isInstanceOf(BadInputException.class);
    }
  }
}
