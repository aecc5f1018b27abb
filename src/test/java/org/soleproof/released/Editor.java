package org.soleproof.released;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.ArrayList;
import java.util.List;

/** A running {@code serve}, seen from outside. */
record Editor(Process process, URI address) implements AutoCloseable {
  static final List<String> COMMAND = List.of("serve", "--port", "0", "--no-open", "--json");

  static Editor of(Process process) throws IOException {
    String line = process.inputReader(UTF_8).lines().filter(Editor::isJson).findFirst().orElse("");
    JsonNode address = new ObjectMapper().readTree(line).path("address");
    if (!address.isTextual()) {
      process.destroy();
      throw new IOException("serve gave no address: " + line);
    }
    return new Editor(process, URI.create(address.asText()));
  }

  /** The request is {@code METHOD PATH [FILE [FIELD]]}. Reading ends at a line with that field. */
  List<String> ask(Release release, String request) throws IOException, InterruptedException {
    String[] words = request.split(" ", -1);
    var body =
        words.length > 2 ? BodyPublishers.ofFile(release.file(words[2])) : BodyPublishers.noBody();
    var response =
        HttpClient.newHttpClient()
            .send(
                HttpRequest.newBuilder(address.resolve(words[1])).method(words[0], body).build(),
                BodyHandlers.ofInputStream());
    String type = response.headers().firstValue("Content-Type").orElse("").replaceAll(";.*", "");
    List<JsonNode> lines = new ArrayList<>();
    try (var reader = new BufferedReader(new InputStreamReader(response.body(), UTF_8))) {
      for (String line; type.endsWith("json") && (line = reader.readLine()) != null; ) {
        JsonNode node = new ObjectMapper().readTree(line);
        boolean last = words.length > 3 && node.has(words[3]);
        // Whether a quick job reports progress is chance.
        if (last || !(node.isMissingNode() || node.has("progress"))) {
          lines.add(node);
        }
        if (last) {
          break;
        }
      }
    }
    return Facts.ofRoute(response.statusCode(), type, lines);
  }

  /** A JVM may print notes of its own first. */
  private static boolean isJson(String line) {
    return line.startsWith("{");
  }

  @Override
  public void close() {
    process.destroy();
  }
}
