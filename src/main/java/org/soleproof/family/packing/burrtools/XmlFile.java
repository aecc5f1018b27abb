package org.soleproof.family.packing.burrtools;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.soleproof.document.Place;
import org.soleproof.document.TextDecoder;
import org.soleproof.family.packing.rules.PackingLimits;

/** Unpacks and parses a BurrTools file. No entity is resolved but XML's own. */
public final class XmlFile {
  private static final int SNIFFED_BYTES = 512;

  private XmlFile() {}

  /** Whether an input that starts so is gzipped or XML. */
  public static boolean isMeant(byte[] head) {
    return isGzipped(head)
        || body(TextDecoder.decode(Arrays.copyOf(head, Math.min(head.length, SNIFFED_BYTES))))
            .matches();
  }

  private static boolean isGzipped(byte[] head) {
    return head.length > 1 && head[0] == 0x1F && head[1] == (byte) 0x8B;
  }

  /** The XML within what editors and web pages put before it. */
  private static Matcher body(String text) {
    return Pattern.compile(
            "(?s)[\\s\\uFEFF\\u200B\\u00A0]*+(?:```\\w*\\s+)?(<(?:\\?xml|!--|!DOCTYPE"
                + " puzzle|puzzle).*)")
        .matcher(text);
  }

  /** The root element, without the saved solutions. */
  public static XmlElement read(byte[] head, InputStream rest, String source) throws IOException {
    var file = new Place(source, Place.NO_LINE);
    String text = TextDecoder.decode(unpack(head, rest, file));
    Matcher body = body(text);
    if (!body.matches()) {
      throw file.error("this is gzipped, but no BurrTools file; unpack it first");
    }
    var start = new Place(source, (int) (text.substring(0, body.start(1)) + "<").lines().count());
    try {
      return parse(withoutControls(body.group(1)), start);
    } catch (XMLStreamException e) {
      String cause = String.valueOf(e.getMessage()).replaceFirst("(?s).*?Message: ", "");
      throw start
          .below(e.getLocation() == null ? 0 : Math.max(0, e.getLocation().getLineNumber() - 1))
          .error("this BurrTools file is damaged: " + cause, e);
    }
  }

  private static byte[] unpack(byte[] head, InputStream rest, Place file) throws IOException {
    // A sequence closes each part at its end, and the caller's input must stay open.
    var whole =
        new SequenceInputStream(
            new ByteArrayInputStream(head),
            new ByteArrayInputStream(rest.readNBytes(PackingLimits.XMPUZZLE_BYTES)));
    try (InputStream input = isGzipped(head) ? new GZIPInputStream(whole) : whole) {
      byte[] bytes = input.readNBytes(PackingLimits.XMPUZZLE_BYTES + 1);
      if (bytes.length > PackingLimits.XMPUZZLE_BYTES) {
        throw file.error(
            "unpacked, the file is larger than the limit of "
                + (PackingLimits.XMPUZZLE_BYTES >> 20)
                + " MiB");
      }
      return bytes;
    } catch (ZipException | EOFException e) {
      throw file.error("this gzipped file is damaged or cut short", e);
    }
  }

  /**
   * BurrTools writes control characters in comments, bare or by number, though XML forbids them.
   */
  private static String withoutControls(String text) {
    char[] chars =
        (text.contains("&#") ? text.replaceAll("&#(?:[0-8]|1[124-9]|2\\d|3[01]);", " ") : text)
            .toCharArray();
    for (int i = 0; i < chars.length; i++) {
      if ((chars[i] < ' ' && chars[i] != '\n' && chars[i] != '\r') || chars[i] == '\u00A0') {
        chars[i] = ' ';
      }
    }
    return new String(chars);
  }

  private static XmlElement parse(String text, Place start) throws XMLStreamException {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
    XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(text));
    Deque<XmlElement> open = new ArrayDeque<>();
    for (int elements = 0; ; ) {
      int event = xml.next();
      if (event == XMLStreamConstants.START_ELEMENT
          && xml.getLocalName().equals("solutions")
          && !open.isEmpty()) {
        skip(xml);
      } else if (event == XMLStreamConstants.START_ELEMENT) {
        open.push(element(xml, start));
        if (++elements > PackingLimits.XMPUZZLE_ELEMENTS) {
          throw open.element()
              .place()
              .error(
                  "the file has more elements than the limit of "
                      + PackingLimits.XMPUZZLE_ELEMENTS);
        }
      } else if (event == XMLStreamConstants.END_ELEMENT) {
        XmlElement done = open.pop();
        if (open.isEmpty()) {
          requireNoSecond(text, start);
          return done;
        }
        open.element().children().add(done);
      } else if ((event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA)
          && !open.isEmpty()) {
        open.element().text().append(xml.getText());
      }
    }
  }

  /** Whatever follows the root is ignored, as in BurrTools, unless a puzzle would be lost. */
  private static void requireNoSecond(String text, Place start) {
    if (text.indexOf("<puzzle", text.indexOf("</puzzle>")) > 0
        && text.indexOf("</puzzle>") != text.lastIndexOf("</puzzle>")) {
      throw start.error("several BurrTools files have been joined here; give each on its own");
    }
  }

  private static XmlElement element(XMLStreamReader xml, Place start) {
    Map<String, String> attributes = new HashMap<>();
    for (int i = 0; i < xml.getAttributeCount(); i++) {
      attributes.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
    }
    return new XmlElement(
        xml.getLocalName(),
        attributes,
        new ArrayList<>(),
        new StringBuilder(),
        start.below(xml.getLocation().getLineNumber() - 1));
  }

  private static void skip(XMLStreamReader xml) throws XMLStreamException {
    for (int depth = 1; depth > 0; ) {
      int event = xml.next();
      depth +=
          event == XMLStreamConstants.START_ELEMENT
              ? 1
              : event == XMLStreamConstants.END_ELEMENT ? -1 : 0;
    }
  }
}
