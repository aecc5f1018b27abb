package org.soleproof.family.grid.genre;

import org.soleproof.family.grid.drawing.ClueGlyphs;
import org.soleproof.family.grid.drawing.Glyphs;
import org.soleproof.family.grid.layer.Alphabet;
import org.soleproof.family.grid.layer.Cuts;
import org.soleproof.family.grid.layer.Holders;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.Sites;

/** The layers that several genres have. */
final class CommonLayers {
  static final Layer NUMBERS =
      new Layer("grid", "number", Sites.CELLS, Alphabet.numbers(Alphabet.MOST_CELLS), Glyphs.TEXT);
  static final Layer CIRCLED_NUMBERS =
      new Layer("grid", "number", Sites.CELLS, NUMBERS.values(), ClueGlyphs.CIRCLED);
  static final Layer ROOM_NUMBERS =
      new Layer("grid", "number", Sites.ROOMS, NUMBERS.values(), ClueGlyphs.CORNER);
  static final Layer WALLS =
      new Layer("grid", "wall", Sites.CELLS, new Holders(4, "#"), ClueGlyphs.WALLS);

  static final Layer SHADING =
      new Layer("shading", "shaded cell", Sites.CELLS, Alphabet.mark('#'), Glyphs.SHADING);
  static final Layer LINES =
      new Layer("lines", "line", Sites.BETWEEN, Alphabet.mark('-'), Glyphs.LINKS);
  static final Layer CUTS = new Layer("cuts", "border", Sites.BETWEEN, Cuts.DRAWN, Glyphs.CUTS);

  private CommonLayers() {}
}
