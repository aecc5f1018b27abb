package org.soleproof.family.grid.format;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.soleproof.document.Place;
import org.soleproof.document.Scalar;
import org.soleproof.document.TextGrid;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.SheetBuilder;
import org.soleproof.geometry.Board;
import org.soleproof.geometry.Site;

/** A layer on cells, with one token a cell. Tokens of one character need no space between them. */
final class CellPicture {
  private static final Pattern SPACES = Pattern.compile("\\s+");

  private CellPicture() {}

  static LayerPicture read(List<TextGrid.PictureLine> rows, Layer layer, String help, Place place) {
    boolean narrow = layer.values().token(layer.values().size()).length() == 1;
    List<List<String>> tokens = rows.stream().map(row -> split(row.text(), narrow)).toList();
    int width = tokens.isEmpty() ? 0 : tokens.get(0).size();
    SheetBuilder.requireWithinLimit(width, rows.size(), place);
    List<Map.Entry<Clue, Place>> clues = new ArrayList<>();
    var holes = new BitSet();
    for (int row = 0; row < rows.size(); row++) {
      Place line = rows.get(row).place();
      if (tokens.get(row).size() != width) {
        throw line.error(
            "this row of "
                + layer.key()
                + " has "
                + tokens.get(row).size()
                + " cells, but the first has "
                + width);
      }
      for (int column = 0; column < width; column++) {
        String token = tokens.get(row).get(column);
        Site site = Site.cell(column, row);
        OptionalInt value = layer.values().read(token);
        if (value.isPresent()) {
          clues.add(Map.entry(new Clue(layer, site, value.getAsInt()), line));
        } else if (token.equals(LayerPicture.HOLE)) {
          holes.set(row * width + column);
        } else if (!token.equals(LayerPicture.EMPTY)) {
          throw line.error(
              layer.key()
                  + " has "
                  + new Scalar(line, token, Scalar.Style.PLAIN).quoted()
                  + " at "
                  + site.name()
                  + ". "
                  + help
                  + (narrow ? "" : ", with spaces between cells"));
        }
      }
    }
    return new LayerPicture(new Board(width, rows.size(), holes), clues);
  }

  private static List<String> split(String row, boolean narrow) {
    List<String> words = SPACES.splitAsStream(row).filter(word -> !word.isEmpty()).toList();
    return narrow && words.size() == 1
        ? words.get(0).codePoints().mapToObj(Character::toString).toList()
        : words;
  }

  static List<String> write(Board board, Function<Site, String> tokens) {
    List<String> all =
        IntStream.range(0, board.area()).mapToObj(board::siteOf).map(tokens).toList();
    int widest = all.stream().mapToInt(String::length).max().orElse(1);
    return IntStream.range(0, board.height())
        .mapToObj(
            row ->
                all.subList(row * board.width(), (row + 1) * board.width()).stream()
                    .map(token -> token + " ".repeat(widest - token.length()))
                    .collect(joining(" "))
                    .stripTrailing())
        .toList();
  }
}
