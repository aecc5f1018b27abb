package org.soleproof.backend.dimacs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.soleproof.backend.Backend;
import org.soleproof.backend.BackendUnavailableException;
import org.soleproof.backend.Run;
import org.soleproof.backend.Session;
import org.soleproof.backend.Stopped;
import org.soleproof.cnf.Dimacs;
import org.soleproof.cnf.Formula;
import org.soleproof.model.Answer;
import org.soleproof.model.Ints;
import org.soleproof.model.Model;
import org.soleproof.process.ChildProcess;
import org.soleproof.process.Scratch;
import org.soleproof.refutation.DratChecker;
import org.soleproof.refutation.ProofFile;
import org.soleproof.refutation.ProofFormat;
import org.soleproof.refutation.Refuter;

/**
 * Runs {@code COMMAND formula.cnf} once for each answer, and {@code COMMAND formula.cnf proof} for
 * a proof.
 */
public final class DimacsBackend implements Backend, Refuter {
  private static final String NAME = "dimacs";

  private final String command;

  /** The one that is registered, which only makes others. */
  public DimacsBackend() {
    this("");
  }

  private DimacsBackend(String command) {
    this.command = command;
  }

  @Override
  public String name() {
    return command.isEmpty() ? NAME : NAME + ":" + command;
  }

  @Override
  public Backend withArgument(String argument) {
    if (CommandWords.words(argument).isEmpty()) {
      throw new BackendUnavailableException(
          "the dimacs backend needs a command, as in dimacs:cadical");
    }
    return new DimacsBackend(argument.strip());
  }

  @Override
  public Fit fit(Model model) {
    return command.isEmpty() ? Fit.UNSUPPORTED : Fit.ON_REQUEST;
  }

  @Override
  public Session open(Model model, Run run) {
    List<Answer> blocked = new ArrayList<>();
    return new Session() {
      @Override
      public Optional<Answer> next() throws Stopped {
        return solve(model, blocked, Optional.empty(), run)
            .map(isTrue -> model.answer(isTrue::get));
      }

      @Override
      public void block(Answer answer) {
        blocked.add(answer);
      }
    };
  }

  @Override
  public boolean isExternal() {
    return true;
  }

  @Override
  public ProofFormat refute(Model model, List<Answer> blocked, ProofFile file, Run run)
      throws Stopped, IOException {
    if (solve(model, blocked, Optional.of(file), run).isPresent()) {
      throw Refuter.foundAnother();
    }
    if (DratChecker.impliedBy(Formula.clauses(model, blocked)).test(Ints.EMPTY)) {
      // A solver that meets the contradiction while it reads may not write the empty clause.
      Files.writeString(file.path(), "0\n");
      return ProofFormat.DRAT;
    }
    if (!Files.exists(file.path())) {
      throw new Stopped(name() + " wrote no proof to the file named after the formula");
    }
    return CommandWords.words(command).stream().anyMatch(word -> word.matches("--lrat(=(1|true))?"))
        ? ProofFormat.LRAT
        : ProofFormat.DRAT;
  }

  /** The true variables of a solution, or empty if the solver says that there is none. */
  private Optional<BitSet> solve(
      Model model, List<Answer> blocked, Optional<ProofFile> proof, Run run) throws Stopped {
    run.checkpoint();
    try (var scratch = Scratch.folder()) {
      Formula formula = Formula.clauses(model, blocked);
      Path input = scratch.path().resolve("formula.cnf");
      Path output = scratch.path().resolve("output");
      Path errors = scratch.path().resolve("errors");
      Dimacs.write(formula, input);
      List<String> words =
          new ArrayList<>(CommandWords.words(command.replace("{seed}", Long.toString(run.seed()))));
      words.add(input.toString());
      proof.ifPresent(file -> words.add(file.path().toAbsolutePath().toString()));
      var reply = new SolverReply(name(), output, errors);
      try (ChildProcess solver =
          start(
              new ProcessBuilder(words)
                  .redirectOutput(output.toFile())
                  .redirectError(errors.toFile()))) {
        boolean ended;
        do {
          ended = solver.awaitEnd();
          run.checkpoint();
          reply.requireWithinLimit();
          if (proof.isPresent()) {
            proof.get().requireWithinLimit(proof.get().path().toFile().length());
          }
        } while (!ended);
        return reply.read(solver.process().exitValue(), formula);
      }
    } catch (Formula.TooLargeException e) {
      throw new BackendUnavailableException(String.valueOf(e.getMessage()));
    } catch (IOException e) {
      throw new Stopped(
          "the temporary files for " + name() + " could not be used (" + e.getMessage() + ")");
    }
  }

  private static ChildProcess start(ProcessBuilder builder) throws IOException {
    ChildProcess solver;
    try {
      solver = ChildProcess.start(builder);
    } catch (IOException e) {
      throw new BackendUnavailableException(
          "the program '"
              + builder.command().get(0)
              + "' cannot be run ("
              + String.valueOf(e.getMessage()).replaceFirst(".*error[=:] ?\\d+,? ", "")
              + ")");
    }
    solver.process().getOutputStream().close();
    return solver;
  }
}
