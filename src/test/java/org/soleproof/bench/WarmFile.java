package org.soleproof.bench;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Stream;
import org.soleproof.Options;
import org.soleproof.Soleproof;
import org.soleproof.result.Verdict;

/**
 * Prints the least time, in seconds, that a warm JVM takes to read and check all the puzzles of a
 * file on one thread; a line for each file. Arguments: the game of bare IDs, which must be unique,
 * or - for puzzles that need only have a solution; then the files.
 */
public final class WarmFile {
  private static final long NANOS_FOR_A_FILE = 700_000_000L;
  private static final int PASSES = 3;

  private WarmFile() {}

  public static void main(String[] arguments) throws IOException {
    double[] least = new double[arguments.length - 1];
    Arrays.fill(least, Double.MAX_VALUE);
    for (int pass = 0; pass < PASSES; pass++) {
      for (int i = 0; i < least.length; i++) {
        byte[] file = Files.readAllBytes(Path.of(arguments[i + 1]));
        long begun = System.nanoTime();
        while (System.nanoTime() - begun < NANOS_FOR_A_FILE) {
          least[i] = Math.min(least[i], secondsToCheck(file, arguments[0]));
        }
      }
    }
    Arrays.stream(least).forEach(seconds -> System.out.printf(Locale.ROOT, "%.6f%n", seconds));
  }

  private static double secondsToCheck(byte[] file, String game) {
    Options options = Options.defaults().withThreads(1);
    long start = System.nanoTime();
    try (Stream<Soleproof.Entry> entries =
        Soleproof.entries(new ByteArrayInputStream(file), "benchmark")) {
      if (!entries.allMatch(
          entry ->
              game.equals("-")
                  ? !entry.design().check(options).solutions().isEmpty()
                  : entry.designAs(game).check(options) instanceof Verdict.Unique)) {
        throw new IllegalStateException("a puzzle of the benchmark has another verdict");
      }
    }
    return (System.nanoTime() - start) / 1e9;
  }
}
