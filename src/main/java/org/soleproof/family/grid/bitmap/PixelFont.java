package org.soleproof.family.grid.bitmap;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.soleproof.document.Place;
import org.soleproof.document.Resources;
import org.soleproof.family.grid.layer.SheetBuilder;
import org.soleproof.result.BadInputException;

/** Sets a message in the pixel alphabet of {@code models/alphabet.txt}. */
public final class PixelFont {
  private static final int HEIGHT = 5;

  /** Lines are broken between words to stay within this many cells. */
  private static final int LINE_WIDTH = 48;

  private final Map<Integer, List<String>> glyphs = new LinkedHashMap<>();

  private PixelFont() {
    List<String> lines =
        Resources.text(PixelFont.class, "/org/soleproof/models/alphabet.txt")
            .lines()
            .dropWhile(line -> !line.isEmpty())
            .filter(line -> !line.isEmpty())
            .toList();
    for (int top = 0; top < lines.size(); top += HEIGHT + 1) {
      String[] names = lines.get(top).split(" +", 0);
      List<String[]> rows =
          lines.subList(top + 1, top + 1 + HEIGHT).stream().map(row -> row.split(" +", 0)).toList();
      for (int i = 0; i < names.length; i++) {
        int index = i;
        glyphs.put(names[i].codePointAt(0), rows.stream().map(row -> row[index]).toList());
      }
    }
    glyphs.put((int) ' ', Collections.nCopies(HEIGHT, "."));
  }

  /** The message in black, centred, with a white cell round each letter. */
  public static Bitmap set(String message) {
    var alphabet = new PixelFont();
    List<List<String>> lines =
        message
            .toUpperCase(Locale.ROOT)
            .replace('’', '\'')
            .replace("\\N", "\n")
            .strip()
            .lines()
            .flatMap(line -> alphabet.wrap(line).stream())
            .map(alphabet::setLine)
            .toList();
    if (lines.isEmpty()) {
      throw new BadInputException("--text: the message is empty");
    }
    int width = lines.stream().mapToInt(line -> line.get(0).length()).max().orElseThrow();
    SheetBuilder.requireWithinLimit(
        width, lines.size() * (HEIGHT + 1) + 1, new Place("--text", Place.NO_LINE));
    List<String> rows = new ArrayList<>(List.of(".".repeat(width)));
    for (List<String> line : lines) {
      int spare = width - line.get(0).length();
      line.forEach(row -> rows.add(".".repeat(spare / 2) + row + ".".repeat(spare - spare / 2)));
      rows.add(".".repeat(width));
    }
    return Bitmap.ofRows(rows);
  }

  private List<String> wrap(String text) {
    List<String> lines = new ArrayList<>();
    for (String word : text.strip().split("[\\s\\p{Z}]+", 0)) {
      int last = lines.size() - 1;
      if (last >= 0 && setLine(lines.get(last) + " " + word).get(0).length() <= LINE_WIDTH) {
        lines.set(last, lines.get(last) + " " + word);
      } else {
        lines.add(word);
      }
    }
    return lines;
  }

  private List<String> setLine(String text) {
    List<List<String>> letters = text.codePoints().mapToObj(this::glyph).toList();
    return IntStream.range(0, HEIGHT)
        .mapToObj(
            y ->
                letters.stream()
                    .map(letter -> letter.get(y))
                    .collect(Collectors.joining(".", ".", ".")))
        .toList();
  }

  private List<String> glyph(int letter) {
    List<String> glyph = glyphs.get(letter);
    if (glyph == null) {
      throw new BadInputException(
          "--text: the alphabet has no '"
              + Character.toString(letter)
              + "'; it has "
              + glyphs.keySet().stream()
                  .map(Character::toString)
                  .collect(Collectors.joining())
                  .strip());
    }
    return glyph;
  }
}
