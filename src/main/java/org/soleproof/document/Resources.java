package org.soleproof.document;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The texts that are packed into the jar. */
public final class Resources {
  private Resources() {}

  /** The name is relative to the class's package, unless it starts with a slash. */
  public static String text(Class<?> owner, String name) {
    try (InputStream input = requireNonNull(owner.getResourceAsStream(name), name)) {
      return new String(input.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
