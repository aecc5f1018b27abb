package org.soleproof.document;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;

/** A file was rightly named, but the disk is full or failing. It is no fault of the input. */
public final class WriteFailed extends RuntimeException {
  private static final long serialVersionUID = 1;

  WriteFailed(Path file, IOException cause) {
    super(file + ": it cannot be written (" + reason(cause) + ")", cause);
  }

  /** The system's words, without the name of a temporary file. */
  static String reason(IOException e) {
    return e instanceof FileSystemException refusal && refusal.getReason() != null
        ? refusal.getReason()
        : String.valueOf(e.getMessage());
  }
}
