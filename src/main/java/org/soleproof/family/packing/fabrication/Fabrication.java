package org.soleproof.family.packing.fabrication;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.soleproof.family.packing.encoding.Placements;
import org.soleproof.family.packing.encoding.Placements.Kind;
import org.soleproof.family.packing.rules.Packing;
import org.soleproof.family.packing.rules.Packing.Piece;
import org.soleproof.family.packing.rules.PackingLimits;
import org.soleproof.picture.Xy;
import org.soleproof.result.BadInputException;

/** What the exports for making a puzzle have in common. */
public final class Fabrication {
  private Fabrication() {}

  /** The kinds of pieces, unless there is nothing or too much to make. */
  static List<Kind> kinds(Placements placements) {
    long cells =
        placements.kinds().stream()
            .mapToLong(
                kind ->
                    (long) kind.mostOn(placements.packing().board()) * kind.first().shape().size())
            .sum();
    if (cells == 0 || cells > PackingLimits.PIECE_CELLS) {
      throw new BadInputException(
          cells == 0
              ? "no piece is used, so there is nothing to make"
              : "with their copies the pieces have "
                  + cells
                  + " cells, past the limit of "
                  + PackingLimits.PIECE_CELLS);
    }
    return placements.kinds();
  }

  /** What the made pieces will not show. */
  public static List<String> losses(Packing packing) {
    List<String> losses = new ArrayList<>();
    if (!packing.colours().isEmpty()) {
      losses.add("the colours are left out");
    }
    List<String> rules = rulesForPlayer(packing);
    if (!rules.isEmpty()) {
      losses.add(
          "the pieces alone do not enforce " + String.join(", ", rules) + "; tell the player");
    }
    for (Piece piece : packing.pieces()) {
      if (piece.max() > 0 && !piece.shape().isConnected()) {
        losses.add(piece.name() + " will fall into separate parts");
      }
    }
    return losses;
  }

  private static List<String> rulesForPlayer(Packing packing) {
    List<String> keys = new ArrayList<>();
    if (packing.touch() != Packing.Touch.ANY) {
      keys.add("'touch'");
    }
    if (!packing.flip()) {
      keys.add("'flip: false'");
    }
    if (!packing.fixed().isEmpty()) {
      keys.add("'fixed'");
    }
    if (packing.choose().isPresent()) {
      keys.add("'choose'");
    }
    if (packing.board().maxHoles().isPresent()) {
      keys.add("'max-holes'");
    }
    if (packing.board().cells().values().stream().map(Packing.Cell::required).distinct().count()
        > 1) {
      keys.add("which cells must be covered");
    }
    return keys;
  }

  /** Top left corners for boxes of these sizes, laid in rows that make about a square. */
  static List<Xy> layOut(List<Xy> sizes, double gap) {
    double width =
        1.2
            * Math.sqrt(
                sizes.stream().mapToDouble(size -> (size.x() + gap) * (size.y() + gap)).sum());
    List<Xy> corners = new ArrayList<>();
    var next = new Xy(gap, gap);
    double bottom = 0;
    for (Xy size : sizes) {
      if (next.x() > gap && next.x() + size.x() > width + gap) {
        next = new Xy(gap, bottom + gap);
      }
      corners.add(next);
      bottom = Math.max(bottom, next.y() + size.y());
      next = next.plus(size.x() + gap, 0);
    }
    return corners;
  }

  /** To a ten-thousandth, with no exponent. */
  static String millimetres(double length) {
    return BigDecimal.valueOf(Math.round(length * 1e4), 4).stripTrailingZeros().toPlainString();
  }
}
