package org.soleproof.cli.output;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.soleproof.job.Instance;
import org.soleproof.job.Settings;
import org.soleproof.proof.Results;
import org.soleproof.result.Count;
import org.soleproof.result.DisagreementException;
import org.soleproof.result.Evidence;
import org.soleproof.result.Separability;
import org.soleproof.result.Solution;
import org.soleproof.result.Verdict;

/** One JSON object on one line. A listing is passed on solution by solution. */
public final class JsonPrinter implements Printer {

  private final Instance design;
  private final Settings settings;
  private final Consumer<String> output;
  private final long start = System.nanoTime();
  private final StringWriter buffer = new StringWriter();
  private final JsonGenerator json = JsonLine.generator(buffer);
  private boolean listing;

  @FunctionalInterface
  private interface Writing {
    void run() throws IOException;
  }

  public JsonPrinter(Instance design, Settings settings, Consumer<String> output) {
    this.design = design;
    this.settings = settings;
    this.output = output;
  }

  @Override
  public void verdict(Verdict verdict) {
    emit(
        () -> {
          begin();
          if (verdict instanceof Verdict.None none) {
            writeVerdict("none", none.reason());
          } else if (verdict instanceof Verdict.Unknown unknown) {
            writeVerdict("unknown", unknown.reason());
          } else {
            writeVerdict(Results.inWords(verdict), null);
          }
          writeSolutions(verdict.solutions());
          end(verdict.evidence());
        });
  }

  @Override
  public void beginListing() {
    listing = true;
  }

  @Override
  public void text(String text) {
    output.accept(text);
  }

  @Override
  public void listed(Solution solution) {
    emit(
        () -> {
          begin();
          JsonLine.writeSolution(json, solution);
        });
  }

  @Override
  public void count(Count count) {
    emit(
        () -> {
          writeCount(count, count);
          end(count.evidence());
        });
  }

  @Override
  public void separability(Separability result) {
    emit(
        () -> {
          writeCount(result.separable(), result.assemblies());
          json.writeNumberField("separable", result.separable().count());
          json.writeNumberField("level", result.level().orElse(0));
          end(result.separable().evidence());
        });
  }

  private void writeCount(Count solutions, Count all) throws IOException {
    beginAfterListing();
    if (solutions instanceof Count.None none) {
      writeVerdict("none", none.reason());
    } else if (solutions instanceof Count.Unknown unknown) {
      writeVerdict("unknown", unknown.reason());
    } else if (!solutions.count().equals(BigInteger.ONE)) {
      writeVerdict("multiple", null);
    } else if (solutions.complete()) {
      writeVerdict("unique", null);
    } else {
      writeVerdict("unknown", "the search stopped at the first solution, as asked");
    }
    json.writeNumberField("count", all.count());
    json.writeNumberField("rawCount", all.rawCount());
    json.writeBooleanField("complete", all.complete());
  }

  @Override
  public void fault(String message) {
    emit(
        () -> {
          beginAfterListing();
          json.writeStringField("error", message);
          close();
        });
  }

  @Override
  public void disagreement(DisagreementException disagreement) {
    emit(
        () -> {
          beginAfterListing();
          json.writeStringField("error", disagreement.getMessage());
          json.writeArrayFieldStart("answers");
          for (DisagreementException.Side side : disagreement.sides()) {
            json.writeStartObject();
            json.writeStringField("backend", side.backend());
            json.writeStringField("answer", side.answer());
            writeSolutions(side.solutions());
            json.writeEndObject();
          }
          json.writeEndArray();
          close();
        });
  }

  private void writeSolutions(List<Solution> solutions) throws IOException {
    json.writeArrayFieldStart("solutions");
    for (Solution solution : solutions) {
      JsonLine.writeSolution(json, solution);
    }
    json.writeEndArray();
  }

  /** Opens the object, unless that has been done. */
  private void begin() throws IOException {
    if (json.getOutputContext().inRoot()) {
      json.writeStartObject();
      JsonLine.writeHead(json, design);
      if (listing) {
        json.writeArrayFieldStart("solutions");
      }
    }
  }

  private void beginAfterListing() throws IOException {
    begin();
    if (listing) {
      json.writeEndArray();
    }
  }

  private void end(Evidence evidence) throws IOException {
    json.writeStringField("backend", evidence.backend());
    writeEvidence(evidence);
    json.writeStringField("symmetry", design.symmetry(settings).name().toLowerCase(Locale.ROOT));
    if (design.scope(settings).isPresent()) {
      json.writeStringField(
          "scope", design.scope(settings).get().name().toLowerCase(Locale.ROOT).replace('_', '-'));
    }
    close();
  }

  private void writeEvidence(Evidence evidence) throws IOException {
    Evidence first = evidence instanceof Evidence.CrossChecked both ? both.first() : evidence;
    if (first instanceof Evidence.Certified certified) {
      json.writeStringField("evidence", "certified");
      json.writeStringField("certificate", certified.folder().toString());
    } else {
      json.writeStringField(
          "evidence",
          evidence instanceof Evidence.CrossChecked
              ? "cross-checked"
              : evidence instanceof Evidence.Argued ? "argued" : "searched");
    }
    if (evidence instanceof Evidence.CrossChecked both) {
      json.writeObjectFieldStart("crossCheck");
      json.writeStringField("backend", both.secondBackend());
      json.writeStringField("encoding", both.secondEncoding());
      json.writeEndObject();
    }
  }

  private void close() throws IOException {
    JsonLine.writeTail(json, design, start);
    json.writeEndObject();
    json.writeRaw('\n');
  }

  private void writeVerdict(String verdict, @Nullable String reason) throws IOException {
    json.writeStringField("verdict", verdict);
    if (reason != null) {
      json.writeStringField("reason", reason);
    }
  }

  private void emit(Writing writing) {
    try {
      writing.run();
      json.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    output.accept(buffer.toString());
    buffer.getBuffer().setLength(0);
  }
}
