package org.soleproof.family.grid.layer;

import org.jspecify.annotations.Nullable;

/**
 * One kind of thing that stands on a board: a kind of clue, or the solver's marks.
 *
 * @param key the key of its picture in a design file, such as {@code grid}
 * @param noun what one of them is called, such as {@code number} or {@code dot}
 */
public record Layer(String key, String noun, Sites sites, Alphabet values, Glyph glyph) {
  /** The borders of rooms, which every picture draws as walls. */
  public static final Layer BORDERS =
      new Layer("rooms", "border", Sites.BETWEEN, Cuts.GIVEN, Glyph.NONE);

  /** Whether it says what the board is, so that its values cannot be taken away one by one. */
  public boolean isLayout() {
    return sites == Sites.BETWEEN
        || sites == Sites.MARGINS
        || sites == Sites.WHOLE
        || (sites == Sites.CELLS && values.size() == 1);
  }

  // A record's own two methods are linked on first use, which slows the start by a tenth.
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Layer that
            && key.equals(that.key)
            && noun.equals(that.noun)
            && sites == that.sites
            && values.equals(that.values)
            && glyph.equals(that.glyph));
  }

  @Override
  public int hashCode() {
    return key.hashCode();
  }
}
