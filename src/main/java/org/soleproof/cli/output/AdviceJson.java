package org.soleproof.cli.output;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Locale;
import org.soleproof.advice.Advice;
import org.soleproof.proof.Results;
import org.soleproof.result.Symmetry;
import org.soleproof.result.Verdict;

/** The advice as JSON fields. A part that was left out has no field. */
public final class AdviceJson {
  private AdviceJson() {}

  public static void write(JsonGenerator json, Symmetry symmetry, Advice advice)
      throws IOException {
    json.writeStringField("symmetry", symmetry.name().toLowerCase(Locale.ROOT));
    json.writeStringField("verdict", Results.inWords(advice.verdict()));
    if (advice.verdict() instanceof Verdict.None none) {
      json.writeStringField("reason", none.reason());
    } else if (advice.verdict() instanceof Verdict.Unknown unknown) {
      json.writeStringField("reason", unknown.reason());
    }
    if (advice.kept().isPresent()) {
      json.writeFieldName("kept");
      JsonLine.writeSolution(json, advice.kept().get());
    }
    if (advice.candidates().isPresent()) {
      write(json, advice.candidates().get());
    }
    if (advice.difference().isPresent()) {
      write(json, advice.difference().get());
    }
    json.writeArrayFieldStart("repairs");
    for (Advice.Repair repair : advice.repairs()) {
      json.writeStartObject();
      JsonLine.writeStrings(json, "steps", repair.steps());
      json.writeStringField("text", repair.text());
      json.writeEndObject();
    }
    json.writeEndArray();
    if (advice.redundancy().isPresent()) {
      JsonLine.writeStrings(json, "redundant", advice.redundancy().get().each());
      JsonLine.writeStrings(json, "redundantTogether", advice.redundancy().get().together());
    }
    if (!advice.clash().isEmpty()) {
      JsonLine.writeStrings(json, "clash", advice.clash());
    }
    JsonLine.writeStrings(json, "remarks", advice.remarks());
    JsonLine.writeStrings(json, "omissions", advice.omissions());
  }

  private static void write(JsonGenerator json, Advice.Candidates candidates) throws IOException {
    json.writeObjectFieldStart("forced");
    for (var place : candidates.forced().entrySet()) {
      json.writeStringField(place.getKey(), place.getValue());
    }
    json.writeEndObject();
    json.writeObjectFieldStart("candidates");
    for (var place : candidates.open().entrySet()) {
      JsonLine.writeStrings(json, place.getKey(), place.getValue());
    }
    json.writeEndObject();
  }

  private static void write(JsonGenerator json, Advice.Difference difference) throws IOException {
    json.writeObjectFieldStart("difference");
    JsonLine.writeStrings(json, "places", difference.places());
    json.writeBooleanField("smallest", difference.smallest());
    json.writeArrayFieldStart("solutions");
    JsonLine.writeSolution(json, difference.first());
    JsonLine.writeSolution(json, difference.second());
    json.writeEndArray();
    json.writeEndObject();
  }
}
