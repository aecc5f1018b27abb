package org.soleproof.game.command;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.BackendUnavailableException;
import org.soleproof.backend.Backends;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.cli.Argument;
import org.soleproof.cli.ExitStatus;
import org.soleproof.cli.SearchCommand;
import org.soleproof.document.FileFaults;
import org.soleproof.document.WholeFiles;
import org.soleproof.game.Analysis;
import org.soleproof.game.Replay;
import org.soleproof.game.TwoPlayerGame;
import org.soleproof.game.Winner;
import org.soleproof.job.Instance;
import org.soleproof.result.BadInputException;
import org.soleproof.stop.Deadline;
import org.soleproof.view.Prose;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "game", description = "Who wins a design's game, and with which openings?")
public final class GameCommand extends SearchCommand {
  @Option(
      names = "--backend",
      paramLabel = "NAME",
      description =
          "auto (default) searches; lcg, sat4j, choco, cpsat or a plug-in solves a word game as a formula.")
  String backend = Backends.AUTO;

  @Option(
      names = "--strategy",
      paramLabel = "FILE",
      description =
          "Also write the winner's strategy, or for a draw both players', to this new file.")
  @Nullable String strategy;

  @Option(
      names = "--replay",
      paramLabel = "FILE",
      description =
          "Solve nothing, but replay this strategy against every reply. Exit status 1 if it fails.")
  @Nullable String replay;

  @Option(names = "--play", description = "Play against the strategy, typing each move.")
  boolean play;

  @Option(
      names = "--side",
      paramLabel = "PLAYER",
      description = "With --play, your side: first or second. Default: the one that does not win.")
  @Nullable String side;

  private boolean anyAnswered;

  @Override
  public Optional<Object> undecidedFields(Optional<Instance> design, Stopped stopped) {
    return Optional.of(GameView.undecided(stopped.reason(), backend));
  }

  @Override
  public void prepare() {
    limits.settings().withBackend(backend);
    require(
        Stream.of(strategy != null, replay != null, play).filter(given -> given).count() < 2,
        "choose one of --strategy, --replay and --play");
    require(
        backend.equalsIgnoreCase(Backends.AUTO) || (replay == null && !play),
        "--replay and --play use no backend");
    require(!play || !json, "--play is for a person, and has no --json");
    require(
        !play || !puzzles.contains("-"),
        "--play reads your moves from standard input, so the design must be a file");
    require(side == null || play, "--side goes with --play");
    require(
        side == null || side.equalsIgnoreCase("first") || side.equalsIgnoreCase("second"),
        "--side must be first or second");
    if (strategy != null) {
      FileFaults.requireCreatable(Argument.path(strategy));
    }
  }

  private static void require(boolean condition, String message) {
    if (!condition) {
      throw new BadInputException(message);
    }
  }

  @Override
  public ExitStatus answer(Instance design) throws Stopped {
    TwoPlayerGame game =
        design.as(TwoPlayerGame.class).orElseThrow(() -> design.refusal(TwoPlayerGame.MISSING));
    require(
        strategy == null || !anyAnswered,
        design.name() + ": --strategy writes one file, and that is for the first design");
    try {
      if (play) {
        // Each move has the whole limit, since the person takes time to think.
        return Deadline.fresh(Optional.empty())
            .around(
                () -> {
                  new GameDialogue(game, terminal(), limits)
                      .play(
                          Optional.ofNullable(side)
                              .map(name -> Winner.valueOf(name.toUpperCase(Locale.ROOT))));
                  return ExitStatus.ANSWERED;
                });
      }
      return replay == null ? solve(design, game) : replay(design, game, replay);
    } catch (BackendUnavailableException e) {
      throw design.refusal(e.reason());
    }
  }

  private ExitStatus solve(Instance design, TwoPlayerGame game) throws Stopped {
    Run run = limits.newRun();
    Analysis analysis = run.enforce(() -> Analysis.of(game, backend, run));
    output().tell(design, new GameView(analysis));
    anyAnswered = true;
    ExitStatus status = analysis.complete() ? ExitStatus.ANSWERED : ExitStatus.UNDECIDED;
    return strategy == null ? status : status.or(writeStrategy(analysis, strategy, run));
  }

  private ExitStatus writeStrategy(Analysis analysis, String file, Run run) {
    try {
      WholeFiles.create(Argument.path(file), analysis.strategy(run));
    } catch (Stopped stopped) {
      output().complain(file + ": no strategy is written, because " + stopped.reason());
      return ExitStatus.UNDECIDED;
    } catch (BadInputException e) {
      output().complain(String.valueOf(e.getMessage()));
      return ExitStatus.BAD_INPUT;
    }
    if (!json) {
      output().print(Prose.line("The strategy holds against every reply, and is in " + file + "."));
    }
    return ExitStatus.ANSWERED;
  }

  private ExitStatus replay(Instance design, TwoPlayerGame game, String file) throws Stopped {
    Replay played = Replay.of(game, Argument.path(file), file, limits.newRun());
    output().tell(design, new ReplayView(played));
    return played.flaw().isEmpty() ? ExitStatus.ANSWERED : ExitStatus.NOT_UNIQUE;
  }

  @Override
  public Set<String> idleOptions() {
    return Set.of("--as");
  }
}
