package org.soleproof.family.galaxies.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.soleproof.document.Place;
import org.soleproof.family.grid.drawing.Glyphs;
import org.soleproof.family.grid.format.Codecs;
import org.soleproof.family.grid.layer.Alphabet;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.Owners;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.Sites;
import org.soleproof.family.grid.layer.Spec;
import org.soleproof.geometry.Board;
import org.soleproof.geometry.Site;

/**
 * A puzzle as the searches see it. Its dots are in reading order, lie on the board and share no
 * cell. A galaxy is known by its dot's index.
 */
public record Galaxies(Board board, List<Dot> dots) {
  public static final int NO_GALAXY = -1;
  public static final Layer DOTS =
      new Layer("grid", "dot", Sites.INSIDE, Alphabet.colours(), Glyphs.DOTS);
  public static final Spec SPEC =
      Spec.of(
              "Spiral Galaxies",
              List.of(DOTS),
              new Layer("regions", "galaxy", Sites.CELLS, new Owners(), Glyphs.REGIONS),
              "Cut the grid along its lines into connected regions, with one dot in each.",
              "Each region looks the same after a half turn about its dot.")
          .withLink(List.of("tentaisho"), Codecs.DOTS)
          .withHoles()
          .withCluesApart();

  public Galaxies {
    dots = dots.stream().sorted(Dot.READING_ORDER).toList();
  }

  public static Galaxies of(Sheet sheet) {
    return new Galaxies(sheet.board(), sheet.clues().stream().map(Dot::of).toList());
  }

  public Sheet sheet(Place place) {
    return new Sheet(SPEC, board, dots.stream().map(Dot::clue).toList(), List.of(), place);
  }

  /** For each cell, the galaxy whose dot touches it, or {@link #NO_GALAXY}. */
  public int[] cellsUnderDots() {
    int[] owners = new int[board.area()];
    Arrays.fill(owners, NO_GALAXY);
    for (int galaxy = 0; galaxy < dots.size(); galaxy++) {
      for (int cell : board.cellsUnder(dots.get(galaxy).site())) {
        owners[cell] = galaxy;
      }
    }
    return owners;
  }

  /** The marks that give each cell to the given galaxy. */
  public Filling filling(int[] owners) {
    int[] values = new int[board.siteCount()];
    for (int cell = 0; cell < owners.length; cell++) {
      values[board.indexOf(board.siteOf(cell))] = owners[cell] + 1;
    }
    return new Filling(board, values);
  }

  /** The cells of each galaxy, in marks that keep the rules. */
  public List<BitSet> regions(Filling marks) {
    List<BitSet> regions = Stream.generate(BitSet::new).limit(dots.size()).toList();
    for (int cell = 0; cell < board.area(); cell++) {
      if (!board.isHole(cell)) {
        regions.get(marks.at(board.siteOf(cell)) - 1).set(cell);
      }
    }
    return regions;
  }

  /** Rows with {@code #} for each cell of a black galaxy. */
  public List<String> picture(Filling marks) {
    List<String> rows = new ArrayList<>();
    for (int row = 0; row < board.height(); row++) {
      var shades = new StringBuilder();
      for (int column = 0; column < board.width(); column++) {
        int galaxy = marks.at(Site.cell(column, row)) - 1;
        shades.append(galaxy >= 0 && galaxy < dots.size() && dots.get(galaxy).black() ? '#' : '.');
      }
      rows.add(shades.toString());
    }
    return rows;
  }
}
