package org.soleproof.released;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** One entry of a transcript: a line that starts with {@code $}, and the {@link Facts} below it. */
record Call(String request, List<String> facts) {
  private static final String PROMPT = "$ ";

  static List<Call> read(Path transcript) throws IOException {
    List<Call> calls = new ArrayList<>();
    for (String line : Files.readAllLines(transcript)) {
      if (line.startsWith(PROMPT)) {
        calls.add(new Call(line.substring(PROMPT.length()), new ArrayList<>()));
      } else if (!line.isEmpty()) {
        calls.get(calls.size() - 1).facts().add(line);
      }
    }
    return calls;
  }

  static void write(Path transcript, List<Call> calls) throws IOException {
    List<String> entries =
        calls.stream()
            .map(call -> PROMPT + call.request() + "\n" + String.join("\n", call.facts()) + "\n")
            .toList();
    Files.writeString(transcript, String.join("\n", entries));
  }

  /** The recorded facts that do not hold. New ones are allowed. */
  List<String> missingFrom(List<String> current) {
    return facts.stream().filter(fact -> !current.contains(fact)).toList();
  }
}
