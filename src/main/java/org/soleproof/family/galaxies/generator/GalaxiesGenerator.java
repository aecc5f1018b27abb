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
import org.soleproof.generator.Generated;
import org.soleproof.generator.Generator;
import org.soleproof.generator.GeneratorInput;
import org.soleproof.generator.GeneratorRequest;
import org.soleproof.generator.Parameter;
import org.soleproof.geometry.Board;
import org.soleproof.picture.Numbers;
import org.soleproof.result.BadInputException;

/** Makes Spiral Galaxies from a picture, a message or a size. */
public final class GalaxiesGenerator implements Generator {
  private static final Parameter TEXT =
      Parameter.value("text", "MESSAGE", "the solution spells this. \\n starts a new line.");
  private static final Parameter SIZE =
      Parameter.value(
          "size", "WxH", "a random puzzle of this size, or the size to scale a PNG to.");
  private static final Parameter DIFFICULTY =
      Parameter.value("difficulty", "GRADE", "easy, medium (default) or hard.");
  private static final Parameter INVERT = Parameter.flag("invert", "swap black and white.");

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
    return List.of(TEXT, SIZE, DIFFICULTY, INVERT);
  }

  @Override
  public boolean recognises(GeneratorRequest request) {
    return request
        .input()
        .map(file -> PngBitmaps.isPng(file.bytes()) || TextBitmaps.isPicture(file.bytes()))
        .orElse(request.has(TEXT) || request.has(SIZE));
  }

  @Override
  public void generate(String family, GeneratorRequest request, Run run, PuzzleSink output)
      throws Stopped {
    Grade difficulty =
        request
            .keyword(DIFFICULTY, Stream.of(Grade.values()).map(Grade::word).toList())
            .map(word -> Grade.valueOf(word.toUpperCase(Locale.ROOT)))
            .orElse(Grade.MEDIUM);
    boolean invert = request.isSet(INVERT);
    Optional<int[]> sides = request.size(SIZE, Board.LONGEST_SIDE);
    Optional<Bitmap> picture =
        picture(request.input(), request.value(TEXT), sides)
            .map(bitmap -> invert ? bitmap.inverted() : bitmap);
    if (picture.isEmpty() && sides.isEmpty()) {
      throw new BadInputException("Spiral Galaxies are designed from a picture, --text or --size");
    }
    if (picture.isEmpty() && invert) {
      throw new BadInputException("--invert needs a picture or --text");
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

  private static Optional<Bitmap> picture(
      Optional<GeneratorInput> input, Optional<String> text, Optional<int[]> sides) {
    if (input.isPresent() && text.isPresent()) {
      throw new BadInputException("give a picture or --text, not both");
    }
    if (input.isPresent() && PngBitmaps.isPng(input.get().bytes())) {
      return Optional.of(PngBitmaps.read(input.get().bytes(), input.get().name(), sides));
    }
    if (sides.isPresent() && (input.isPresent() || text.isPresent())) {
      throw new BadInputException(
          "--size is for a PNG or a random puzzle; typed pictures and messages have their own"
              + " size");
    }
    return input
        .map(file -> TextBitmaps.read(file.bytes(), file.name()))
        .or(() -> text.map(PixelFont::set));
  }
}
