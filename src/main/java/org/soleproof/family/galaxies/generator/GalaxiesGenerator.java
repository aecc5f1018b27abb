package org.soleproof.family.galaxies.generator;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.family.galaxies.reasoning.Grade;
import org.soleproof.family.grid.bitmap.Bitmap;
import org.soleproof.family.grid.bitmap.BitmapRequest;
import org.soleproof.generator.Generated;
import org.soleproof.generator.Generator;
import org.soleproof.generator.GeneratorRequest;
import org.soleproof.generator.Parameter;
import org.soleproof.geometry.Board;
import org.soleproof.picture.Numbers;
import org.soleproof.result.BadInputException;

/** Makes Spiral Galaxies from a picture, a message or a size. */
public final class GalaxiesGenerator implements Generator {
  private static final Parameter SIZE =
      Parameter.value(
          "size", "WxH", "a random puzzle of this size, or the size to scale a PNG to.");
  private static final Parameter DIFFICULTY =
      Parameter.value("difficulty", "GRADE", "easy, medium (default) or hard.");

  @Override
  public List<String> families() {
    return List.of("galaxies");
  }

  @Override
  public String title() {
    return "Spiral Galaxies";
  }

  @Override
  public List<Parameter> parameters() {
    return List.of(BitmapRequest.TEXT, SIZE, DIFFICULTY, BitmapRequest.INVERT);
  }

  @Override
  public boolean recognises(GeneratorRequest request) {
    return request
        .input()
        .map(BitmapRequest::isPicture)
        .orElse(request.has(BitmapRequest.TEXT) || request.has(SIZE));
  }

  @Override
  public void generate(String family, GeneratorRequest request, Run run, PuzzleSink output)
      throws Stopped {
    Grade difficulty =
        request
            .keyword(DIFFICULTY, Stream.of(Grade.values()).map(Grade::word).toList())
            .map(word -> Grade.valueOf(word.toUpperCase(Locale.ROOT)))
            .orElse(Grade.MEDIUM);

    Optional<int[]> sides = request.size(SIZE, Board.LONGEST_SIDE);
    Optional<Bitmap> picture = BitmapRequest.read(request, sides);
    if (picture.isEmpty() && sides.isEmpty()) {
      throw new BadInputException("Spiral Galaxies are designed from a picture, --text or --size");
    }
    int width = picture.map(Bitmap::width).orElseGet(() -> sides.orElseThrow()[0]);
    int height = picture.map(Bitmap::height).orElseGet(() -> sides.orElseThrow()[1]);
    GalaxiesDesigner.Result result =
        picture.isPresent()
            ? GalaxiesDesigner.ofPicture(picture.get(), difficulty, run)
            : GalaxiesDesigner.random(width, height, difficulty, run);
    Map<String, Object> facts = new LinkedHashMap<>();
    facts.put("dots", result.dots());
    facts.put("grade", result.grade().word());
    output.accept(
        new Generated(
            result.text(),
            "Spiral Galaxies, "
                + width
                + "x"
                + height
                + ", "
                + Numbers.grouped(result.dots())
                + (result.dots() == 1 ? " dot, " : " dots, ")
                + result.grade().word()
                + (result.grade() == difficulty
                    ? "."
                    : " (no " + difficulty.word() + " one was found)."),
            facts));
  }
}
