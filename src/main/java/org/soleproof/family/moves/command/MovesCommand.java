package org.soleproof.family.moves.command;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.cli.ExitStatus;
import org.soleproof.cli.SearchCommand;
import org.soleproof.family.moves.MovePuzzle;
import org.soleproof.family.moves.MoveSeries;
import org.soleproof.family.moves.lights.LightsPuzzle;
import org.soleproof.family.moves.sequential.SequentialPuzzle;
import org.soleproof.family.moves.sliding.SlidingPuzzle;
import org.soleproof.job.Instance;
import org.soleproof.result.BadInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "moves",
    description = "The shortest solution of a puzzle of moves. Is it the only one?")
public final class MovesCommand extends SearchCommand {
  enum Unit {
    PIECE,
    STEP
  }

  @Option(
      names = "--pieces",
      paramLabel = "N[-M]",
      description = "Sequential: another number of pieces, or a range, to see how the count grows.")
  @Nullable String pieces;

  @Option(
      names = "--count-by",
      paramLabel = "UNIT",
      description = "Sliding: a move is any way that one piece goes (piece), or one cell (step).")
  @Nullable Unit unit;

  @Option(
      names = "--all-states",
      description = "Count every state, even if the solutions were known millions of states ago.")
  boolean allStates;

  @Option(
      names = "--hardest",
      description =
          "Begin at the state, of those that can be reached, that is farthest from the goal.")
  boolean hardest;

  private List<Integer> pieceCounts = List.of();

  @Override
  public Optional<Object> undecidedFields(Optional<Instance> design, Stopped stopped) {
    return Optional.of(MovesView.undecided(stopped.reason()));
  }

  @Override
  public void prepare() {
    if (pieces != null) {
      Matcher range =
          Pattern.compile("(\\d{1,9})(?:(?:-|\\.\\.)(\\d{1,9}))?").matcher(pieces.strip());
      int first = range.matches() ? Integer.parseInt(range.group(1)) : 0;
      int last = first == 0 || range.group(2) == null ? first : Integer.parseInt(range.group(2));
      if (first < 1 || first > last || last > SequentialPuzzle.MOST_PIECES) {
        throw new BadInputException(
            "--pieces takes a number from 1 to "
                + SequentialPuzzle.MOST_PIECES
                + " or a range such as 1-8, not '"
                + pieces
                + "'");
      }
      if (hardest && first < last) {
        throw new BadInputException("--hardest takes one number of --pieces, not a range");
      }
      pieceCounts = IntStream.rangeClosed(first, last).boxed().toList();
    }
  }

  @Override
  public ExitStatus answer(Instance design) throws Stopped {
    Run run = limits.newRun();
    Optional<LightsPuzzle> lights = design.as(LightsPuzzle.class);
    if (lights.isPresent() && unit == null && pieces == null && !hardest) {
      output().tell(design, new PressesView(lights.get().fewestPresses(run)));
      return ExitStatus.ANSWERED;
    }
    List<MovePuzzle> puzzles = variants(design);
    Optional<MovePuzzle.Hardest> found = hardest ? puzzles.get(0).hardest(run) : Optional.empty();
    MoveSeries series =
        MoveSeries.of(found.map(own -> List.of(own.puzzle())).orElse(puzzles), allStates, run);
    output()
        .tell(
            design,
            new MovesView(
                series,
                pieceCounts.size() > 1,
                found.stream().mapToInt(MovePuzzle.Hardest::starts).findFirst()));
    return series.stopped() ? ExitStatus.UNDECIDED : ExitStatus.ANSWERED;
  }

  private List<MovePuzzle> variants(Instance design) {
    MovePuzzle puzzle =
        design.require(
            MovePuzzle.class,
            design.as(LightsPuzzle.class).isPresent()
                ? "--hardest, --pieces and --count-by are not for lights"
                : "moves is for sequential and sliding puzzles, mazes and their like (for burrs, use check --take-apart)");
    if (unit != null) {
      puzzle =
          design
              .require(SlidingPuzzle.class, "--count-by is for sliding puzzles")
              .counted(unit == Unit.STEP);
    }
    return pieceCounts.isEmpty()
        ? List.of(puzzle)
        : pieceCounts.stream()
            .<MovePuzzle>map(
                design.require(SequentialPuzzle.class, "--pieces is for sequential puzzles")
                    ::withPieces)
            .toList();
  }

  @Override
  public Set<String> idleOptions() {
    return Set.of("--as", "--threads", "--seed");
  }
}
