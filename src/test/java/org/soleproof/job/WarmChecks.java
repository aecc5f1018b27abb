package org.soleproof.job;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.soleproof.Options;
import org.soleproof.Soleproof;
import org.soleproof.result.Verdict;

/** Prints each file's verdict, and the seconds that reading and checking it took on one thread. */
public final class WarmChecks {
  private WarmChecks() {}

  /**
   * The arguments are the limits in milliseconds for a first pass and for the timed one, and files.
   */
  public static void main(String[] arguments) throws IOException {
    List<String> files = List.of(arguments).subList(2, arguments.length);
    for (String file : files) {
      verdict(file, arguments[0]);
    }
    for (String file : files) {
      long start = System.nanoTime();
      String verdict = verdict(file, arguments[1]);
      System.out.println(file + " " + verdict + " " + (System.nanoTime() - start) / 1e9);
    }
  }

  private static String verdict(String file, String millis) throws IOException {
    Options options =
        Options.defaults().withThreads(1).withTimeout(Duration.ofMillis(Long.parseLong(millis)));
    Verdict verdict = Soleproof.parse(Files.readString(Path.of(file))).check(options);
    return verdict.getClass().getSimpleName().toLowerCase(Locale.ROOT);
  }
}
