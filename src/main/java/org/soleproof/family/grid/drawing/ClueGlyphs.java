package org.soleproof.family.grid.drawing;

import static org.soleproof.family.grid.drawing.GridDrawing.at;

import java.util.List;
import java.util.Map;
import org.soleproof.family.grid.layer.Alphabet;
import org.soleproof.family.grid.layer.Bearing;
import org.soleproof.family.grid.layer.BendsAndEnds;
import org.soleproof.family.grid.layer.Glyph;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.Pointers;
import org.soleproof.family.grid.layer.RunSums;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.geometry.Site;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Pen;
import org.soleproof.picture.Polygon;
import org.soleproof.picture.Xy;

/** The usual looks of clues, beyond plain {@link Glyphs#TEXT}. Each draws one clue. */
public enum ClueGlyphs implements Glyph {
  /** Large white and black circles. */
  PEARLS {
    @Override
    void draw(Drawing drawing, Site cell, int value, String token) {
      drawing.circle(at(cell), 0.36, RING.filled(value == Alphabet.BLACK ? Pen.INK : Pen.PAPER));
    }
  },

  /** Small white circles. */
  SPOTS {
    @Override
    void draw(Drawing drawing, Site site, int value, String token) {
      drawing.circle(at(site), 0.17, RING);
    }
  },

  /** Circles that may hold a number. */
  CIRCLED {
    @Override
    void draw(Drawing drawing, Site cell, int value, String token) {
      String text = token.equals("o") ? "" : token;
      drawing.detail(
          at(cell),
          text.isEmpty() ? "○" : text,
          () -> {
            drawing.circle(at(cell), 0.4, RING);
            write(drawing, at(cell), text, 0.52, Pen.INK);
          });
    }
  },

  /** Text on a blank patch, where lines end. */
  BACKED {
    @Override
    void draw(Drawing drawing, Site cell, int value, String token) {
      drawing.detail(at(cell), "", () -> drawing.circle(at(cell), 0.36, Pen.solid(Pen.PAPER)));
      GridDrawing.label(drawing, cell, token, Pen.INK);
    }
  },

  /** Black cells that may hold a number. */
  WALLS {
    @Override
    void draw(Drawing drawing, Site cell, int value, String token) {
      String text = token.equals("#") ? "" : token;
      drawing.detail(
          at(cell),
          "▐" + (text.isEmpty() ? "█" : text) + "▌",
          () -> {
            drawing.area(square(cell), Pen.solid(Pen.INK));
            write(drawing, at(cell), text, 0.6, Pen.PAPER);
          });
    }
  },

  /** A number in the corner of a room. */
  CORNER {
    @Override
    void draw(Drawing drawing, Site cell, int value, String token) {
      drawing.detail(
          at(cell),
          token,
          () ->
              write(
                  drawing,
                  at(cell).plus(token.length() > 1 ? -0.14 : -0.24, -0.22),
                  token,
                  0.42,
                  Pen.INK));
    }
  },

  /** Light grey cells. */
  GREYS {
    @Override
    public void fill(Drawing drawing, Sheet sheet, Map<Site, Integer> values) {
      for (Site cell : values.keySet()) {
        boolean numbered = sheet.indexOf(sheet.spec().clues().get(1), cell) >= 0;
        String text =
            numbered
                ? sheet
                    .spec()
                    .clues()
                    .get(1)
                    .values()
                    .token(sheet.values(sheet.spec().clues().get(1)).getOrDefault(cell, 0))
                : "░";
        drawing.detail(
            at(cell),
            text.length() > 1 ? "░" + text : "░" + text + "░",
            () -> drawing.area(square(cell), Pen.solid(Pen.FAINT)));
      }
    }
  },

  /** {@link Pointers#PLAIN}. */
  POINTERS {
    @Override
    void draw(Drawing drawing, Site cell, int value, String token) {
      pointer(
          drawing,
          cell,
          value,
          value == Alphabet.UNKNOWN ? Pen.solid(Pen.FAINT) : Pen.solid(Pen.NONE),
          "");
    }
  },

  /** {@link Pointers#COLOURED}, each in a frame. */
  TOWERS {
    @Override
    void draw(Drawing drawing, Site cell, int value, String token) {
      int colour = Pointers.Pointer.of(value).colour();
      pointer(
          drawing,
          cell,
          value,
          Pen.WALL.filled(List.of(Pen.FAINT, Pen.PAPER, Pen.INK).get(colour)),
          List.of("", "○", "●").get(colour));
    }
  },

  /** {@link RunLists}, spread round the middle of the cell. */
  RUN_LISTS {
    @Override
    void draw(Drawing drawing, Site cell, int value, String token) {
      int count = token.length();
      drawing.detail(
          at(cell),
          token,
          () -> {
            for (int i = 0; i < count; i++) {
              double angle = 2 * Math.PI * i / count - (count == 2 ? Math.PI / 4 : 0);
              double radius = count == 1 ? 0 : 0.25;
              write(
                  drawing,
                  at(cell).plus(radius * Math.sin(angle), -radius * Math.cos(angle)),
                  token.substring(i, i + 1),
                  count == 1 ? 0.6 : 0.52 - 0.04 * count,
                  Pen.INK);
            }
          });
    }
  },

  /** {@link RunSums}, on either side of a diagonal. */
  RUN_SUMS {
    @Override
    void draw(Drawing drawing, Site cell, int value, String token) {
      drawing.detail(
          at(cell),
          value == Alphabet.UNKNOWN ? "▐█▌" : token,
          () -> {
            drawing.area(square(cell), Pen.line(Pen.INK, 0.025).filled(Pen.FAINT));
            drawing.line(
                List.of(square(cell).corner(0), square(cell).corner(2)), Pen.line(Pen.INK, 0.025));
            write(
                drawing,
                at(cell).plus(-0.21, 0.25),
                RunSums.digits(value, Bearing.DOWN),
                0.34,
                Pen.INK);
            write(
                drawing,
                at(cell).plus(0.21, -0.23),
                RunSums.digits(value, Bearing.RIGHT),
                0.34,
                Pen.INK);
          });
    }
  },

  /** {@link BendsAndEnds}. */
  BENDS_AND_ENDS {
    @Override
    void draw(Drawing drawing, Site cell, int value, String token) {
      BendsAndEnds.arrow(value)
          .ifPresentOrElse(
              way ->
                  drawing.detail(
                      at(cell),
                      way.arrow(),
                      () -> arrow(drawing, at(cell), way, 0.2, Pen.line(Pen.INK, 0.08))),
              () -> CIRCLED.draw(drawing, cell, value, token));
    }
  },

  /** A letter as it is typed, but a circle for {@code o} and a triangle for {@code t}. */
  MAZE_MARKS {
    @Override
    void draw(Drawing drawing, Site cell, int value, String token) {
      Xy middle = at(cell);
      switch (token) {
        case "o" -> drawing.circle(middle, 0.28, RING);
        case "t" ->
            drawing.detail(
                middle,
                "△",
                () ->
                    drawing.area(
                        new Polygon(
                            List.of(
                                middle.plus(0, -0.3),
                                middle.plus(0.3, 0.24),
                                middle.plus(-0.3, 0.24))),
                        RING));
        default -> GridDrawing.label(drawing, cell, token, Pen.INK);
      }
    }
  },

  /** A number of stars, above the board. */
  STAR_COUNT {
    @Override
    void draw(Drawing drawing, Site aside, int value, String token) {
      drawing.text(new Xy(0.5, -0.4), token + "★", 0.5, Pen.INK);
    }
  };

  private static final Pen RING = Pen.line(Pen.INK, 0.05).filled(Pen.PAPER);

  void draw(Drawing drawing, Site site, int value, String token) {}

  @Override
  public void draw(Drawing drawing, Sheet sheet, Layer layer, Map<Site, Integer> values) {
    values.forEach((site, value) -> draw(drawing, site, value, layer.values().token(value)));
  }

  private static Polygon square(Site cell) {
    return GridDrawing.squares(List.of(cell)).get(0);
  }

  private static void write(Drawing drawing, Xy centre, String text, double size, String colour) {
    if (!text.isEmpty()) {
      drawing.text(centre, text, Drawing.sizeToFit(text, size, 1.3 * size), colour);
    }
  }

  /** The arrow lies above the number, or on its right. */
  private static void pointer(Drawing drawing, Site cell, int value, Pen ground, String colour) {
    var pointer = Pointers.Pointer.of(value);
    String caption = colour + pointer.digits() + pointer.way().map(Bearing::arrow).orElse("");
    String ink = ground.fill().equals(Pen.INK) ? Pen.PAPER : Pen.INK;
    drawing.detail(
        at(cell),
        caption.isEmpty() ? "░░░" : caption,
        () -> {
          drawing.area(square(cell), ground);
          Xy shift =
              pointer
                  .way()
                  .map(way -> way.isUpright() ? new Xy(0.1, 0) : new Xy(0, -0.1))
                  .orElse(new Xy(0, 0));
          write(drawing, at(cell).plus(-shift.x(), -shift.y()), pointer.digits(), 0.52, ink);
          pointer
              .way()
              .ifPresent(
                  way ->
                      arrow(
                          drawing,
                          at(cell).plus(2.8 * shift.x(), 2.8 * shift.y()),
                          way,
                          0.1,
                          Pen.line(ink, 0.045)));
        });
  }

  private static void arrow(Drawing drawing, Xy middle, Bearing way, double head, Pen pen) {
    Site step = way.side(new Site(0, 0));
    Xy tip = middle.plus(0.3 * step.x(), 0.3 * step.y());
    Xy neck = tip.plus(-1.3 * head * step.x(), -1.3 * head * step.y());
    drawing.line(List.of(middle.plus(-0.3 * step.x(), -0.3 * step.y()), tip), pen);
    drawing.line(
        List.of(
            neck.plus(head * step.y(), head * step.x()),
            tip,
            neck.plus(-head * step.y(), -head * step.x())),
        pen);
  }
}
