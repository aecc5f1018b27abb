package org.soleproof.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** This build of the program. */
public final class Release {
  private Release() {}

  /** Such as {@code 1.2.3}. */
  public static String number() {
    try (InputStream input = requireNonNull(Release.class.getResourceAsStream("version.txt"))) {
      return new String(input.readAllBytes(), UTF_8).strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
