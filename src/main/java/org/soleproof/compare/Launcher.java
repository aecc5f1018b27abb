package org.soleproof.compare;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.soleproof.backend.Stopped;
import org.soleproof.process.ChildProcess;
import org.soleproof.process.Scratch;
import org.soleproof.process.Usage;

/** Runs one trial in a fresh JVM, and ends it at its limits. */
final class Launcher {
  /**
   * A solver that only waits uses no processor time, so it gets this many times its limit on the
   * clock, and a minute.
   */
  private static final int WALL_FACTOR = 20;

  private static final int WALL_GRACE_SECONDS = 60;
  private static final int HEAP_PERCENT = 75;

  private Launcher() {}

  static RunResult run(ComparisonPlan.Trial trial, ComparisonPlan.Limits limits)
      throws IOException, Stopped {
    Optional<String> missing =
        trial.contender().encoding().filter(name -> !trial.task().encodings().contains(name));
    if (missing.isPresent()) {
      return RunResult.failed(
          RunResult.Status.UNSUPPORTED, "the puzzle has no encoding '" + missing.get() + "'", 0);
    }
    long start = System.nanoTime();
    try (var scratch = Scratch.folder()) {
      Path reply = scratch.path().resolve("reply");
      var builder =
          new ProcessBuilder(command(limits, scratch.path(), reply))
              .redirectErrorStream(true)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD);
      try (var worker = ChildProcess.start(builder)) {
        try {
          Worker.send(trial, limits, new DataOutputStream(worker.process().getOutputStream()));
        } catch (IOException endedEarly) {
          // Its exit status will say so.
        }
        return await(worker, limits, reply)
            .after(Math.round((System.nanoTime() - start) / 1e6) / 1e3);
      }
    }
  }

  /** Its temporary files go where they are deleted even if it is killed. */
  private static List<String> command(ComparisonPlan.Limits limits, Path scratch, Path reply) {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + (long) limits.mebibytes() * HEAP_PERCENT / 100 + "m",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-XX:ErrorFile=" + scratch.resolve("crash"),
                "-Djava.io.tmpdir=" + scratch));
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(option -> option.startsWith("-XX:SharedArchiveFile="))
        .forEach(command::add);
    command.addAll(
        List.of(
            "-cp",
            System.getProperty("java.class.path"),
            Worker.class.getName(),
            reply.toString()));
    return command;
  }

  private static RunResult await(ChildProcess worker, ComparisonPlan.Limits limits, Path reply)
      throws IOException, Stopped {
    // Waits are counted, not read from the clock, so that a machine that sleeps fails no run.
    double waitsLeft =
        (WALL_FACTOR * limits.seconds() + WALL_GRACE_SECONDS)
            * 1000
            / ChildProcess.PATIENCE.toMillis();
    var usage = new Usage(0, 0);
    while (!worker.awaitEnd() && !Thread.currentThread().isInterrupted()) {
      usage = Usage.of(worker.family());
      if (usage.seconds() > limits.seconds() || --waitsLeft < 0) {
        return timeout(usage.seconds());
      }
      if (usage.bytes() >> 20 > limits.mebibytes()) {
        return RunResult.failed(
            RunResult.Status.MEMORY, Stopped.outOfMemory().reason(), usage.seconds());
      }
    }
    if (!Thread.currentThread().isInterrupted() && worker.process().exitValue() != 0) {
      // Ctrl-C reaches the worker too, perhaps first; that must not go down as its crash.
      LockSupport.parkNanos(4 * ChildProcess.PATIENCE.toNanos());
    }
    if (Thread.currentThread().isInterrupted()) {
      throw Stopped.interrupted();
    }
    if (worker.process().exitValue() != 0) {
      return RunResult.failed(
          RunResult.Status.ERROR,
          "the process ended with status " + worker.process().exitValue(),
          usage.seconds());
    }
    try (var input = new DataInputStream(Files.newInputStream(reply))) {
      RunResult outcome = Worker.receive(input);
      return outcome.status() == RunResult.Status.SOLVED && outcome.seconds() > limits.seconds()
          ? outcome.judged(RunResult.Status.TIMEOUT, outcome.detail())
          : outcome;
    }
  }

  private static RunResult timeout(double seconds) {
    return RunResult.failed(RunResult.Status.TIMEOUT, "the time limit was reached", seconds);
  }
}
