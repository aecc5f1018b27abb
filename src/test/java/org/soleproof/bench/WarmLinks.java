package org.soleproof.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.soleproof.Options;
import org.soleproof.Soleproof;
import org.soleproof.proof.Results;
import org.soleproof.result.BadInputException;

/**
 * Prints a line for each link of some files: its verdict, and the seconds that a warm JVM takes to
 * read and check it on one thread. Arguments: the time limit in seconds, then the files.
 */
public final class WarmLinks {
  private static final Duration WARMING = Duration.ofMillis(200);

  private WarmLinks() {}

  public static void main(String[] arguments) throws IOException {
    List<String> links = new ArrayList<>();
    for (String file : List.of(arguments).subList(1, arguments.length)) {
      links.addAll(Files.readAllLines(Path.of(file)));
    }
    links.forEach(link -> verdict(link, WARMING));
    for (String link : links) {
      long start = System.nanoTime();
      String verdict = verdict(link, Duration.ofSeconds(Long.parseLong(arguments[0])));
      System.out.printf(Locale.ROOT, "%s %.6f%n", verdict, (System.nanoTime() - start) / 1e9);
    }
  }

  private static String verdict(String link, Duration limit) {
    try {
      return Results.inWords(
          Soleproof.parse(link).check(Options.defaults().withThreads(1).withTimeout(limit)));
    } catch (BadInputException refused) {
      return "refused";
    }
  }
}
