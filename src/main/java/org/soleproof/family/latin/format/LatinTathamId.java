package org.soleproof.family.latin.format;

import java.util.List;
import org.soleproof.document.Place;
import org.soleproof.family.DesignFile;
import org.soleproof.format.Format;
import org.soleproof.format.Passage;

/** The IDs of Solo, Unequal, Keen and Towers in Simon Tatham's collection. */
public final class LatinTathamId implements Format {
  @Override
  public String name() {
    return "tatham";
  }

  @Override
  public Extent extent() {
    return Extent.LINE;
  }

  @Override
  public List<String> games() {
    return List.of("solo", "unequal", "keen", "towers");
  }

  @Override
  public boolean recognises(Passage passage) {
    return passage.game().filter(games()::contains).isPresent();
  }

  @Override
  public DesignFile read(Passage passage) {
    String[] parts = passage.text().split(":", 2);
    Place place = passage.place();
    return new ImportNotes()
        .of(
            switch (passage.game().orElseThrow()) {
              case "solo" -> SoloIds.read(parts[0], parts[1], place);
              case "unequal" ->
                  new SquareIds(parts[0], "a?(d[a-z])?a?", place)
                      .unequal(parts[1], parts[0].replaceFirst("d.", "").contains("a"));
              case "keen" -> new SquareIds(parts[0], "(d[a-z])?m?", place).keen(parts[1]);
              default -> new SquareIds(parts[0], "(d[a-z])?", place).towers(parts[1]);
            });
  }
}
