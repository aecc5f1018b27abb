package org.soleproof.family.packing.colouring;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import org.soleproof.family.packing.encoding.DualSites.DualSite;
import org.soleproof.family.packing.rules.Packing;
import org.soleproof.geometry.Point;

/** Sorts the sites into colours, each of which is to get one weight. They are numbered as met. */
final class Palette {
  private static final int LONGEST_SHOWN = 8;

  private record Shade(Point position, boolean required) {}

  private final Map<Shade, Integer> numbers = new HashMap<>();
  private final List<Shade> shades = new ArrayList<>();
  private final int[] colourOfSite;
  private final int period;
  private final boolean showable;

  private Palette(Demands demands, int period, UnaryOperator<Point> fold) {
    this.period = period;
    colourOfSite = new int[demands.sites().size()];
    for (int index = 0; index < colourOfSite.length; index++) {
      DualSite site = demands.sites().get(index);
      var shade = new Shade(fold.apply(site.position()), site.required());
      if (numbers.putIfAbsent(shade, shades.size()) == null) {
        shades.add(shade);
      }
      colourOfSite[index] = numbers.getOrDefault(shade, 0);
    }
    showable =
        period <= LONGEST_SHOWN
            && demands.packing().touch() == Packing.Touch.ANY
            && demands.sites().stream().allMatch(site -> site.position().z() == 0)
            && shades.stream().map(Shade::required).distinct().count() == 1;
  }

  /** Colours that repeat along each axis. */
  static Palette repeating(Demands demands, int period) {
    return new Palette(demands, period, at -> at.map(axis -> Math.floorMod(axis, period)));
  }

  /** A colour for each site. */
  static Palette free(Demands demands) {
    return new Palette(demands, Integer.MAX_VALUE, UnaryOperator.identity());
  }

  int colours() {
    return shades.size();
  }

  int colourOf(int site) {
    return colourOfSite[site];
  }

  boolean isRequired(int colour) {
    return shades.get(colour).required();
  }

  /** The rows of the weights that repeat, such as {@code 1 0 / 0 0}, if they are few and flat. */
  Optional<String> rows(long[] weights) {
    if (!showable) {
      return Optional.empty();
    }
    var rows = new StringJoiner(" / ");
    for (int y = 0; y < period; y++) {
      var row = new StringJoiner(" ");
      for (int x = 0; x < period; x++) {
        Integer colour = numbers.get(new Shade(new Point(x, y, 0), isRequired(0)));
        row.add(colour == null ? "." : String.valueOf(weights[colour]));
      }
      rows.add(row.toString());
    }
    return Optional.of(rows.toString());
  }
}
