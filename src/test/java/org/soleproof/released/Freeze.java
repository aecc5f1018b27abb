package org.soleproof.released;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.soleproof.Jvm;

/** Records a new release's answers in its transcripts: {@code Freeze LAUNCHER FOLDER}. */
public final class Freeze {
  private Freeze() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    String launcher = arguments[0];
    var release = new Release(Path.of(arguments[1]));
    if (Files.exists(release.file("SHA256SUMS"))) {
      throw new IllegalArgumentException(release + " is frozen already");
    }

    Path scratch = Files.createTempDirectory(Path.of("target"), "freeze");
    release.copyStoresTo(scratch);
    List<Call> commands = new ArrayList<>();
    for (Call call : Call.read(release.file("commands.txt"))) {
      Process process = start(launcher, List.of(release.arguments(call.request(), scratch)));
      String output = Jvm.output(process);
      commands.add(new Call(call.request(), Facts.ofCommand(process.waitFor(), output)));
    }
    Call.write(release.file("commands.txt"), commands);

    List<Call> routes = new ArrayList<>();
    try (Editor editor = Editor.of(start(launcher, Editor.COMMAND))) {
      for (Call call : Call.read(release.file("routes.txt"))) {
        routes.add(new Call(call.request(), editor.ask(release, call.request())));
      }
    }
    Call.write(release.file("routes.txt"), routes);
  }

  private static Process start(String launcher, List<String> arguments) throws IOException {
    return new ProcessBuilder(Stream.concat(Stream.of(launcher), arguments.stream()).toList())
        .redirectError(Redirect.INHERIT)
        .start();
  }
}
