package org.soleproof.job;

import org.soleproof.document.Resources;

/** This build of the program. */
public final class Release {
  private Release() {}

  /** Such as {@code 1.2.3}. */
  public static String number() {
    return Resources.text(Release.class, "version.txt").strip();
  }
}
