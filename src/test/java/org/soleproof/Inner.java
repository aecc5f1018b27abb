package org.soleproof;

import org.soleproof.job.Instance;
import org.soleproof.job.Settings;

/** Reaches behind the public API, for tests of inner parts. */
public final class Inner {
  private Inner() {}

  public static Instance of(Design design) {
    return design.unwrap(Instance.class).orElseThrow();
  }

  public static Settings of(Options options) {
    return options.settings();
  }
}
