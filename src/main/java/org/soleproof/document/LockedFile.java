package org.soleproof.document;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * An open file that nobody else can lock. The system frees it when its holder ends, however that
 * happens.
 */
public final class LockedFile implements Closeable {
  /**
   * On POSIX systems, closing a second channel on a file drops the lock of the first, so none may
   * be opened.
   */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path path;
  private final FileChannel channel;
  private boolean closed;

  private LockedFile(Path path, FileChannel channel) {
    this.path = path;
    this.channel = channel;
  }

  /** Opens or makes a file in a folder that exists. Empty if this program or another holds it. */
  public static Optional<LockedFile> tryOpen(Path folder, String name) throws IOException {
    Path path = folder.toRealPath().resolve(name);
    if (!HELD.add(path)) {
      return Optional.empty();
    }
    LockedFile file;
    try {
      file =
          new LockedFile(
              path,
              FileChannel.open(
                  path,
                  StandardOpenOption.CREATE,
                  StandardOpenOption.READ,
                  StandardOpenOption.WRITE));
    } catch (IOException | RuntimeException e) {
      HELD.remove(path);
      throw e;
    }
    boolean locked = false;
    try {
      locked = file.channel.tryLock() != null;
      return locked ? Optional.of(file) : Optional.empty();
    } finally {
      if (!locked) {
        file.close();
      }
    }
  }

  /** The only way to the file's content that keeps the lock. */
  public FileChannel channel() {
    return channel;
  }

  @Override
  public void close() throws IOException {
    if (closed) {
      return;
    }
    closed = true;
    try {
      channel.close();
    } finally {
      HELD.remove(path);
    }
  }
}
