package org.soleproof.view;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.jr.ob.JSON;
import com.fasterxml.jackson.jr.ob.JacksonJrExtension;
import com.fasterxml.jackson.jr.ob.api.ExtensionContext;
import com.fasterxml.jackson.jr.ob.api.ReaderWriterProvider;
import com.fasterxml.jackson.jr.ob.api.ValueWriter;
import com.fasterxml.jackson.jr.ob.impl.JSONWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.soleproof.proof.Witness;
import org.soleproof.result.Solution;

/**
 * Writes records as JSON. It uses jackson-jr, because starting Jackson's full mapper would take
 * most of the time of a small check.
 */
public final class JsonText {
  private static final JSON WRITER =
      JSON.builder()
          .enable(
              JSON.Feature.WRITE_RECORD_FIELDS_IN_DECLARATION_ORDER,
              JSON.Feature.FORCE_REFLECTION_ACCESS)
          .disable(JSON.Feature.USE_IS_GETTERS, JSON.Feature.FLUSH_AFTER_WRITE_VALUE)
          .register(new OwnTypes())
          .build();

  private JsonText() {}

  /** One value: a record, a {@link Composite}, a solution, a collection or a scalar. */
  public static String of(Object value) {

    var text = new StringWriter();
    try {
      try (var generator =
          new SplicingGenerator(WRITER.getStreamingFactory().createGenerator(text))) {
        WRITER.write(value, generator);
      }
      return text.toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** One object with the fields of all the parts, on a line of its own. */
  public static String line(Object... parts) {
    return together(List.of(parts)) + "\n";
  }

  /** The fields of all the parts without the braces, for an object that is sent in pieces. */
  public static String members(List<Object> parts) {
    String object = together(parts);
    return object.substring(1, object.length() - 1);
  }

  private static String together(List<Object> parts) {
    Composite whole = () -> parts;
    return of(whole);
  }

  /** Writes composites and solutions, whose fields are not the components of one record. */
  private static final class OwnTypes extends JacksonJrExtension implements ValueWriter {
    @Override
    protected void register(ExtensionContext context) {
      context.appendProvider(
          new ReaderWriterProvider() {
            @Override
            public @Nullable ValueWriter findValueWriter(JSONWriter writer, Class<?> type) {
              return type == Solution.class
                      || Composite.class.isAssignableFrom(type)
                      || Witness.class.isAssignableFrom(type)
                  ? OwnTypes.this
                  : null;
            }
          });
    }

    @Override
    public void writeValue(JSONWriter writer, JsonGenerator generator, Object value)
        throws IOException {
      if (value instanceof Composite composite) {
        generator.writeStartObject();
        for (Object part : composite.parts()) {
          ((SplicingGenerator) generator).spliceNext();
          writer.writeValue(part);
        }
        generator.writeEndObject();
      } else {
        writer.writeValue(
            SolutionView.fields(
                value instanceof Witness witness ? witness.view() : (Solution) value));
      }
    }

    @Override
    public Class<?> valueType() {
      return Object.class;
    }
  }

  /** A number as a record holds it, so that an empty one has no field. */
  public static @Nullable Long orNull(OptionalLong number) {
    return number.isPresent() ? number.getAsLong() : null;
  }
}
