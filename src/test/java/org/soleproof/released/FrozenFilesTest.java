package org.soleproof.released;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** When a release's file stops working, the program is to be mended, and never the file. */
class FrozenFilesTest {
  @ParameterizedTest
  @MethodSource("org.soleproof.released.Release#all")
  void noFileIsChangedRemovedOrAdded(Release release) throws IOException {
    Path sums = release.file("SHA256SUMS");
    List<Path> listed = new ArrayList<>(List.of(sums));
    for (String line : Files.readAllLines(sums)) {
      String[] sumAndName = line.split("  ", 2);
      Path file = release.file(sumAndName[1]).normalize();
      assertThat(file).hasDigest("SHA-256", sumAndName[0]);
      listed.add(file);
    }
    try (Stream<Path> files = Files.walk(release.folder())) {
      assertThat(files.filter(Files::isRegularFile)).isSubsetOf(listed);
    }
  }
}
