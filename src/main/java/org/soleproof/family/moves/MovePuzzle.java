package org.soleproof.family.moves;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.Tally;
import org.soleproof.document.Place;
import org.soleproof.family.Arguable;
import org.soleproof.family.Capability;
import org.soleproof.family.Drawable;
import org.soleproof.family.Encoding;
import org.soleproof.family.Playable;
import org.soleproof.family.Searchable;
import org.soleproof.family.StructuredPuzzle;
import org.soleproof.family.moves.group.GroupArgument;
import org.soleproof.family.moves.search.Farthest;
import org.soleproof.family.moves.search.Narrowing;
import org.soleproof.family.moves.search.ShortestPaths;
import org.soleproof.family.moves.search.StateGraph;
import org.soleproof.family.moves.search.StateSearch;
import org.soleproof.family.moves.search.StateSpace;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Numbers;
import org.soleproof.proof.DirectProver;
import org.soleproof.proof.DirectSearch;
import org.soleproof.proof.Goal;
import org.soleproof.proof.Outcome;
import org.soleproof.proof.Witness;
import org.soleproof.result.Evidence;
import org.soleproof.result.Symmetry;
import org.soleproof.stop.Cancelled;

/** A puzzle whose solutions are its shortest sequences of moves. It has no model. */
public abstract class MovePuzzle implements StructuredPuzzle, Searchable, Drawable, Playable {
  /** What is reported as the backend. */
  private static final String SEARCH = "breadth-first";

  /** Once the solutions are known, counting further states is not worth a long wait. */
  public static final int ENOUGH_STATES = 2_000_000;

  private final Place place;

  protected MovePuzzle(Place place) {
    this.place = place;
  }

  protected abstract NamedSpace newSpace();

  /** The same puzzle, from a state of its space. */
  protected abstract MovePuzzle startingAt(long[] state);

  /** The start, as a solution's grid would show it. */
  public abstract List<String> startRows();

  /** What decides without a search whether there is a solution, if anything does. */
  protected Optional<GroupArgument> argument() {
    return Optional.empty();
  }

  /** If the goal is the most of something, how much of it a solution ends with. */
  public OptionalInt score(Witness solution) {
    return OptionalInt.empty();
  }

  @Override
  public final <T extends Capability> Optional<T> as(Class<T> capability) {
    return capability == Arguable.class
        ? argument().map(capability::cast)
        : StructuredPuzzle.super.as(capability);
  }

  /** A puzzle from a start that is farthest from the goal, and how many such starts there are. */
  public record Hardest(MovePuzzle puzzle, int starts) {}

  /** The hardest of the starts that can be reached from this one, unless none has a solution. */
  public final Optional<Hardest> hardest(Run run) throws Stopped {
    StateSpace space = newSpace().states();
    if (!space.isFinite()) {
      throw place.error("the pieces can wander without end, so no start is the hardest");
    }
    return obstacle().isPresent()
        ? Optional.empty()
        : Farthest.in(space, run)
            .map(found -> new Hardest(startingAt(found.state()), found.count()));
  }

  @Override
  public String length(long moves) {
    return Numbers.counted(moves, "move");
  }

  /** The number of pieces, if the puzzle can be posed with any number. */
  public OptionalInt pieceCount() {
    return OptionalInt.empty();
  }

  /** A solution's length by the puzzle's other way to count moves, if it has one. */
  public OptionalLong fullCount(long moves) {
    return OptionalLong.empty();
  }

  @Override
  public final States states(Run run, int mostDrawn) {
    MoveSurvey survey = survey(run, ENOUGH_STATES);
    BigInteger solutions = survey.shortestSolutions();
    return new States(
        survey.statesInWords()
            + (solutions.compareTo(BigInteger.ONE) > 0
                ? " There are " + Numbers.grouped(solutions) + " shortest solutions."
                : ""),
        survey.complete() && survey.states() <= mostDrawn ? graph(run) : Optional.empty());
  }

  /** Draws all states, of which there must be few; empty if the run ends first. */
  private Optional<Drawing> graph(Run run) {
    StateSpace space = newSpace().states();
    var search = new StateSearch();
    try {
      search.explore(space, run, Integer.MAX_VALUE);
      return Optional.of(StateGraph.of(search, space));
    } catch (Stopped stopped) {
      return Optional.empty();
    }
  }

  /**
   * Searches for the shortest solutions, and counts the states on the way.
   *
   * @param enoughStates how many to count at least, once the solutions are known
   */
  public final MoveSurvey survey(Run run, int enoughStates) {
    return survey(new StateSearch(), run, enoughStates);
  }

  public final MoveSurvey survey(StateSearch search, Run run, int enoughStates) {
    NamedSpace named = newSpace();
    StateSpace space = named.states();
    int enough = space.isFinite() ? enoughStates : 0;
    Optional<String> refuted = obstacle();
    boolean solvable = false;
    boolean complete = false;
    int[] walked = {};
    Stopped stop = Stopped.outOfMemory();
    try {
      search.begin(space, run);
      search.proceed(run, enough, Narrowing.FEW_STATES);
      Optional<GroupArgument> argument =
          search.isSettled() || refuted.isPresent() ? Optional.empty() : argument();
      if (argument.isPresent()) {
        refuted = run.enforce(argument.get()::argue);
        solvable = refuted.isEmpty() && argument.get().decides();
      }
      complete =
          search.proceed(
              run,
              enough,
              refuted.isPresent() || Narrowing.pays(search, space) ? enough : Integer.MAX_VALUE);
      if (!search.isSettled() && refuted.isEmpty()) {
        walked = new int[] {search.states(), search.deadEnds()};
        Narrowing.settle(search, space, run);
      }
    } catch (Stopped | Cancelled | OutOfMemoryError e) {
      stop = Stopped.of(e);
    }
    Outcome outcome =
        search.isSettled()
            ? new DirectProver(new Shortest(named, search))
                .prove(Goal.DECIDE, run)
                .because("no sequence of moves reaches the goal")
            : refuted.isPresent()
                ? Outcome.argued(refuted.get())
                : Outcome.undecided(List.of(), stop, new Evidence.Searched(SEARCH));
    return new MoveSurvey(
        outcome.verdict(),
        outcome.shown(),
        search.isSettled() ? search.shortestSolutions() : BigInteger.ZERO,
        walked.length > 0 ? walked[0] : search.states(),
        walked.length > 0 ? walked[1] : search.deadEnds(),
        complete,
        solvable || !outcome.shown().isEmpty());
  }

  @Override
  public final Optional<DirectSearch> directSearch(Symmetry symmetry) {
    if (symmetry != Symmetry.NONE) {
      throw place.error("mirrored sequences of moves always count apart; leave out --symmetry");
    }
    return Optional.of(new Shortest(newSpace(), new StateSearch()));
  }

  @Override
  public final Symmetry defaultSymmetry() {
    return Symmetry.NONE;
  }

  @Override
  public final List<String> encodings() {
    return List.of();
  }

  @Override
  public final Encoding encode(String name, Symmetry symmetry) {
    throw place.error(
        "this puzzle is solved by a search over moves, and has no model for a backend");
  }

  @Override
  public Optional<String> obstacle() {
    return argument().flatMap(GroupArgument::parity);
  }

  /** Searches when it is first asked, unless that has been done. */
  private record Shortest(NamedSpace named, StateSearch search) implements DirectSearch {
    @Override
    public String name() {
      return SEARCH;
    }

    @Override
    public void list(Run run, Sink sink) throws Stopped {
      boolean searchedNow = settle(run);
      var ways = new ShortestPaths(search, named.states(), run);
      while (ways.hasNext()) {
        Iterator<long[]> states = Arrays.stream(ways.next()).mapToObj(search::state).iterator();
        if (!sink.accept(named.teller().apply(states), BigInteger.ONE)) {
          return;
        }
        // A survey that ran out of time while it counted states still has its solutions.
        if (searchedNow && ways.hasNext()) {
          run.checkpoint();
        }
      }
    }

    @Override
    public Optional<Tally> count(Run run) throws Stopped {
      settle(run);
      return Optional.of(new Tally(search.shortestSolutions(), search.shortestSolutions()));
    }

    private boolean settle(Run run) throws Stopped {
      if (search.isSettled()) {
        return false;
      }
      StateSpace space = named.states();
      search.begin(space, run);
      search.proceed(run, 0, Narrowing.FEW_STATES);
      if (!search.isSettled() && Narrowing.pays(search, space)) {
        Narrowing.settle(search, space, run);
      } else {
        search.proceed(run, 0, Integer.MAX_VALUE);
      }
      return true;
    }
  }
}
