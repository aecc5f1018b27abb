package org.soleproof.document;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** Reads a text of any length line by line, in the encodings of {@link TextDecoder}. */
public final class LineReader implements Iterator<LineReader.Line> {
  /** One line as it stands in the file. */
  public record Line(Place place, String raw) {
    /** The line, tidied. Throws if it is not text or is past the limit. */
    public String text() {
      if (raw.length() > TextDecoder.MAX_BYTES) {
        throw place.error(
            "this line is longer than the limit of " + (TextDecoder.MAX_BYTES >> 20) + " MiB");
      }
      return TextDecoder.tidyLine(raw, place);
    }
  }

  private final Reader reader;
  private final String source;
  private final boolean bytewise;
  private final char[] buffer = new char[1 << 14];
  private final StringBuilder line = new StringBuilder();
  private int next;
  private int end;
  private int number;
  private boolean afterReturn;

  /** Reads the bytes that were taken from an input to look at it, and then the rest. */
  public LineReader(byte[] head, InputStream rest, String source) {
    this.source = source;
    Charset marked = TextDecoder.charsetOf(Arrays.copyOf(head, 2));
    // Latin-1 keeps the bytes as they are, so that each line can be decoded on its own.
    bytewise = !marked.name().startsWith("UTF-16");
    InputStream start = new ByteArrayInputStream(head);
    reader =
        new InputStreamReader(
            head.length > TextDecoder.MAX_BYTES
                ? new SequenceInputStream(start, unclosable(rest))
                : start,
            bytewise ? StandardCharsets.ISO_8859_1 : marked);
  }

  private static InputStream unclosable(InputStream input) {
    return new BufferedInputStream(input) {
      @Override
      public void close() {}
    };
  }

  @Override
  public boolean hasNext() {
    if (fill() && afterReturn && buffer[next] == '\n') {
      next++;
    }
    afterReturn = false;
    return fill();
  }

  @Override
  public Line next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    line.setLength(0);
    int bits = 0;
    for (boolean ended = false; !ended && fill(); ) {
      int start = next;
      while (next < end && buffer[next] != '\n' && buffer[next] != '\r') {
        bits |= buffer[next++];
      }
      if (line.length() <= TextDecoder.MAX_BYTES) {
        line.append(buffer, start, next - start);
      }
      ended = next < end;
      afterReturn = ended && buffer[next++] == '\r';
    }
    String raw = line.toString();
    boolean encoded = bytewise && bits > Byte.MAX_VALUE && raw.length() <= TextDecoder.MAX_BYTES;
    return new Line(
        new Place(source, ++number),
        encoded ? TextDecoder.decode(raw.getBytes(StandardCharsets.ISO_8859_1)) : raw);
  }

  private boolean fill() {
    if (next == end) {
      try {
        end = reader.read(buffer);
        next = 0;
      } catch (IOException e) {
        throw new Place(source, number + 1).error("it cannot be read (" + e.getMessage() + ")");
      }
    }
    return next < end;
  }
}
