package org.soleproof.family.grid.format;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import org.soleproof.document.Place;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.Codec;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.LinkBody;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.SheetBuilder;
import org.soleproof.family.grid.layer.Sites;
import org.soleproof.family.grid.layer.Spec;
import org.soleproof.format.PuzzLink;
import org.soleproof.geometry.Board;
import org.soleproof.geometry.Site;
import org.soleproof.result.BadInputException;

/** Reads and writes the puzz.link links of any genre: its layers in order, and then any holes. */
public final class SheetLinks {
  private SheetLinks() {}

  /** Reads a link to one of the genre's types. */
  public static Sheet read(Spec spec, PuzzLink link, Place place) {
    List<Codec> codecs = spec.link().orElseThrow().codecs();
    var plain = new Board(link.width() + uncounted(spec), link.height() + uncounted(spec));
    SheetBuilder.requireWithinLimit(plain.width(), plain.height(), place);
    var body = new LinkBody(link.body(), place);
    List<Clue> clues = new ArrayList<>();
    for (int i = 0; i < codecs.size(); i++) {
      Layer layer = spec.clues().get(i);
      codecs
          .get(i)
          .read(body, sites(layer, new Sheet(spec, plain, clues, List.of(), place)))
          .forEach((site, value) -> clues.add(new Clue(layer, site, value)));
    }
    var holes = new BitSet();
    if (spec.holes() && body.hasNext() && body.remaining() <= (plain.area() + 4) / 5) {
      PackedCodecs.BITS
          .read(body, Sites.CELLS.on(plain))
          .keySet()
          .forEach(cell -> holes.set(plain.cellsUnder(cell)[0]));
    }
    if (body.hasNext()) {
      throw place.error(
          "the link holds more than fits on its "
              + link.width()
              + "x"
              + link.height()
              + " board, so some "
              + spec.clues().get(codecs.size() - 1).noun()
              + "s lie off it");
    }
    // As on puzz.link, each letter counts by itself.
    String flags = String.join("", link.flags());
    return sheet(
        spec,
        new Board(plain.width(), plain.height(), holes),
        clues,
        spec.variants().stream().filter(variant -> flags.indexOf(variant.flag()) >= 0).toList(),
        place);
  }

  /** Leaves out the borders of holes, which puzz.link may keep. */
  static Sheet sheet(
      Spec spec, Board board, List<Clue> clues, List<Spec.Variant> variants, Place place) {
    var builder = new SheetBuilder(spec, board, place);
    for (Clue clue : clues) {
      if (clue.layer().sites() != Sites.BETWEEN || board.surrounds(clue.site())) {
        builder.add(clue, place);
      }
    }
    return builder.build(variants, place);
  }

  static int uncounted(Spec spec) {
    return spec.link().map(form -> form.codecs().get(0).uncounted()).orElse(0);
  }

  private static List<Site> sites(Layer layer, Sheet sheet) {
    return layer.sites() == Sites.ROOMS
        ? new CellGrid(sheet).rooms().stream().map(room -> room.get(0)).toList()
        : layer.sites().on(new Board(sheet.board().width(), sheet.board().height()));
  }

  /** The link's options that are no variants of the genre, in words. */
  public static List<String> ignored(Spec spec, PuzzLink link) {
    List<String> unknown = link.flags().stream().filter(part -> !isKnown(spec, part)).toList();
    return new PuzzLink(link.width(), link.height(), link.body(), unknown).ignoredFlags();
  }

  private static boolean isKnown(Spec spec, String flags) {
    return flags
        .chars()
        .allMatch(
            flag ->
                spec.link().orElseThrow().looks().indexOf(flag) >= 0
                    || spec.variants().stream().anyMatch(variant -> variant.flag() == flag));
  }

  /** Refuses what puzz.link has no way to say, in a link or in a file. */
  static void requireWritable(Sheet sheet) {
    if (!sheet.shapes().isEmpty()) {
      throw new BadInputException("puzz.link has no " + sheet.spec().title() + " with shapes");
    }
    var grid = new CellGrid(sheet);
    if (uncounted(sheet.spec()) > 0
        && (Math.min(sheet.board().width(), sheet.board().height()) == 1
            || !grid.cells(
                    cell ->
                        cell.x() * cell.y() == 0
                            && !grid.hasClue(sheet.spec().clues().get(0), cell))
                .isEmpty())) {
      throw new BadInputException(
          "on puzz.link, the first row and column of a "
              + sheet.spec().title()
              + " are blocks, and others follow");
    }
  }

  public static String write(Sheet sheet) {
    requireWritable(sheet);
    Spec.LinkForm form = sheet.spec().link().orElseThrow();
    Board board = sheet.board();
    var body = new StringBuilder();
    for (int i = 0; i < form.codecs().size(); i++) {
      Layer layer = sheet.spec().clues().get(i);
      body.append(form.codecs().get(i).write(sheet.values(layer), sites(layer, sheet)));
    }
    if (board.hasHoles()) {
      List<Site> cells = Sites.CELLS.on(new Board(board.width(), board.height()));
      body.append(
          PackedCodecs.BITS.write(
              cells.stream()
                  .collect(Collectors.toMap(cell -> cell, cell -> board.touches(cell) ? 0 : 1)),
              cells));
    }
    String flags =
        sheet.variants().stream()
            .map(variant -> String.valueOf(variant.flag()))
            .collect(Collectors.joining());
    int uncounted = uncounted(sheet.spec());
    return new PuzzLink(board.width() - uncounted, board.height() - uncounted, body.toString())
        .write(form.types().get(0) + (flags.isEmpty() ? "" : "/" + flags));
  }
}
