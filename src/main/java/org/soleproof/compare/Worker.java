package org.soleproof.compare;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.soleproof.backend.Backend;
import org.soleproof.backend.BackendUnavailableException;
import org.soleproof.backend.Run;
import org.soleproof.backend.Session;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.WrongAnswer;
import org.soleproof.format.Source;
import org.soleproof.job.Instance;
import org.soleproof.job.Provers;
import org.soleproof.job.Settings;
import org.soleproof.model.Model;
import org.soleproof.process.Usage;
import org.soleproof.proof.Goal;
import org.soleproof.proof.Outcome;
import org.soleproof.proof.Prover;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Evidence;
import org.soleproof.stop.Cancelled;

/**
 * The process of one run. It reads its order from standard input, and ends when that is closed, so
 * that it never outlives the comparison.
 */
public final class Worker {
  private final double start = now();
  private double loaded = start;

  private Worker() {}

  static void send(ComparisonPlan.Trial trial, ComparisonPlan.Limits limits, DataOutputStream order)
      throws IOException {
    Source source = trial.task().source();
    byte[] bytes = source.bytes().get();
    order.writeInt(bytes.length);
    order.write(bytes);
    order.writeInt(source.entry());
    order.writeUTF(source.game().orElse(""));
    order.writeUTF(trial.contender().backend());
    order.writeUTF(trial.contender().encoding().orElse(""));
    order.writeBoolean(limits.counting());
    order.writeInt(limits.threads());
    order.writeInt(trial.seed());
    order.flush();
  }

  /** Reads what {@link #main} wrote. */
  static RunResult receive(DataInputStream reply) throws IOException {
    return new RunResult(
        RunResult.Status.valueOf(reply.readUTF()),
        reply.readUTF(),
        reply.readUTF(),
        reply.readDouble(),
        reply.readDouble(),
        reply.readDouble(),
        0);
  }

  /** Writes the outcome to the file named, as solvers may print to standard output. */
  public static void main(String[] arguments) throws IOException {
    var order = new DataInputStream(System.in);
    byte[] bytes = order.readNBytes(order.readInt());
    var source = new Source(() -> bytes, "", order.readInt(), optional(order));
    var design = new Instance(source.read("the puzzle"), "the puzzle", source);
    var contender = new ComparisonPlan.Contender(order.readUTF(), optional(order));
    Goal goal = order.readBoolean() ? Goal.count(Long.MAX_VALUE) : Goal.DECIDE;
    var run = new Run(order.readInt(), order.readInt(), Optional.empty());
    exitAtEndOf(order);
    RunResult outcome = new Worker().attempt(design, contender, goal, run);
    try (var reply = new DataOutputStream(Files.newOutputStream(Path.of(arguments[0])))) {
      reply.writeUTF(outcome.status().name());
      reply.writeUTF(outcome.answer());
      reply.writeUTF(outcome.detail().substring(0, Math.min(outcome.detail().length(), 500)));
      reply.writeDouble(outcome.encodeSeconds());
      reply.writeDouble(outcome.solveSeconds());
      reply.writeDouble(outcome.seconds());
    }
    System.exit(0);
  }

  private static Optional<String> optional(DataInputStream order) throws IOException {
    return Optional.of(order.readUTF()).filter(text -> !text.isEmpty());
  }

  private static void exitAtEndOf(InputStream order) {
    var watcher =
        new Thread(
            () -> {
              try {
                order.transferTo(OutputStream.nullOutputStream());
              } catch (IOException closed) {
                // That is the end too.
              }
              System.exit(1);
            },
            "soleproof-order");
    watcher.setDaemon(true);
    watcher.start();
  }

  private RunResult attempt(
      Instance design, ComparisonPlan.Contender contender, Goal goal, Run run) {
    try {
      Settings named = Settings.defaults().withBackend(contender.backend());
      Prover prover =
          Provers.of(
              design, contender.encoding().map(named::withEncoding).orElse(named), this::timed);
      loaded = now();
      Outcome outcome = prover.prove(goal, run).orThrow();
      RunAnswer answer =
          goal.deciding()
              ? RunAnswer.Decided.of(outcome.verdict())
              : RunAnswer.Counted.of(outcome.count());
      return solved(answer.text(), outcome.evidence());
    } catch (BadInputException | BackendUnavailableException e) {
      return RunResult.failed(RunResult.Status.UNSUPPORTED, String.valueOf(e.getMessage()), now());
    } catch (Stopped | Cancelled | OutOfMemoryError e) {
      return stopped(Stopped.of(e));
    } catch (WrongAnswer e) {
      return RunResult.failed(RunResult.Status.WRONG, String.valueOf(e.getMessage()), now());
    } catch (RuntimeException e) {
      return RunResult.failed(RunResult.Status.ERROR, e.toString(), now());
    }
  }

  private Backend timed(Backend backend) {
    return new Backend() {
      @Override
      public String name() {
        return backend.name();
      }

      @Override
      public Fit fit(Model model) {
        return backend.fit(model);
      }

      @Override
      public Session open(Model model, Run run) throws Stopped {
        Session session = backend.open(model, run);
        loaded = now();
        return session;
      }
    };
  }

  private RunResult solved(String answer, Evidence evidence) {
    double end = now();
    return new RunResult(
        RunResult.Status.SOLVED,
        answer,
        evidence.backend(),
        rounded(loaded - start),
        rounded(end - loaded),
        end,
        0);
  }

  private static RunResult stopped(Stopped stop) {
    return RunResult.failed(
        switch (stop.why()) {
          case WRONG_ANSWER -> RunResult.Status.WRONG;
          case MEMORY -> RunResult.Status.MEMORY;
          // The launcher keeps the time, so no limit is set in this process.
          case TIME, INTERRUPT, ENOUGH, GAVE_UP -> RunResult.Status.ERROR;
        },
        stop.reason(),
        now());
  }

  private static double now() {
    return Usage.of(ProcessHandle.current()).seconds();
  }

  private static double rounded(double seconds) {
    return Math.round(seconds * 1e3) / 1e3;
  }
}
