package org.soleproof.picture;

import static java.util.stream.Collectors.joining;

import java.io.StringWriter;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/**
 * Writes XML, with each element on a line of its own. Attributes are given as name, value, name,
 * value.
 */
public final class XmlText {
  private final StringWriter text = new StringWriter();
  private final XMLStreamWriter xml;
  private int depth;

  @FunctionalInterface
  private interface Step {
    void take() throws XMLStreamException;
  }

  public XmlText() {
    try {
      xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
      xml.writeStartDocument();
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
  }

  public void open(String name, Object... attributes) {
    write(() -> start(name, attributes));
    depth++;
  }

  public void close() {
    depth--;
    write(
        () -> {
          newLine();
          xml.writeEndElement();
        });
  }

  /** An element with text alone, which may be empty. */
  public void leaf(String name, String content, Object... attributes) {
    write(
        () -> {
          start(name, attributes);
          xml.writeCharacters(content.lines().map(Printable::of).collect(joining("\n")));
          xml.writeEndElement();
        });
  }

  /** The text, once all elements are closed. */
  public String finish() {
    write(xml::flush);
    return text + "\n";
  }

  private void start(String name, Object... attributes) throws XMLStreamException {
    newLine();
    xml.writeStartElement(name);
    for (int i = 0; i < attributes.length; i += 2) {
      xml.writeAttribute(attributes[i].toString(), Printable.of(attributes[i + 1].toString()));
    }
  }

  private void newLine() throws XMLStreamException {
    xml.writeCharacters("\n" + " ".repeat(depth));
  }

  private static void write(Step step) {
    try {
      step.take();
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
  }
}
