package org.soleproof.family.grid.drawing;

import static org.soleproof.family.grid.drawing.GridDrawing.at;
import static org.soleproof.family.grid.drawing.GridDrawing.squares;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.soleproof.family.grid.layer.Alphabet;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.Glyph;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.Owners;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.geometry.Site;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Outlines;
import org.soleproof.picture.Pen;

/** The usual ways to draw a layer. */
public enum Glyphs implements Glyph {
  /** Each value as it is typed. */
  TEXT {
    @Override
    public void draw(Drawing drawing, Sheet sheet, Layer layer, Map<Site, Integer> values) {
      values.forEach(
          (site, value) -> {
            String text = layer.values().token(value);
            drawing.text(at(site), text, Drawing.sizeToFit(text, 0.6, 0.85), Pen.INK);
          });
    }
  },

  /** Small circles, white or black as in {@link Alphabet#colours}. */
  DOTS {
    @Override
    public void draw(Drawing drawing, Sheet sheet, Layer layer, Map<Site, Integer> values) {
      values.forEach(
          (site, value) ->
              drawing.circle(
                  at(site),
                  0.24,
                  Pen.line(Pen.INK, 0.05).filled(value == Alphabet.BLACK ? Pen.INK : Pen.PAPER)));
    }
  },

  /** Shaded cells. */
  SHADING {
    @Override
    public void fill(Drawing drawing, Sheet sheet, Map<Site, Integer> values) {
      if (!values.isEmpty()) {
        drawing.area(Outlines.of(squares(values.keySet())), Pen.solid(DARK));
      }
    }
  },

  /** Lines along the marked sides, on a grid that shows only its corners. */
  FENCES {
    @Override
    public void draw(Drawing drawing, Sheet sheet, Layer layer, Map<Site, Integer> values) {
      for (Site side : values.keySet()) {
        Site end = side.x() % 2 == 0 ? side.plus(1, 0) : side.plus(0, 1);
        drawing.line(List.of(at(end.across(side)), at(end)), Pen.line(Pen.ANSWER, 0.11));
      }
    }

    @Override
    public boolean replacesGrid() {
      return true;
    }
  },

  /** Walls round the regions of {@link Owners}. Those of black clues are shaded. */
  REGIONS {
    @Override
    public void fill(Drawing drawing, Sheet sheet, Map<Site, Integer> values) {
      regions(values)
          .forEach(
              (owner, cells) -> {
                if (owner <= sheet.clues().size() && isBlack(sheet.clues().get(owner - 1))) {
                  drawing.area(Outlines.of(squares(cells)), Pen.solid(DARK));
                }
              });
    }

    @Override
    public void draw(Drawing drawing, Sheet sheet, Layer layer, Map<Site, Integer> values) {
      drawing.area(
          regions(values).values().stream()
              .flatMap(cells -> Outlines.of(squares(cells)).stream())
              .toList(),
          Pen.WALL);
    }
  };

  private static final String DARK = "#8b93a3";

  @Override
  public void draw(Drawing drawing, Sheet sheet, Layer layer, Map<Site, Integer> values) {}

  private static boolean isBlack(Clue clue) {
    return Objects.equals(clue.layer().values(), Alphabet.colours())
        && clue.value() == Alphabet.BLACK;
  }

  private static Map<Integer, List<Site>> regions(Map<Site, Integer> values) {
    Map<Integer, List<Site>> regions = new TreeMap<>();
    values.forEach(
        (cell, owner) -> regions.computeIfAbsent(owner, unused -> new ArrayList<>()).add(cell));
    return regions;
  }
}
