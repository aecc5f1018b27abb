package org.soleproof.family.latin.search;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.Tally;
import org.soleproof.family.latin.network.CellTerms;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.family.latin.solution.LatinSolution;
import org.soleproof.family.latin.symmetry.Interchanges;
import org.soleproof.family.latin.symmetry.SolutionEquivalence;
import org.soleproof.proof.DirectSearch;

/**
 * The search for a puzzle with symmetries or several squares. It finds the solutions that are in
 * {@link Interchanges order}, and derives the others from them.
 */
public final class LatinSearch implements DirectSearch {
  private final Latin latin;
  private final SolutionEquivalence equivalence;
  private final Interchanges order;
  private final boolean byTransversals;
  private final Optional<int[]> constructed;

  /**
   * Whether the interchanges leave solutions that count as one, which must then be remembered to be
   * told apart.
   */
  private final boolean merges;

  public LatinSearch(SolutionEquivalence equivalence) {
    this.equivalence = equivalence;
    latin = equivalence.latin();
    order = new Interchanges(latin, equivalence.relabel() && !equivalence.needsRenamings());
    byTransversals = MateSearch.suits(latin, order.lead());
    constructed = FieldSquares.of(latin, order.lead());
    merges = !equivalence.motions().isEmpty() || equivalence.needsRenamings();
  }

  /**
   * Whether it has more to offer than the model, which needs a variable for each pair of symbols
   * and must list its whole group of symmetries.
   */
  public static boolean suits(SolutionEquivalence equivalence) {
    if (!equivalence.latin().grid().isClassic()) {
      return false;
    }
    return equivalence.latin().grid().squares() > 1
        || !equivalence.motions().isEmpty()
        || equivalence.relabel()
        || !new Interchanges(equivalence.latin(), false).raw().equals(BigInteger.ONE);
  }

  @Override
  public String name() {
    return (constructed.isPresent() ? "fields+" : "")
        + (byTransversals ? "transversals" : "propagation");
  }

  @Override
  public Set<String> backends() {
    return Set.of(CellSearch.BACKEND);
  }

  @Override
  public void list(Run run, Sink sink) throws Stopped {
    Set<String> seen = new HashSet<>();
    BigInteger renamings = order.raw().divide(order.solutions());
    listOrdered(
        run,
        ordered -> {
          for (Iterator<int[]> images = order.images(ordered, Function.identity());
              images.hasNext(); ) {
            run.checkpoint();
            int[] image = images.next();
            if (!merges || seen.add(equivalence.key(image))) {
              BigInteger raw =
                  equivalence.needsRenamings() ? countRenamings(image, run) : renamings;
              if (!sink.accept(
                  new LatinSolution(latin, image),
                  raw.multiply(BigInteger.valueOf(equivalence.poses(image))))) {
                return false;
              }
            }
          }
          return true;
        });
  }

  @Override
  public Optional<Tally> count(Run run) throws Stopped {
    Set<String> seen = new HashSet<>();
    long[] ordered = {0};
    long each = order.solutions().min(BigInteger.valueOf(Long.MAX_VALUE)).longValue();
    listOrdered(
        run,
        solution -> {
          ordered[0]++;
          if (merges) {
            for (Iterator<int[]> images = order.images(solution, Function.identity());
                images.hasNext(); ) {
              run.checkpoint();
              run.addFound(seen.add(equivalence.key(images.next())) ? 1 : 0);
            }
          } else {
            run.addFound(each);
          }
          return true;
        });
    BigInteger found = BigInteger.valueOf(ordered[0]);
    return Optional.of(
        new Tally(
            merges ? BigInteger.valueOf(seen.size()) : found.multiply(order.solutions()),
            found.multiply(order.raw())));
  }

  /** Some solution, which depends on the seed. */
  public static Optional<int[]> sample(Latin latin, Run run) throws Stopped {
    List<int[]> found = new ArrayList<>();
    if (latin.grid().isClassic()) {
      var search = new LatinSearch(new SolutionEquivalence(latin, List.of(), false));
      search.listOrdered(
          run, ordered -> !found.add(search.order.randomImage(ordered, new Random(run.seed()))));
    } else {
      new CellSearch(latin, terms -> {}).list(run, symbols -> !found.add(symbols));
    }
    return found.stream().findFirst();
  }

  private void listOrdered(Run run, SolutionListener listener) throws Stopped {
    if (constructed.isPresent() && !listener.accept(constructed.get().clone())) {
      return;
    }
    SolutionListener others =
        constructed.isEmpty()
            ? listener
            : symbols -> Arrays.equals(symbols, constructed.get()) || listener.accept(symbols);
    if (byTransversals) {
      new MateSearch(latin, order, run, others).list();
    } else {
      new CellSearch(latin, order::order).list(run, others);
    }
  }

  /**
   * How many solutions are renamings of this one, itself included: those in which the same cells
   * are equal.
   */
  private BigInteger countRenamings(int[] solution, Run run) throws Stopped {
    long[] count = {0};
    new CellSearch(latin, terms -> keepEqualCells(solution, terms))
        .list(run, renamed -> ++count[0] > 0);
    return BigInteger.valueOf(count[0]);
  }

  private void keepEqualCells(int[] solution, CellTerms terms) {
    Map<List<Integer>, Integer> firsts = new HashMap<>();
    for (int cell = 0; cell < solution.length; cell++) {
      Integer first = firsts.putIfAbsent(List.of(cell / latin.grid().area(), solution[cell]), cell);
      if (first != null) {
        terms.same(first, cell);
      }
    }
  }
}
