package org.soleproof.sweep;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.soleproof.page.Templates;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Symmetry;

/**
 * A folder with the results of one sweep. Any number of programs may read it, and one may add to
 * it.
 */
public final class Store implements AutoCloseable {
  /**
   * A version covers the schema, the numbering of sets, and how the joint search is cut into slices
   * and which leaders it counts: slices that were cut differently would not add up. A store has the
   * lowest that describes it, so that as many releases as possible can read it.
   */
  private static final int FIRST_VERSION = 1;

  /** The same, but a plan's method may be {@code FRONTIER}. */
  static final int FRONTIER_VERSION = 2;

  /** "Sole" in ASCII. */
  private static final int APPLICATION_ID = 0x536F6C65;

  private static final String FILE = "sweep.sqlite";
  private static final String LOCK = "sweep.lock";

  private final Database database;
  private final Catalogue catalogue;
  private final Ledger ledger;
  private final Closeable lock;

  private Store(Database database, Sweep sweep, Closeable lock) {
    this.database = database;
    this.catalogue = new Catalogue(sweep);
    this.ledger = new Ledger(database, catalogue);
    this.lock = lock;
  }

  /** A store that lasts as long as this object. */
  public static Store inMemory(Sweep sweep) {
    var database = Database.inMemory();
    create(database, sweep);
    return new Store(database, sweep, () -> {});
  }

  /** Opens a store that exists, to query it. */
  public static Store read(Path folder) {
    if (!Files.isRegularFile(folder.resolve(FILE))) {
      throw noStore(folder);
    }
    return opened(
        folder,
        database ->
            new Store(
                database, stored(database, folder).orElseThrow(() -> noStore(folder)), () -> {}));
  }

  private static BadInputException noStore(Path folder) {
    return new BadInputException(
        folder + ": there is no store here; name the folder that was given to --store");
  }

  /**
   * Opens or makes the store of a sweep, to add to it.
   *
   * @throws BadInputException if it holds another sweep or is in use; it is then left as it is
   */
  public static Store claim(Path folder, Sweep sweep) {
    try {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
    } catch (IOException e) {
      throw new BadInputException(
          folder
              + (Files.exists(folder)
                  ? ": this is a file, but a store is a folder"
                  : ": the store's folder cannot be made"),
          e);
    }
    return opened(
        folder,
        database -> {
          stored(database, folder).ifPresent(held -> requireSame(sweep, held, folder));
          FileChannel lock = lock(folder);
          try {
            // Another run may have made the store since the look above.
            stored(database, folder)
                .ifPresentOrElse(
                    held -> requireSame(sweep, held, folder), () -> create(database, sweep));
            return new Store(database, sweep, lock);
          } catch (RuntimeException e) {
            release(lock);
            throw e;
          }
        });
  }

  private static Store opened(Path folder, Function<Database, Store> opening) {
    try {
      var database = Database.at(folder.resolve(FILE));
      try {
        return opening.apply(database);
      } catch (RuntimeException e) {
        database.close();
        throw e;
      }
    } catch (StoreFault e) {
      throw new BadInputException(e.about(folder), e);
    }
  }

  static void requireSame(Sweep wanted, Sweep held, Path folder) {
    Optional<String> difference = wanted.difference(held);
    if (difference.isPresent()) {
      throw new BadInputException(
          folder
              + ": this store holds a sweep of "
              + difference.get()
              + " ("
              + held.name()
              + "), and is left as it is");
    }
  }

  /** The system frees the lock when its holder ends, however that happens. */
  private static FileChannel lock(Path folder) {
    try {
      FileChannel channel =
          FileChannel.open(
              folder.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      if (isFree(channel)) {
        return channel;
      }
      channel.close();
    } catch (IOException e) {
      throw new StoreFault("its lock cannot be taken (" + e.getMessage() + ")", e);
    }
    throw new BadInputException(
        folder
            + ": another run is adding to this store; wait for it, or give each shard a store of its own");
  }

  private static boolean isFree(FileChannel channel) throws IOException {
    try {
      return channel.tryLock() != null;
    } catch (OverlappingFileLockException heldInThisProgram) {
      return false;
    }
  }

  private static void release(Closeable lock) {
    try {
      lock.close();
    } catch (IOException e) {
      throw new StoreFault("its lock cannot be given up", e);
    }
  }

  /** Empty for a database that is still blank. */
  private static Optional<Sweep> stored(Database database, Path folder) {
    if (database.number("SELECT count(*) FROM sqlite_schema") == 0) {
      return Optional.empty();
    }
    if (database.number("PRAGMA application_id") != APPLICATION_ID) {
      throw new StoreFault(FILE + " is another program's database", null);
    }
    long version = database.number("PRAGMA user_version");
    if (version < FIRST_VERSION || version > FRONTIER_VERSION) {
      throw new BadInputException(
          folder
              + ": this release reads versions "
              + FIRST_VERSION
              + " to "
              + FRONTIER_VERSION
              + " of the store, not "
              + version);
    }
    List<Sweep.Board> boards =
        database.query(
            "SELECT name, design FROM board ORDER BY board",
            row -> new Sweep.Board(row.getString(1), row.getString(2)));
    List<Sweep> sweeps =
        database.query(
            "SELECT name, author, source, symmetry, counting, take_apart FROM sweep",
            row ->
                new Sweep(
                    row.getString(1),
                    row.getString(2),
                    row.getString(3),
                    boards,
                    new Sweep.Question(
                        Symmetry.valueOf(row.getString(4)), row.getBoolean(5), row.getBoolean(6))));
    if (sweeps.size() != 1 || boards.isEmpty()) {
      throw new StoreFault("it no longer says what was swept", null);
    }
    return Optional.of(sweeps.get(0));
  }

  private static void create(Database database, Sweep sweep) {
    // Slices are deleted once they are added up, and the file is to shrink with them.
    database.execute("PRAGMA auto_vacuum = FULL");
    database.atomically(
        () -> {
          database.execute("PRAGMA application_id = " + APPLICATION_ID);
          database.execute("PRAGMA user_version = " + FIRST_VERSION);
          for (String table :
              Templates.resource(Store.class, "schema.sql").strip().split(";", -1)) {
            if (!table.isEmpty()) {
              database.execute(table);
            }
          }
          Sweep.Question question = sweep.question();
          database.execute(
              "INSERT INTO sweep VALUES (?, ?, ?, ?, ?, ?)",
              sweep.name(),
              sweep.author(),
              sweep.source(),
              question.symmetry().name(),
              question.counting(),
              question.takeApart());
          for (int board = 0; board < sweep.boards().size(); board++) {
            Sweep.Board each = sweep.boards().get(board);
            database.execute(
                "INSERT INTO board VALUES (?, ?, ?)", board, each.name(), each.design());
          }
        });
  }

  public Sweep sweep() {
    return catalogue.sweep();
  }

  Catalogue catalogue() {
    return catalogue;
  }

  Ledger ledger() {
    return ledger;
  }

  @Override
  public void close() {
    try {
      database.close();
    } finally {
      release(lock);
    }
  }
}
