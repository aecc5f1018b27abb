package org.soleproof.cli.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.soleproof.job.Instance;
import org.soleproof.result.Solution;

/** One JSON object on a line of its own. */
public final class JsonLine {
  private static final JsonFactory FACTORY = new JsonFactory();

  /** Writes fields into an open object. */
  @FunctionalInterface
  public interface Fields {
    void write(JsonGenerator json) throws IOException;
  }

  private JsonLine() {}

  /**
   * The fields that every answer has, round a command's own. {@code start} is from {@link
   * System#nanoTime}.
   */
  public static String answer(Instance design, long start, Fields fields) {
    return of(
        json -> {
          writeHead(json, design);
          fields.write(json);
          writeTail(json, design, start);
        });
  }

  static void writeHead(JsonGenerator json, Instance design) throws IOException {
    json.writeStringField("name", design.name());
    json.writeStringField("family", design.family());
  }

  static void writeTail(JsonGenerator json, Instance design, long start) throws IOException {
    writeStrings(json, "ignored", design.ignored());
    if (!design.warnings().isEmpty()) {
      writeStrings(json, "warnings", design.warnings());
    }
    writeSeconds(json, start);
  }

  public static void writeSeconds(JsonGenerator json, long start) throws IOException {
    json.writeNumberField(
        "seconds", BigDecimal.valueOf((System.nanoTime() - start) / 1_000_000, 3));
  }

  public static void writeStrings(JsonGenerator json, String field, List<String> values)
      throws IOException {
    json.writeArrayFieldStart(field);
    for (String value : values) {
      json.writeString(value);
    }
    json.writeEndArray();
  }

  public static void writeSolution(JsonGenerator json, Solution solution) throws IOException {
    json.writeStartObject();
    if (!solution.grid().isEmpty()) {
      writeStrings(json, "grid", solution.grid());
    }
    for (var overlay : solution.overlays().entrySet()) {
      writeStrings(json, overlay.getKey(), overlay.getValue());
    }
    writeUnlessEmpty(json, "labels", solution.labels());
    writeUnlessEmpty(json, "nodes", solution.nodes());
    json.writeEndObject();
  }

  private static void writeUnlessEmpty(JsonGenerator json, String field, Map<String, String> values)
      throws IOException {
    if (!values.isEmpty()) {
      json.writeObjectFieldStart(field);
      for (var value : values.entrySet()) {
        json.writeStringField(value.getKey(), value.getValue());
      }
      json.writeEndObject();
    }
  }

  public static String of(Fields fields) {
    var line = new StringWriter();
    try (JsonGenerator json = FACTORY.createGenerator(line)) {
      json.writeStartObject();
      fields.write(json);
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return line + "\n";
  }
}
