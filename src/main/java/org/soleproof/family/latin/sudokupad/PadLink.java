package org.soleproof.family.latin.sudokupad;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.soleproof.document.Place;
import org.soleproof.family.DesignFile;
import org.soleproof.family.latin.fpuzzles.LzString;
import org.soleproof.format.Format;
import org.soleproof.format.Links;
import org.soleproof.format.Passage;

/**
 * A puzzle id of SudokuPad's that holds its puzzle, in a link or bare. A line of a list may also
 * hold the JSON.
 */
public final class PadLink implements Format {
  /** Packed JSON begins with N4. A short id may begin with scf too, but is short. */
  private static final Pattern ID =
      Pattern.compile(
          "(?:https?://[\\w.-]{0,40}(?:sudokupad|cracking-?the-?cryptic)[\\w.]{0,40}/"
              + "(?:[^?]{0,40}\\?(?:[^&#]*+&){0,20}?puzzleid=|(?:api/)?(?:sudoku/|puzzle/)?))?"
              + "(?:(?:scl|ctc)(?<packed>N4[^?&#]*+)|scf(?<classic>(?:\\p{Alnum}{14}|\\p{Alnum}*+(?:\\*|%2[aA]))[^?&#]*+))");

  @Override
  public String name() {
    return "sudokupad-link";
  }

  @Override
  public Extent extent() {
    return Extent.LINK;
  }

  @Override
  public boolean recognises(Passage passage) {
    String text = passage.text();
    return text.startsWith("{")
        ? PadFile.isJson(text)
        : !text.isEmpty() && Character.isLetter(text.charAt(0)) && ID.matcher(text).lookingAt();
  }

  @Override
  public DesignFile read(Passage passage) {
    Matcher id = ID.matcher(passage.text());
    if (!id.lookingAt()) {
      return new PadFile().read(passage);
    }
    Place place = passage.place();
    return id.group("packed") == null
        ? PadClassic.read(Links.unescaped(id.group("classic")), place)
        : PadReader.read(
            PadJson.parse(LzString.unpackLink(Links.unescaped(id.group("packed")), place), place));
  }
}
