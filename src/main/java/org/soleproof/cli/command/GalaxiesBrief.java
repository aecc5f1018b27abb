package org.soleproof.cli.command;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.family.galaxies.generator.Bitmap;
import org.soleproof.family.galaxies.generator.GalaxiesDesigner;
import org.soleproof.family.galaxies.generator.PixelFont;
import org.soleproof.family.galaxies.generator.PngBitmaps;
import org.soleproof.family.galaxies.generator.TextBitmaps;
import org.soleproof.family.galaxies.reasoning.Grade;
import org.soleproof.picture.Numbers;
import org.soleproof.result.BadInputException;
import picocli.CommandLine.Option;

/** What {@code design} takes for Spiral Galaxies: a picture, a message or a size. */
final class GalaxiesBrief implements Brief {
  @Option(
      names = "--text",
      paramLabel = "MESSAGE",
      description = "Spiral Galaxies: the solution spells this. \\n starts a new line.")
  @Nullable String text;

  @Option(
      names = "--size",
      paramLabel = "WxH",
      description = "Spiral Galaxies: a random puzzle of this size, or the size to scale a PNG to.")
  @Nullable String size;

  @Option(
      names = "--difficulty",
      paramLabel = "GRADE",
      description = "Spiral Galaxies: easy, medium (default) or hard.")
  Grade difficulty = Grade.MEDIUM;

  @Option(names = "--invert", description = "Spiral Galaxies: swap black and white.")
  boolean invert;

  @Override
  public boolean isAskedFor(Optional<Input> input) {
    return input
        .map(file -> PngBitmaps.isPng(file.bytes()) || TextBitmaps.isPicture(file.bytes()))
        .orElse(text != null || size != null);
  }

  @Override
  public void make(Optional<Input> input, Run run, Consumer<Made> output) throws Stopped {
    Optional<int[]> sides = Optional.ofNullable(size).map(Bitmap::size);
    Optional<Bitmap> picture =
        picture(input, sides).map(bitmap -> invert ? bitmap.inverted() : bitmap);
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
        new Made(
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

  private Optional<Bitmap> picture(Optional<Input> input, Optional<int[]> sides) {
    if (input.isPresent() && text != null) {
      throw new BadInputException("give a picture or --text, not both");
    }
    if (input.isPresent() && PngBitmaps.isPng(input.get().bytes())) {
      return Optional.of(PngBitmaps.read(input.get().bytes(), input.get().name(), sides));
    }
    if (sides.isPresent() && (input.isPresent() || text != null)) {
      throw new BadInputException(
          "--size is for a PNG or a random puzzle; typed pictures and messages have their own size");
    }
    return input
        .map(file -> TextBitmaps.read(file.bytes(), file.name()))
        .or(() -> Optional.ofNullable(text).map(PixelFont::set));
  }
}
