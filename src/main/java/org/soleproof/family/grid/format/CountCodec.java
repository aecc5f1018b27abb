package org.soleproof.family.grid.format;

import java.util.List;
import java.util.Map;
import org.soleproof.family.grid.layer.Codec;
import org.soleproof.family.grid.layer.FileBody;
import org.soleproof.family.grid.layer.FileSection;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.LinkBody;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.Sites;
import org.soleproof.geometry.Board;
import org.soleproof.geometry.Site;

/** A number for the whole puzzle, which is a part of a link by itself, and a line of a file. */
public record CountCodec() implements Codec, FileSection {
  private static final int MOST_DIGITS = 6;

  @Override
  public Map<Site, Integer> read(LinkBody body, List<Site> sites) {
    int value = body.digit(10);
    for (int digits = 1; body.hasNext() && !body.take('/'); digits++) {
      value = 10 * value + body.digit(10);
      if (digits == MOST_DIGITS) {
        throw body.meaningless();
      }
    }
    return Map.of(Sites.ASIDE, value);
  }

  @Override
  public Map<Site, Integer> read(FileBody body, Board board) {
    return Map.of(Sites.ASIDE, body.line().number("the count", Board.LONGEST_SIDE));
  }

  @Override
  public String write(Map<Site, Integer> values, List<Site> sites) {
    return values.getOrDefault(Sites.ASIDE, 1) + "/";
  }

  @Override
  public void write(Sheet sheet, Layer layer, FileBody body) {
    body.writeLine(String.valueOf(sheet.values(layer).getOrDefault(Sites.ASIDE, 1)));
  }
}
