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
import org.soleproof.backend.Backends;
import org.soleproof.backend.Run;
import org.soleproof.backend.Session;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.WrongAnswer;
import org.soleproof.family.Provers;
import org.soleproof.family.Puzzle;
import org.soleproof.family.Source;
import org.soleproof.model.Model;
import org.soleproof.process.Usage;
import org.soleproof.proof.ModelProver;
import org.soleproof.proof.Prover;
import org.soleproof.proof.Results;
import org.soleproof.proof.Rules;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Count;
import org.soleproof.result.Evidence;
import org.soleproof.result.Verdict;
import org.soleproof.stop.Cancelled;
import org.soleproof.stop.Cause;

/**
 * The process of one run. It reads its order from standard input, and ends when that is closed, so
 * that it never outlives the comparison.
 */
public final class Worker {
  private final double start = now();
  private double loaded = start;

  private Worker() {}

  static void send(Plan.Trial trial, Plan.Limits limits, DataOutputStream order)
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
  static Outcome receive(DataInputStream reply) throws IOException {
    return new Outcome(
        Outcome.Status.valueOf(reply.readUTF()),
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
    Puzzle puzzle =
        new Source(() -> bytes, "", order.readInt(), optional(order)).read("the puzzle").puzzle();
    var contender = new Plan.Contender(order.readUTF(), optional(order));
    boolean counting = order.readBoolean();
    var run = new Run(order.readInt(), order.readInt(), Optional.empty());
    exitAtEndOf(order);
    Outcome outcome = new Worker().attempt(puzzle, contender, counting, run);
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

  private Outcome attempt(Puzzle puzzle, Plan.Contender contender, boolean counting, Run run) {
    try {
      var rules = new Rules(puzzle::violation, puzzle.obstacle());
      if (rules.obstacle().isPresent() && contender.backend().equals(Backends.AUTO)) {
        var argued = new Evidence.Argued();
        return solved(
            counting
                ? Results.inWords(new Count.None("", argued))
                : Results.inWords(new Verdict.None("", argued)),
            argued);
      }
      Prover prover =
          Provers.choose(
              puzzle, contender.backend(), contender.encoding(), puzzle.defaultSymmetry(), rules);
      loaded = now();
      if (prover instanceof ModelProver plain) {
        prover = new ModelProver(plain.subject(), timed(plain.backend()));
      }
      if (counting) {
        Count count = prover.count(run, Long.MAX_VALUE, Optional.empty());
        return count instanceof Count.Unknown unknown
            ? stopped(run, unknown.reason())
            : solved(Results.inWords(count), count.evidence());
      }
      Verdict verdict = prover.check(run);
      return verdict instanceof Verdict.Unknown unknown
          ? stopped(run, unknown.reason())
          : solved(Results.inWords(verdict), verdict.evidence());
    } catch (BadInputException | BackendUnavailableException e) {
      return Outcome.failed(Outcome.Status.UNSUPPORTED, String.valueOf(e.getMessage()), now());
    } catch (Cancelled | OutOfMemoryError e) {
      return stopped(run, run.endedBy(e).reason());
    } catch (WrongAnswer e) {
      return Outcome.failed(Outcome.Status.WRONG, String.valueOf(e.getMessage()), now());
    } catch (RuntimeException e) {
      return Outcome.failed(Outcome.Status.ERROR, e.toString(), now());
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

  private Outcome solved(String answer, Evidence evidence) {
    double end = now();
    return new Outcome(
        Outcome.Status.SOLVED,
        answer,
        evidence.backend(),
        rounded(loaded - start),
        rounded(end - loaded),
        end,
        0);
  }

  private static Outcome stopped(Run run, String reason) {
    return Outcome.failed(
        switch (run.ending().orElse(Cause.GAVE_UP)) {
          case WRONG_ANSWER -> Outcome.Status.WRONG;
          case MEMORY -> Outcome.Status.MEMORY;
          // The launcher keeps the time, so no limit is set in this process.
          case TIME, INTERRUPT, ENOUGH, GAVE_UP -> Outcome.Status.ERROR;
        },
        reason,
        now());
  }

  private static double now() {
    return Usage.of(ProcessHandle.current()).seconds();
  }

  private static double rounded(double seconds) {
    return Math.round(seconds * 1e3) / 1e3;
  }
}
