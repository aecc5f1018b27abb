package org.soleproof.sweep.search;

import java.util.Optional;
import java.util.stream.IntStream;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.family.packing.PieceChoice;
import org.soleproof.result.Symmetry;

/** The shared searches for one board. It is safe to share between threads. */
public final class Engine {
  final Tray tray;
  final Likeness likeness;
  final Leaders leaders;
  final Moves moves;
  private final PieceChoice choice;
  private Optional<Frontiers> frontiers = Optional.empty();

  private Engine(PieceChoice choice, Tray tray, Symmetry symmetry) {
    this.choice = choice;
    this.tray = tray;
    likeness = new Likeness(choice.symmetries(symmetry), tray.kindOf.length);
    leaders = new Leaders(tray, likeness);
    moves =
        new Moves(
            tray, IntStream.range(0, tray.subsets.kinds()).map(tray.subsets::copies).toArray());
  }

  /** Empty if the board's size or rules are beyond these searches. There must be a set at least. */
  public static Optional<Engine> of(PieceChoice choice, Subsets subsets, Symmetry symmetry) {
    return Tray.of(choice, subsets).map(tray -> new Engine(choice, tray, symmetry));
  }

  /** Chooses the method and the size of its parts. Only the joint search can count in full. */
  public Plan plan(boolean counting, Run run) throws Stopped {
    return new Planner(this, run).plan(counting);
  }

  /** Whether the board has few enough frontiers for that method ever to be chosen. */
  public boolean isNarrow(Run run) throws Stopped {
    return new FrontierPlanner(this, run).isNarrow();
  }

  /**
   * For each set of the range, the solutions that lie in one slice of the joint search. The slices
   * add up to the full counts.
   */
  public long[] count(Range range, int slice, int slices, Screen screen, Run run) throws Stopped {
    long[] counts = new long[range.size()];
    var quota = new Quota(tray.subsets, range);
    Screen audited = audited(screen);
    Search search = newSearch(moves, run);
    search.thin(Math.min(1, tray.subsets.size() - 1), slices, slice);
    search.walk(
        quota,
        search.fullCredit(quota),
        Long.MAX_VALUE,
        laid -> {
          int[] solution = moves.placementsOf(laid);
          int[] set = tray.setOf(solution);
          long number = tray.subsets.numberOf(set);
          if (range.holds(number) && leaders.leads(solution, set) && audited.passes(solution)) {
            counts[(int) (number - range.first())]++;
          }
          return true;
        });
    return counts;
  }

  /** For each set of the range, its number of solutions, or 2 if it has more. */
  public long[] sort(Range range, Screen screen, Run run) throws Stopped {
    return new LiftingSearch(this, range, audited(screen), run).sort();
  }

  /** The same as {@link #sort}, for a board whose plan is {@link Plan.Method#FRONTIER}. */
  public long[] sortByFrontiers(Range range, Screen screen, Run run) throws Stopped {
    Remainders remainders = Remainders.of(tray.subsets, range, Long.MAX_VALUE, run).orElseThrow();
    return new FrontierSearch(
            this, frontiers(Integer.MAX_VALUE, run).orElseThrow(), remainders, audited(screen), run)
        .sort(range);
  }

  /** Empty if they are not known yet, and one level has more than so many rooms. */
  synchronized Optional<Frontiers> frontiers(int mostRooms, Run run) throws Stopped {
    if (frontiers.isEmpty()) {
      frontiers = Frontiers.of(tray, moves, mostRooms, run);
    }
    return frontiers;
  }

  /** Whether the set covers enough cells. */
  boolean admits(int[] set) {
    return choice.maxHoles().isEmpty() || choice.emptyCells(set) <= choice.maxHoles().getAsInt();
  }

  Search newSearch(Moves over, Run run) {
    return new Search(tray, leaders, over, run);
  }

  /** The rule checker is too slow for every solution, so it sees the 1st, 2nd, 4th and so on. */
  private Screen audited(Screen screen) {
    long[] seen = {0};
    return solution -> {
      if (choice.maxHoles().isPresent() && !admits(tray.setOf(solution))) {
        return false;
      }
      if (Long.bitCount(++seen[0]) == 1) {
        Optional<String> broken = choice.violation(solution);
        if (broken.isPresent()) {
          throw new IllegalStateException("a sweep's solution breaks a rule: " + broken.get());
        }
      }
      return screen.passes(solution);
    };
  }
}
