package org.soleproof.family.galaxies.format;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.soleproof.document.Place;
import org.soleproof.document.Scalar;
import org.soleproof.document.Size;
import org.soleproof.family.DesignFile;
import org.soleproof.family.Puzzle;
import org.soleproof.family.galaxies.SpiralGalaxies;
import org.soleproof.family.galaxies.search.Dot;
import org.soleproof.family.galaxies.search.Galaxies;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.SheetBuilder;
import org.soleproof.format.Export;
import org.soleproof.format.Format;
import org.soleproof.format.Passage;
import org.soleproof.geometry.Board;
import org.soleproof.result.BadInputException;

/** The IDs of Galaxies in Simon Tatham's collection. */
public final class GalaxiesTathamId implements Format {
  public static final String GAME = "galaxies";
  private static final Pattern ID = Pattern.compile("(\\d+)(?:x(\\d+))?(?:d[a-z])?:(.*)");
  private static final int LONGEST_GAP = 25;
  private static final int SHORTEST_SIDE = 3;

  @Override
  public String name() {
    return "tatham";
  }

  @Override
  public Extent extent() {
    return Extent.LINE;
  }

  @Override
  public boolean writes(Puzzle puzzle) {
    return puzzle.as(GalaxiesData.class).isPresent();
  }

  @Override
  public String write(Export export) {
    return write(export.require(GalaxiesData.class).sheet()) + "\n";
  }

  @Override
  public List<String> games() {
    return List.of(GAME);
  }

  @Override
  public boolean recognises(Passage passage) {
    return passage.game().filter(GAME::equals).isPresent();
  }

  @Override
  public DesignFile read(Passage passage) {
    Place place = passage.place();
    Matcher id = ID.matcher(passage.text());
    if (!id.matches()) {
      throw place.error("a Galaxies ID starts with a size and a colon, such as 7x7:");
    }
    int[] sides =
        Size.read(
            new Scalar(
                place,
                id.group(1) + "x" + id.group(id.group(2) == null ? 1 : 2),
                Scalar.Style.PLAIN),
            "the size",
            2,
            Board.LONGEST_SIDE);
    var dots = new SheetBuilder(Galaxies.SPEC, new Board(sides[0], sides[1]), place);
    int across = 2 * sides[0] - 1;
    String body = id.group(3);
    int next = 0;
    for (int at = 0; at < body.length(); at++) {
      char symbol = body.charAt(at);
      boolean black = symbol >= 'A' && symbol < 'Z';
      if (symbol == 'z') {
        next += LONGEST_GAP;
      } else if (black || (symbol >= 'a' && symbol < 'z')) {
        next += symbol - (black ? 'A' : 'a');
        dots.add(new Dot(next % across, next / across, black).clue(), place);
        next++;
      } else {
        throw place.error(
            "character "
                + (at + 1)
                + " after the colon, '"
                + symbol
                + "', has no meaning in a Galaxies ID");
      }
    }
    return SpiralGalaxies.designOf(dots.build(List.of(), place));
  }

  public static String write(Sheet sheet) {
    Board board = sheet.board();
    if (board.hasHoles() || Math.min(board.width(), board.height()) < SHORTEST_SIDE) {
      throw new BadInputException(
          "Simon Tatham's game has no holes, and no side shorter than "
              + SHORTEST_SIDE
              + "; write this puzzle as puzzlink");
    }
    var id = new StringBuilder(board.width() + "x" + board.height() + ":");
    int next = 0;
    for (Dot dot : Galaxies.of(sheet).dots()) {
      int gap = dot.y() * (2 * board.width() - 1) + dot.x() - next;
      id.append("z".repeat(gap / LONGEST_GAP))
          .append((char) ((dot.black() ? 'A' : 'a') + gap % LONGEST_GAP));
      next += gap + 1;
    }
    return id.toString();
  }
}
