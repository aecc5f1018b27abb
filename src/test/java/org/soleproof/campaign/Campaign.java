package org.soleproof.campaign;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import org.soleproof.Design;
import org.soleproof.Soleproof;
import org.soleproof.result.BadInputException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command behind {@code bin/campaign}. */
@Command(
    name = "campaign",
    showDefaultValues = true,
    sortOptions = false,
    description = {
      "Holds auto and a second backend to brute force on random small designs.",
      "Each failure is shrunk and printed as a design file, and makes the status 1."
    })
public final class Campaign implements Callable<Integer> {
  private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();
  private static final int PROGRESS_PERIOD = 50_000;

  /** After so many, a family is given up: one fault would otherwise fill the output. */
  private static final int MAX_FAILURES = 5;

  @Option(names = "--designs", description = "How many, shared equally among the families.")
  private long designs = 10_000;

  @Option(names = "--seed", description = "The first design's seed. The others count on from it.")
  private long seed = 1;

  @Option(names = "--family", split = ",", description = "Only these families.")
  private List<String> families = Families.names();

  @Option(names = "--threads", description = "How many designs are tested at once.")
  private int threads = Runtime.getRuntime().availableProcessors();

  @Option(names = "--backend", description = "The second backend.")
  private String backend = "sat4j";

  @Option(
      names = "--metamorphic",
      description = "Compare each design with its shuffled, turned, renamed and exported copies.")
  private boolean metamorphic;

  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  boolean help;

  @CommandLine.Spec private CommandLine.Model.CommandSpec spec;

  private final Function<String, Design> reader;
  private final Map<String, Tally> tallies = new ConcurrentHashMap<>();
  private final AtomicLong next = new AtomicLong();
  private final LongAdder unfinished = new LongAdder();

  /** The tests plant faults through the reader. */
  Campaign(Function<String, Design> reader) {
    this.reader = reader;
  }

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new Campaign(Soleproof::parse)).execute(arguments));
  }

  Map<String, Tally> tallies() {
    return new TreeMap<>(tallies);
  }

  @Override
  public Integer call() throws InterruptedException, ExecutionException {
    require(designs > 0 && threads > 0, "--designs and --threads must be 1 or more");
    require(Families.names().containsAll(families), "the families are " + Families.names());
    try {
      Question.options(backend);
    } catch (BadInputException e) {
      require(false, e.getMessage());
    }
    Check check = metamorphic ? new Metamorphic() : new Differential(reader, backend, unfinished);
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      for (Future<Object> worker :
          pool.invokeAll(Collections.nCopies(threads, Executors.callable(() -> work(check))))) {
        worker.get();
      }
    } finally {
      pool.shutdownNow();
    }
    print(Tally.HEADING);
    tallies().forEach((family, tally) -> print(tally.row(family)));
    if (!metamorphic) {
      print("\nDesigns on which " + backend + " ran out of time: " + unfinished);
    }
    return tallies.values().stream().anyMatch(tally -> tally.failures() > 0) ? 1 : 0;
  }

  private void work(Check check) {
    for (long i = next.getAndIncrement(); i < designs; i = next.getAndIncrement()) {
      if (i > 0 && i % PROGRESS_PERIOD == 0) {
        spec.commandLine().getErr().printf(Locale.ROOT, "%,d designs%n", i);
      }
      String family = families.get((int) (i % families.size()));
      Tally tally = tallies.computeIfAbsent(family, unused -> new Tally());
      if (tally.failures() < MAX_FAILURES) {
        long start = CLOCK.getCurrentThreadCpuTime();
        Trial.Result result = test(check, family, seed + i);
        tally.add(result, CLOCK.getCurrentThreadCpuTime() - start);
        result.failure().ifPresent(failure -> print(failure + "---"));
      }
    }
  }

  /** Asks one question, since a new design finds more than a further convention does. */
  private static Trial.Result test(Check check, String family, long seed) {
    try {
      Trial trial = Trial.draw(family, seed);
      return trial.run(check, trial.questions().get(0));
    } catch (RuntimeException e) {
      String account = Check.Fault.thrown("its generator or oracle", e).account();
      return new Trial.Result(0, Optional.of(Trial.comments(family, seed, account)));
    }
  }

  private void print(String text) {
    spec.commandLine().getOut().println(text);
  }

  private void require(boolean condition, String message) {
    if (!condition) {
      throw new CommandLine.ParameterException(spec.commandLine(), message);
    }
  }
}
