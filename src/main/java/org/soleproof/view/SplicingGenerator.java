package org.soleproof.view;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.JsonGeneratorDelegate;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;

/** Can leave out an object's braces, so that its fields join those of the object round it. */
final class SplicingGenerator extends JsonGeneratorDelegate {
  /** For each open object, whether its braces are left out. */
  private final Deque<Boolean> spliced = new ArrayDeque<>();

  private boolean splicing;

  SplicingGenerator(JsonGenerator target) {
    super(target, false);
  }

  void spliceNext() {
    splicing = true;
  }

  @Override
  public void writeStartObject() throws IOException {
    spliced.push(splicing);
    if (!splicing) {
      delegate.writeStartObject();
    }
    splicing = false;
  }

  @Override
  public void writeStartObject(Object value) throws IOException {
    writeStartObject();
  }

  @Override
  public void writeStartObject(Object value, int size) throws IOException {
    writeStartObject();
  }

  @Override
  public void writeEndObject() throws IOException {
    if (!spliced.pop()) {
      delegate.writeEndObject();
    }
  }
}
