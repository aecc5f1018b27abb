package org.soleproof.family.latin.sudokupad;

import java.util.regex.Pattern;
import org.soleproof.family.DesignFile;
import org.soleproof.family.latin.format.JsonFields;
import org.soleproof.format.Format;
import org.soleproof.format.Passage;

/** SudokuPad's JSON, plain or abbreviated. */
public final class PadFile implements Format {
  private static final Pattern ROWS =
      Pattern.compile("[{,]\\s*+(?:\"cells\"|ce)\\s*+:\\s*+\\[\\s*+\\[\\s*+(?:[{,]|null)");

  @Override
  public String name() {
    return "sudokupad";
  }

  @Override
  public Extent extent() {
    return Extent.FILE;
  }

  /** With a whole puzzle on each of several lines, the text is a list. */
  @Override
  public boolean recognises(Passage passage) {
    return isJson(passage.text())
        && passage.text().lines().filter(PadFile::isJson).limit(2).count() < 2;
  }

  static boolean isJson(String text) {
    return JsonFields.isObjectWith(text, ROWS);
  }

  @Override
  public DesignFile read(Passage passage) {
    return PadReader.read(
        PadJson.parse(JsonFields.withoutComments(passage.text()), passage.place()));
  }
}
