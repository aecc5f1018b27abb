package org.soleproof.family.grid.bitmap;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.soleproof.document.Place;
import org.soleproof.geometry.Board;
import org.soleproof.result.BadInputException;

/** Reads a PNG file. What is darker than middle grey, on a white ground, is black. */
public final class PngBitmaps {
  private static final int MAX_PIXELS = 16_000_000;
  private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G'};

  private PngBitmaps() {}

  public static boolean isPng(byte[] bytes) {
    return Arrays.equals(Arrays.copyOf(bytes, SIGNATURE.length), SIGNATURE);
  }

  /**
   * One pixel for each cell or, given a width and a height, the mean of those that a cell covers.
   */
  public static Bitmap read(byte[] bytes, String source, Optional<int[]> size) {
    BufferedImage image = decode(bytes, source, size.isPresent());
    int width = size.map(sides -> sides[0]).orElse(image.getWidth());
    int height = size.map(sides -> sides[1]).orElse(image.getHeight());
    return new Bitmap(
        width,
        height,
        cell -> {
          int left = (int) ((long) (cell % width) * image.getWidth() / width);
          int top = (int) ((long) (cell / width) * image.getHeight() / height);
          int right = Math.max(left + 1, (int) ((cell % width + 1L) * image.getWidth() / width));
          int bottom = Math.max(top + 1, (int) ((cell / width + 1L) * image.getHeight() / height));
          double ink = 0;
          for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) {
              ink += ink(image, x, y);
            }
          }
          return 2 * ink > (double) (right - left) * (bottom - top);
        });
  }

  /** From 0 for white or transparent to 1 for black. */
  private static double ink(BufferedImage image, int x, int y) {
    int argb = image.getRGB(x, y);
    double light =
        (0.299 * (argb >> 16 & 0xFF) + 0.587 * (argb >> 8 & 0xFF) + 0.114 * (argb & 0xFF)) / 0xFF;
    var colours = image.getColorModel();
    // Java takes grey samples as linear, and would brighten them.
    if (colours.getColorSpace().getType() == ColorSpace.TYPE_GRAY
        && !(colours instanceof IndexColorModel)) {
      light = image.getRaster().getSample(x, y, 0) / ((1 << colours.getComponentSize(0)) - 1.0);
    }
    return (1 - light) * (argb >>> 24) / 0xFF;
  }

  private static BufferedImage decode(byte[] bytes, String source, boolean scaled) {
    ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
    try (var input = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
      reader.setInput(input, true, true);
      String pixels =
          source
              + ": the picture has "
              + reader.getWidth(0)
              + "x"
              + reader.getHeight(0)
              + " pixels, past the limit of ";
      if ((long) reader.getWidth(0) * reader.getHeight(0) > MAX_PIXELS) {
        throw new BadInputException(pixels + MAX_PIXELS + " in all");
      }
      if (!scaled && Math.max(reader.getWidth(0), reader.getHeight(0)) > Board.LONGEST_SIDE) {
        throw new BadInputException(
            pixels
                + Board.LONGEST_SIDE
                + " cells a side; scale it down with --size, such as --size 30x20");
      }
      return reader.read(0);
    } catch (IOException e) {
      throw Place.of(source).error("this PNG file is damaged (" + e.getMessage() + ")", e);
    } finally {
      reader.dispose();
    }
  }
}
