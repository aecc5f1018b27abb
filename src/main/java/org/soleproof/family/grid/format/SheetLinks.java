package org.soleproof.family.grid.format;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.soleproof.document.Place;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.LinkBody;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.SheetBuilder;
import org.soleproof.family.grid.layer.Spec;
import org.soleproof.format.PuzzLink;
import org.soleproof.geometry.Board;

/** Reads and writes the puzz.link links of any genre: its layers in order, and then any holes. */
public final class SheetLinks {
  private static final int BITS_PER_DIGIT = 5;

  private SheetLinks() {}

  /** Reads a link to one of the genre's types. */
  public static Sheet read(Spec spec, PuzzLink link, Place place) {
    var plain = new Board(link.width(), link.height());
    var body = new LinkBody(link.body(), place);
    List<Clue> clues = new ArrayList<>();
    for (int i = 0; i < spec.clues().size(); i++) {
      Layer layer = spec.clues().get(i);
      spec.link()
          .orElseThrow()
          .codecs()
          .get(i)
          .read(body, layer.sites().on(plain))
          .forEach((site, value) -> clues.add(new Clue(layer, site, value)));
    }
    int holeDigits = spec.holes() ? (plain.area() + BITS_PER_DIGIT - 1) / BITS_PER_DIGIT : 0;
    if (body.remaining() > holeDigits) {
      throw place.error(
          "the link holds more than fits on its "
              + link.width()
              + "x"
              + link.height()
              + " board, so some "
              + spec.clues().get(0).noun()
              + "s lie off it");
    }
    BitSet holes = readBits(body, plain.area());
    var builder = new SheetBuilder(spec, new Board(link.width(), link.height(), holes), place);
    clues.forEach(clue -> builder.add(clue, place));
    List<String> flags = link.flags().stream().filter(part -> isKnown(spec, part)).toList();
    return builder.build(
        spec.variants().stream()
            .filter(variant -> String.join("", flags).indexOf(variant.flag()) >= 0)
            .toList(),
        place);
  }

  /** The link's options that are no variants of the genre, in words. */
  public static List<String> ignored(Spec spec, PuzzLink link) {
    List<String> unknown = link.flags().stream().filter(part -> !isKnown(spec, part)).toList();
    return new PuzzLink(link.width(), link.height(), link.body(), unknown).ignoredFlags();
  }

  private static boolean isKnown(Spec spec, String flags) {
    return flags
        .chars()
        .allMatch(flag -> spec.variants().stream().anyMatch(variant -> variant.flag() == flag));
  }

  private static BitSet readBits(LinkBody body, int count) {
    var bits = new BitSet();
    for (int first = 0; first < count && body.hasNext(); first += BITS_PER_DIGIT) {
      int digit = body.digit(1 << BITS_PER_DIGIT);
      for (int bit = 0; bit < BITS_PER_DIGIT && first + bit < count; bit++) {
        bits.set(first + bit, (digit >> (BITS_PER_DIGIT - 1 - bit) & 1) == 1);
      }
    }
    return bits;
  }

  public static String write(Sheet sheet) {
    Spec.LinkForm form = sheet.spec().link().orElseThrow();
    Board board = sheet.board();
    var plain = new Board(board.width(), board.height());
    var body = new StringBuilder();
    for (int i = 0; i < form.codecs().size(); i++) {
      Layer layer = sheet.spec().clues().get(i);
      body.append(form.codecs().get(i).write(sheet.values(layer), layer.sites().on(plain)));
    }
    for (int first = 0; board.hasHoles() && first < board.area(); first += BITS_PER_DIGIT) {
      int digit = 0;
      for (int cell = first; cell < first + BITS_PER_DIGIT; cell++) {
        digit = 2 * digit + (board.isHole(cell) ? 1 : 0);
      }
      body.append(Character.forDigit(digit, Character.MAX_RADIX));
    }
    String flags =
        sheet.variants().stream().map(variant -> String.valueOf(variant.flag())).collect(joining());
    return new PuzzLink(board.width(), board.height(), body.toString())
        .write(form.types().get(0) + (flags.isEmpty() ? "" : "/" + flags));
  }
}
