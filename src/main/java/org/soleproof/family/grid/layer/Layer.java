package org.soleproof.family.grid.layer;

/**
 * One kind of thing that stands on a board: a kind of clue, or the solver's marks.
 *
 * @param key the key of its picture in a design file, such as {@code grid}
 * @param noun what one of them is called, such as {@code number} or {@code dot}
 */
public record Layer(String key, String noun, Sites sites, Alphabet values, Glyph glyph) {}
