package org.soleproof.family.cnf;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.soleproof.document.LineReader;
import org.soleproof.document.Place;
import org.soleproof.document.Scalar;
import org.soleproof.document.TextDecoder;
import org.soleproof.family.DesignFile;
import org.soleproof.format.Format;
import org.soleproof.format.Passage;
import org.soleproof.format.Source;
import org.soleproof.format.Unread;

/** A DIMACS file, which may be larger than a design file. */
public final class DimacsFile implements Format {
  static final int MAX_BYTES = 16 << 20;

  /** Related formats are recognised too, so that the reader can refuse them by name. */
  private static final Pattern HEADER =
      Pattern.compile("(?im)^[ \\t]*+p[ \\t]++(\\w?cnf|knf|dnf|sat)\\b");

  @Override
  public String name() {
    return "dimacs";
  }

  @Override
  public Extent extent() {
    return Extent.FILE;
  }

  @Override
  public Optional<Stream<Unread>> unpack(byte[] head, InputStream rest, String source)
      throws IOException {
    if (!startsAsFormula(head, source)) {
      return Optional.empty();
    }
    var whole = new ByteArrayOutputStream();
    whole.writeBytes(head);
    if (head.length > TextDecoder.MAX_BYTES) {
      whole.writeBytes(rest.readNBytes(MAX_BYTES + 1 - head.length));
    }
    if (whole.size() > MAX_BYTES) {
      throw Place.of(source)
          .error("the formula is larger than the limit of " + (MAX_BYTES >> 20) + " MiB");
    }
    byte[] bytes = whole.toByteArray();
    return Optional.of(
        Stream.of(
            new Unread(
                source,
                game ->
                    read(TextDecoder.tidy(TextDecoder.decode(bytes), source), new Place(source, 1)),
                new Source(() -> bytes, ".cnf", 0, Optional.empty()))));
  }

  /** Whether only comments come before a header, or fill the whole head of a longer file. */
  private static boolean startsAsFormula(byte[] head, String source) {
    var lines = new LineReader(head, InputStream.nullInputStream(), source);
    while (lines.hasNext()) {
      String line = lines.next().raw().replace("\uFEFF", "").strip();
      if (!DimacsReader.isRemark(line)) {
        return HEADER.matcher(line).lookingAt();
      }
    }
    return head.length > TextDecoder.MAX_BYTES && head[0] == 'c';
  }

  /** A header that is not first, or that is oddly typed. The reader says what is wrong, if any. */
  @Override
  public boolean recognises(Passage passage) {
    return HEADER.matcher(Scalar.narrowed(passage.text())).find();
  }

  @Override
  public DesignFile read(Passage passage) {
    return read(passage.text(), passage.place());
  }

  private static DesignFile read(String text, Place first) {
    List<String> warnings = new ArrayList<>();
    var puzzle = new DimacsPuzzle(DimacsReader.read(text, first, warnings::add));
    return new DesignFile(
        CnfFamily.NAME, Optional.empty(), Optional.empty(), Optional.empty(), puzzle, warnings);
  }
}
