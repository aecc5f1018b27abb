package org.soleproof.family.latin.format;

import java.util.List;
import java.util.regex.Pattern;
import org.soleproof.document.Json;
import org.soleproof.document.Place;
import org.soleproof.family.DesignFile;
import org.soleproof.family.Puzzle;
import org.soleproof.family.latin.fpuzzles.FpuzzlesLosses;
import org.soleproof.family.latin.fpuzzles.FpuzzlesWriter;
import org.soleproof.family.latin.fpuzzles.LzString;
import org.soleproof.family.latin.rules.LatinData;
import org.soleproof.format.Export;
import org.soleproof.format.Format;
import org.soleproof.format.Links;
import org.soleproof.format.Passage;

/**
 * f-puzzles' JSON packed into a link of f-puzzles or SudokuPad. A line of a list may also hold it
 * unpacked.
 */
public final class FpuzzlesLink implements Format {
  /**
   * Packed JSON always begins with N4. Base64 holds slashes, and a plus may have become a space.
   */
  private static final Pattern PACKED =
      Pattern.compile("(?:[?&]load=|(?:^|[/=])fpuz(?:zles)?(?=N4)|^(?=N4Ig))([^?&#]*)");

  @Override
  public String name() {
    return "fpuzzles-link";
  }

  @Override
  public Extent extent() {
    return Extent.LINK;
  }

  @Override
  public boolean recognises(Passage passage) {
    String text = passage.text();
    return FpuzzlesJson.hasGrid(text)
        ? FpuzzlesJson.jsonIn(passage).isPresent()
        : (Links.isLink(text) || text.indexOf(':') < 0)
            && PACKED.matcher(Links.unescaped(text)).find();
  }

  @Override
  public DesignFile read(Passage passage) {
    Place place = passage.place();
    if (FpuzzlesJson.hasGrid(passage.text())) {
      return new FpuzzlesJson().read(passage);
    }
    String data =
        PACKED
            .matcher(Links.unescaped(passage.text()))
            .results()
            .findFirst()
            .orElseThrow()
            .group(1);
    return FpuzzlesReader.read(Json.parse(LzString.unpackLink(data, place), place));
  }

  @Override
  public boolean writes(Puzzle puzzle) {
    return puzzle.as(LatinData.class).isPresent();
  }

  @Override
  public String write(Export export) {
    return FpuzzlesWriter.link(export.file()) + "\n";
  }

  @Override
  public List<String> losses(Export export) {
    return FpuzzlesLosses.of(export.require(LatinData.class));
  }
}
