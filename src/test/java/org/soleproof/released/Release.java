package org.soleproof.released;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The frozen files of one release. The README beside them says what each is. */
record Release(Path folder) {
  static List<Release> all() throws IOException {
    try (Stream<Path> entries = Files.list(Path.of("src/test/resources/released"))) {
      return entries.filter(Files::isDirectory).sorted().map(Release::new).toList();
    }
  }

  Path file(String name) {
    return folder.resolve(name);
  }

  /** A store is written to when it is opened, so the calls work on copies, in {@code ~/stored}. */
  void copyStoresTo(Path scratch) throws IOException {
    try (Stream<Path> files = Files.walk(file("stored"))) {
      for (Path file : files.toList()) {
        Files.copy(file, scratch.resolve(folder.relativize(file)));
      }
    }
  }

  /** Splits at spaces. {@code @/} is this release's folder, and {@code ~/} the scratch folder. */
  String[] arguments(String command, Path scratch) {
    return Stream.of(command.split(" ", -1))
        .map(word -> word.replace("@/", folder + "/").replace("~/", scratch + "/"))
        .toArray(String[]::new);
  }

  @Override
  public String toString() {
    return folder.getFileName().toString();
  }
}
