package org.soleproof.picture;

/**
 * What stands on a spot, in a few characters.
 *
 * @param spot the spot's name; empty if the label is never to be highlighted
 * @param shade which colour to use, from 0, or {@link #UNSHADED}
 */
public record Label(String spot, String text, int shade) {
  public static final int UNSHADED = -1;

  /** After this many, the shades repeat. */
  public static final int SHADES = 18;

  /** Where there is no spot. */
  static final Label NONE = plain("");

  public static Label plain(String text) {
    return new Label("", text, UNSHADED);
  }
}
