package org.soleproof.family.grid.format;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.soleproof.document.Scalar;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.FileBody;
import org.soleproof.family.grid.layer.FileSection;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.Spec;
import org.soleproof.format.PzprFile;
import org.soleproof.geometry.Board;
import org.soleproof.result.BadInputException;

/**
 * The pzprv3 files that puzz.link saves, for any genre. The player's marks, which follow the clues,
 * are not read.
 */
public final class SheetPzpr {
  private static final Pattern VARIANT = Pattern.compile("\"variant\" *:");

  /** Among the player's borders. */
  private static final Pattern GIVEN_BORDER = Pattern.compile("(?<!\\S)-?X(?!\\S)");

  private static final String SKIPPED_ROOMS = "country_empty";

  private static final int MOST_VERSIONS = 99;

  private SheetPzpr() {}

  /** Reads the lines of a file that are not blank, and passes on what it leaves out. */
  public static Sheet read(Spec spec, List<Scalar> lines, Consumer<List<String>> ignored) {
    Scalar head = lines.get(0);
    String version = head.word().replaceFirst("^pzprv3\\.?", "");
    var body =
        new FileBody(
            lines, version.isEmpty() ? 0 : head.number(version, "the version", MOST_VERSIONS));
    body.line();
    body.line();
    int uncounted = SheetLinks.uncounted(spec);
    int height = uncounted + body.line().number("the height", Board.LONGEST_SIDE - uncounted);
    int width = uncounted + body.line().number("the width", Board.LONGEST_SIDE - uncounted);
    if (Math.min(width, height) == uncounted) {
      throw body.place().error("the board has no cell");
    }
    List<Spec.Variant> variants =
        spec.variants().stream().filter(variant -> body.take(flagLine(spec, variant))).toList();
    List<FileSection> sections = spec.file().orElseThrow().sections();
    List<Clue> clues = new ArrayList<>();
    for (int i = 0; i < sections.size(); i++) {
      Layer layer = spec.clues().get(i);
      sections
          .get(i)
          .read(body, new Board(width, height))
          .forEach((site, value) -> clues.add(new Clue(layer, site, value)));
    }
    for (Scalar line : body.rest()) {
      if (sections.size() < spec.clues().size() && GIVEN_BORDER.matcher(line.word()).find()) {
        throw line.place()
            .error(
                "given borders are read only from a link; open the puzzle's link in place of this file");
      }
      if (VARIANT.matcher(line.word()).find()) {
        throw line.place()
            .error(
                "this file is marked as a variant, whose changed rules it does not state; remove that mark to use the usual rules");
      }
    }
    ignored.accept(PzprFile.ignored(body.rest()));
    return SheetLinks.sheet(
        spec, new Board(width, height, body.holes()), clues, variants, head.place());
  }

  private static boolean namesFlags(Spec spec) {
    return spec.file().orElseThrow().sections().contains(LayoutSections.COUNTRIES);
  }

  private static String flagLine(Spec spec, Spec.Variant variant) {
    return namesFlags(spec) ? SKIPPED_ROOMS : String.valueOf(variant.flag());
  }

  public static String write(Sheet sheet) {
    SheetLinks.requireWritable(sheet);
    Spec spec = sheet.spec();
    Spec.FileForm form = spec.file().orElseThrow();
    var body = new FileBody(List.of(), namesFlags(spec) ? sheet.variants().size() : 0);
    for (int i = 0; i < spec.clues().size(); i++) {
      Layer layer = spec.clues().get(i);
      if (i < form.sections().size()) {
        form.sections().get(i).write(sheet, layer, body);
      } else if (!sheet.values(layer).isEmpty()) {
        throw new BadInputException(
            "a pzprv3 file of "
                + spec.title()
                + " is written with no given "
                + layer.noun()
                + "s; write a link");
      }
    }
    List<String> head =
        new ArrayList<>(
            List.of(
                "pzprv3" + (body.version() == 0 ? "" : "." + body.version()),
                form.type(),
                String.valueOf(sheet.board().height() - SheetLinks.uncounted(spec)),
                String.valueOf(sheet.board().width() - SheetLinks.uncounted(spec))));
    sheet.variants().forEach(variant -> head.add(flagLine(spec, variant)));
    if (namesFlags(spec) && body.version() > 0 && sheet.variants().isEmpty()) {
      head.add("");
    }
    return String.join("\n", head) + "\n" + body.written();
  }
}
