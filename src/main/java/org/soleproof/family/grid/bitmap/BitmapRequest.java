package org.soleproof.family.grid.bitmap;

import java.util.Optional;
import org.soleproof.generator.GeneratorInput;
import org.soleproof.generator.GeneratorRequest;
import org.soleproof.generator.Parameter;
import org.soleproof.result.BadInputException;

/** The parameters with which a generator is asked for a picture. */
public final class BitmapRequest {
  public static final Parameter TEXT =
      Parameter.value("text", "MESSAGE", "the solution spells this. \\n starts a new line.");
  public static final Parameter INVERT = Parameter.flag("invert", "swap black and white.");

  private BitmapRequest() {}

  public static boolean isPicture(GeneratorInput file) {
    return PngBitmaps.isPng(file.bytes()) || TextBitmaps.isPicture(file.bytes());
  }

  /** The picture that is asked for, if any. The sides are those to scale a PNG to. */
  public static Optional<Bitmap> read(GeneratorRequest request, Optional<int[]> sides) {
    boolean invert = request.isSet(INVERT);
    Optional<Bitmap> picture =
        picture(
            request.input().filter(unused -> request.start().isEmpty()),
            request.value(TEXT),
            sides);
    if (picture.isEmpty() && invert && (sides.isPresent() || request.start().isPresent())) {
      throw new BadInputException("--invert needs a picture or --text");
    }
    return picture.map(bitmap -> invert ? bitmap.inverted() : bitmap);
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
