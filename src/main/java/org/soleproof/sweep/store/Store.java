package org.soleproof.sweep.store;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.soleproof.document.LockedFile;
import org.soleproof.document.Place;
import org.soleproof.result.BadInputException;
import org.soleproof.sweep.Catalogue;
import org.soleproof.sweep.StoreFault;
import org.soleproof.sweep.Sweep;

/**
 * A folder with the results of one sweep. Any number of programs may read it, and one may add to
 * it. It is checked against itself whenever it is opened.
 */
public final class Store implements AutoCloseable {
  private static final String FILE = "sweep.sqlite";
  private static final String LOCK = "sweep.lock";

  private final String name;
  private final Database database;
  private final Catalogue catalogue;
  private final ResultTables tables;
  private final Closeable lock;

  private Store(String name, Database database, Catalogue catalogue, Closeable lock) {
    this.name = name;
    this.database = database;
    this.catalogue = catalogue;
    this.tables = new ResultTables(database, catalogue);
    this.lock = lock;
  }

  /** A store that lasts as long as this object. */
  public static Store inMemory(Sweep sweep) {
    var database = Database.inMemory();
    SweepRows.create(database, sweep);
    return new Store("memory", database, new Catalogue(sweep), () -> {});
  }

  /**
   * Opens a store that exists, to query it.
   *
   * @throws BadInputException if there is none, or it is damaged
   */
  public static Store read(Path folder) {
    if (!Files.isRegularFile(folder.resolve(FILE))) {
      throw noStore(folder);
    }
    return opened(folder, database -> audited(database, folder).orElseThrow(() -> noStore(folder)));
  }

  private static BadInputException noStore(Path folder) {
    return Place.of(folder)
        .error("there is no store here; name the folder that was given to --store");
  }

  /**
   * Opens or makes the store of a sweep, to add to it.
   *
   * @throws BadInputException if it holds another sweep, is damaged or is in use; it is then left
   *     as it is
   */
  public static Store claim(Path folder, Sweep sweep) {
    try {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
    } catch (IOException e) {
      throw Place.of(folder)
          .error(
              Files.exists(folder)
                  ? "this is a file, but a store is a folder"
                  : "the store's folder cannot be made",
              e);
    }
    return opened(
        folder,
        database -> {
          // The look comes first, so that a folder that is refused gets no lock file.
          boolean found = holds(database, folder, sweep);
          LockedFile lock = lock(folder);
          try {
            // Another run may have made the store in between.
            if (!found && !holds(database, folder, sweep)) {
              SweepRows.create(database, sweep);
            }
            return new Store(folder.toString(), database, new Catalogue(sweep), lock);
          } catch (RuntimeException e) {
            release(lock);
            throw e;
          }
        });
  }

  private static boolean holds(Database database, Path folder, Sweep sweep) {
    Optional<Store> held = audited(database, folder);
    held.ifPresent(store -> store.requireSame(sweep));
    return held.isPresent();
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
      throw e.refusal(folder);
    }
  }

  /** Empty for a database that is still blank. */
  private static Optional<Store> audited(Database database, Path folder) {
    return database.consistently(
        () -> {
          if (!Schema.isIn(database)) {
            return Optional.empty();
          }
          new Checksums(database).verify();
          var store =
              new Store(
                  folder.toString(),
                  database,
                  Catalogue.ofStored(SweepRows.read(database)),
                  () -> {});
          IntegrityCheck.check(database, store.catalogue, store.tables);
          return Optional.of(store);
        });
  }

  void requireSame(Sweep wanted) {
    Optional<String> difference = wanted.difference(sweep());
    if (difference.isPresent()) {
      throw Place.of(name)
          .error(
              "this store holds a sweep of "
                  + difference.get()
                  + " ("
                  + sweep().name()
                  + ")"
                  + (isSummed() ? "" : " or is damaged")
                  + ", and is left as it is");
    }
  }

  /** Whether it was made with checksums, so that what it says was swept is beyond doubt. */
  public boolean isSummed() {
    return tables.checksums().has(Schema.StoredTable.SWEEP);
  }

  private static LockedFile lock(Path folder) {
    try {
      return LockedFile.tryOpen(folder, LOCK)
          .orElseThrow(
              () ->
                  Place.of(folder)
                      .error(
                          "another run is adding to this store; wait for it, or give each shard a"
                              + " store of its own"));
    } catch (IOException e) {
      throw new StoreFault("its lock cannot be taken (" + e.getMessage() + ")", e);
    }
  }

  private static void release(Closeable lock) {
    try {
      lock.close();
    } catch (IOException e) {
      throw new StoreFault("its lock cannot be given up", e);
    }
  }

  public Sweep sweep() {
    return catalogue.sweep();
  }

  /** Its folder, for messages. */
  public String name() {
    return name;
  }

  public Catalogue catalogue() {
    return catalogue;
  }

  public ResultTables tables() {
    return tables;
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
