package org.soleproof.family.galaxies;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.soleproof.family.DesignFile;
import org.soleproof.family.Notation;
import org.soleproof.family.Passage;
import org.soleproof.family.PuzzLink;

/** The {@code tentaisho} links of puzz.link and pzv.jp. */
final class PuzzLinkNotation implements Notation {
  private static final String TYPE = "tentaisho";
  private static final int LONGEST_STEP = 8;
  private static final int LONGEST_GAP = 20;
  private static final int HOLES_PER_DIGIT = 5;

  @Override
  public Extent extent() {
    return Extent.LINE;
  }

  @Override
  public boolean recognises(Passage passage) {
    return PuzzLink.typeOf(passage.text()).filter(TYPE::equals).isPresent();
  }

  @Override
  public DesignFile read(Passage passage) {
    PuzzLink link = PuzzLink.read(passage, Board.LONGEST_SIDE);
    var plain = new Board(link.width(), link.height(), new BitSet());
    String body = link.body();
    List<Dot> found = new ArrayList<>();
    int at = 0;
    for (int place = 0; place < plain.places() && at < body.length(); at++) {
      int value = digit(body, at, Character.MAX_RADIX, passage);
      if (value < 2 * LONGEST_STEP) {
        found.add(plain.dotAt(place, value % 2 == 1));
        place += value / 2 + 1;
      } else {
        place += value - 2 * LONGEST_STEP + 1;
      }
    }
    var dots =
        new DotCollector(
            new Board(link.width(), link.height(), holes(body, at, plain, passage)),
            passage.place());
    found.forEach(dot -> dots.add(dot, passage.place()));
    return DesignFile.of(GalaxiesFamily.NAME, dots.puzzle(passage.place()))
        .ignoring(link.ignoredFlags());
  }

  private static BitSet holes(String body, int start, Board plain, Passage passage) {
    if ((body.length() - start - 1) * HOLES_PER_DIGIT >= plain.area()) {
      throw passage
          .place()
          .error(
              "the link holds more than fits on its "
                  + plain.width()
                  + "x"
                  + plain.height()
                  + " board, so some dots lie off it");
    }
    var holes = new BitSet();
    for (int cell = 0;
        cell < Math.min(plain.area(), (body.length() - start) * HOLES_PER_DIGIT);
        cell++) {
      int value = digit(body, start + cell / HOLES_PER_DIGIT, 1 << HOLES_PER_DIGIT, passage);
      holes.set(cell, (value >> (HOLES_PER_DIGIT - 1 - cell % HOLES_PER_DIGIT) & 1) == 1);
    }
    return holes;
  }

  private static int digit(String body, int at, int radix, Passage passage) {
    char symbol = body.charAt(at);
    int value = symbol > 'z' || Character.isUpperCase(symbol) ? -1 : Character.digit(symbol, radix);
    if (value < 0) {
      throw passage
          .place()
          .error(
              "character "
                  + (at + 1)
                  + " of the link's puzzle, '"
                  + symbol
                  + "', has no meaning there");
    }
    return value;
  }

  static String write(Galaxies puzzle) {
    Board board = puzzle.board();
    var body = new StringBuilder();
    int place = 0;
    for (int i = 0; i < puzzle.dots().size(); i++) {
      Dot dot = puzzle.dots().get(i);
      appendGap(body, board.placeOf(dot) - place);
      int step =
          i + 1 == puzzle.dots().size()
              ? LONGEST_STEP
              : Math.min(
                  LONGEST_STEP, board.placeOf(puzzle.dots().get(i + 1)) - board.placeOf(dot));
      body.append(Character.forDigit(2 * (step - 1) + (dot.black() ? 1 : 0), Character.MAX_RADIX));
      place = board.placeOf(dot) + step;
    }
    appendGap(body, board.places() - place);
    for (int first = 0; board.hasHoles() && first < board.area(); first += HOLES_PER_DIGIT) {
      int value = 0;
      for (int cell = first; cell < first + HOLES_PER_DIGIT; cell++) {
        value = 2 * value + (board.isHole(cell) ? 1 : 0);
      }
      body.append(Character.forDigit(value, Character.MAX_RADIX));
    }
    return new PuzzLink(board.width(), board.height(), body.toString()).write(TYPE);
  }

  private static void appendGap(StringBuilder body, int gap) {
    for (int left = gap; left > 0; left -= LONGEST_GAP) {
      body.append((char) ('g' + Math.min(left, LONGEST_GAP) - 1));
    }
  }
}
