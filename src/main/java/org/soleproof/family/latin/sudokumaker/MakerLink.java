package org.soleproof.family.latin.sudokumaker;

import java.util.List;
import java.util.regex.Pattern;
import org.soleproof.document.Json;
import org.soleproof.family.DesignFile;
import org.soleproof.family.Puzzle;
import org.soleproof.family.latin.fpuzzles.LzString;
import org.soleproof.family.latin.rules.LatinData;
import org.soleproof.format.Export;
import org.soleproof.format.Format;
import org.soleproof.format.Links;
import org.soleproof.format.Passage;

/** SudokuMaker's JSON packed into a link. A line of a list may also hold it unpacked. */
public final class MakerLink implements Format {
  private static final Pattern PACKED =
      Pattern.compile("(?i)sudokumaker\\.app[^?\\s]{0,100}+\\?(?:[^&#]*+&){0,20}?puzzle=([^&#]*+)");

  @Override
  public String name() {
    return "sudokumaker-link";
  }

  @Override
  public Extent extent() {
    return Extent.LINK;
  }

  @Override
  public boolean recognises(Passage passage) {
    String text = passage.text();
    return MakerFile.isJson(text)
        || (text.contains("puzzle=") && !text.startsWith("{") && PACKED.matcher(text).find());
  }

  @Override
  public DesignFile read(Passage passage) {
    if (MakerFile.isJson(passage.text())) {
      return new MakerFile().read(passage);
    }
    String data = PACKED.matcher(passage.text()).results().findFirst().orElseThrow().group(1);
    return MakerReader.read(
        Json.parse(LzString.unpackLink(Links.unescaped(data), passage.place()), passage.place()));
  }

  @Override
  public String write(Export export) {
    return "https://sudokumaker.app/?puzzle="
        + LzString.packForAddress(
            MakerWriter.json(export.file(), export.require(LatinData.class).latin()))
        + "\n";
  }

  @Override
  public boolean writes(Puzzle puzzle) {
    return puzzle.as(LatinData.class).isPresent();
  }

  @Override
  public List<String> losses(Export export) {
    return export.require(LatinData.class).relabelLoss();
  }
}
