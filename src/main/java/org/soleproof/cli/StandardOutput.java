package org.soleproof.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;

/**
 * Standard output, which tells a reader that has gone from a disk that is full. Java gives the
 * cause of a failed write only in the user's language, so it is told by the kind of stream.
 */
final class StandardOutput extends FileOutputStream {
  /** The program at the other end of a pipe has ended, as {@code head} does. That is no fault. */
  static final class ReaderGone extends IOException {
    private static final long serialVersionUID = 1;

    ReaderGone(IOException cause) {
      super(cause.getMessage(), cause);
    }
  }

  StandardOutput() {
    super(FileDescriptor.out);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    try {
      super.write(bytes, offset, length);
    } catch (IOException e) {
      throw hasPosition() ? e : new ReaderGone(e);
    }
  }

  /** A file or a device has a position, and a pipe or a socket has none. */
  private boolean hasPosition() {
    // A channel refuses a thread that was interrupted.
    boolean interrupted = Thread.interrupted();
    try {
      return getChannel().position() >= 0;
    } catch (IOException e) {
      return false;
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
