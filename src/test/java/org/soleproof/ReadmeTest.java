package org.soleproof;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadmeTest {
  @ParameterizedTest
  @ValueSource(strings = {"README.md", "docs/api.md"})
  void theExampleCompilesAndPrintsWhatThePageSays(String page, @TempDir Path folder)
      throws IOException, InterruptedException {
    Matcher example =
        Pattern.compile("```java\n(.*?)```.*?```text\n(.*?)```", Pattern.DOTALL)
            .matcher(Files.readString(Path.of(page)));
    assertThat(example.find()).isTrue();
    Path source = Files.writeString(folder.resolve("Example.java"), example.group(1));
    Process process = Jvm.start(Jvm.classPath(), source.toString());
    assertThat(Jvm.output(process)).isEqualToIgnoringNewLines(example.group(2));
    assertThat(process.waitFor()).isZero();
  }
}
