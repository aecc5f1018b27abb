package org.soleproof.backend.cover.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.soleproof.backend.Probe;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.model.Answer;

/**
 * Takes a population of branches down a search's tree together. At each level a random sample of
 * all their children goes on, and stands for the rest. That is as unbiased as a single descent,
 * which in a packing nearly always dies, or else misses the few branches that hold most solutions.
 */
public final class PopulationProber<B> {
  private static final int SMALLEST = 8;
  private static final int LARGEST = 2048;

  /** Each level adds to the error, by less if the population is larger. */
  private static final int LEVELS_PER_MEMBER = 4;

  /** The population doubles if one of so many descents outweighs all the others together. */
  private static final int BATCH = 8;

  private final CoverSearch<B> search;
  private final CoverSearch.Walker<B> walker;
  private final Run run;
  private int size = SMALLEST;
  private final double[] latest = new double[BATCH];
  private int filled;

  public PopulationProber(CoverSearch<B> search, Run run) {
    this.search = search;
    this.run = run;
    walker = search.newWalker();
  }

  /** One of the solutions that were reached, with the weight of them all. */
  public Probe probe(Random random) throws Stopped {
    var reached = new Reservoir(random);
    List<B> level = new ArrayList<>(search.roots());
    int depth = 0;
    for (; !level.isEmpty(); depth++) {
      if (level.size() > size) {
        reached.logScale += Math.log((double) level.size() / size);
        Collections.shuffle(level, random);
        level = level.subList(0, size);
      }
      List<B> children = new ArrayList<>();
      for (B branch : level) {
        run.checkpoint();
        Optional<List<B>> smaller = walker.split(branch);
        if (smaller.isPresent()) {
          children.addAll(smaller.get());
        } else {
          walker.walk(branch, reached);
        }
      }
      level = children;
    }
    adapt(reached.logTotal, depth);
    return new Probe(reached.chosen, reached.logTotal);
  }

  /** Only earlier descents decide the size, so that each one stays unbiased. */
  private void adapt(double logWeight, int depth) {
    latest[filled] = logWeight;
    filled = (filled + 1) % BATCH;
    double top = Arrays.stream(latest).max().orElseThrow();
    boolean lopsided =
        filled == 0
            && (Double.isInfinite(top)
                || Arrays.stream(latest).map(log -> Math.exp(log - top)).sum() < 2);
    size = Math.min(LARGEST, Math.max(lopsided ? 2 * size : size, depth / LEVELS_PER_MEMBER));
  }

  /** Keeps one answer, each with a chance in proportion to its weight. */
  private final class Reservoir extends SolutionSink {
    private final Random random;
    private double logScale;
    private double logTotal = Double.NEGATIVE_INFINITY;
    private Optional<Answer> chosen = Optional.empty();

    Reservoir(Random random) {
      this.random = random;
    }

    @Override
    public boolean wantsAnswers() {
      return true;
    }

    @Override
    void answer(Answer answer, long weight) {
      double log = logScale + Math.log((double) weight);
      logTotal = Math.max(log, logTotal) + Math.log1p(Math.exp(-Math.abs(log - logTotal)));
      if (random.nextDouble() < Math.exp(log - logTotal)) {
        chosen = Optional.of(answer);
      }
    }

    @Override
    void report(long solutions) throws Stopped {
      run.checkpoint();
    }
  }
}
