package org.soleproof.family.configuration.encoding;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Function;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.Tally;
import org.soleproof.diagram.Automorphisms;
import org.soleproof.family.configuration.rules.Configuration;
import org.soleproof.proof.DirectSearch;
import org.soleproof.proof.Witness;
import org.soleproof.result.Symmetry;

/**
 * Lists and counts placements of up to 64 words with {@link PlacementWalker}, breaking the larger
 * symmetry where it can.
 */
public record PlacementSearch(
    Configuration design, Symmetry convention, Function<int[], Witness> decoder)
    implements DirectSearch {
  @Override
  public String name() {
    return "backtracking";
  }

  @Override
  public void list(Run run, Sink sink) throws Stopped {
    Symmetries symmetries = Symmetries.of(design, convention, run);
    // Where there is no solution, the words' symmetry shows so sooner.
    if (symmetries.wordsHaveMore() && upToWords(symmetries, run).walk(wordAt -> false)) {
      return;
    }
    BigInteger raw = symmetries.ofNodes().order();
    upToNodes(symmetries, run).walk(wordAt -> sink.accept(decoder.apply(wordAt), raw));
  }

  @Override
  public Optional<Tally> count(Run run) throws Stopped {
    Symmetries symmetries = Symmetries.of(design, convention, run);
    boolean byWords = symmetries.wordsHaveMore();
    BigInteger weight = (byWords ? symmetries.ofWords() : symmetries.ofNodes()).order();
    BigInteger classSize = symmetries.ofNodes().order();
    long leastEach = weight.divide(classSize).min(BigInteger.valueOf(Long.MAX_VALUE)).longValue();
    long[] found = {0};
    (byWords ? upToWords(symmetries, run) : upToNodes(symmetries, run))
        .walk(
            wordAt -> {
              found[0]++;
              // Progress that reached the largest long would stop a count that has no maximum.
              run.addCounted(leastEach);
              return true;
            });
    BigInteger raw = weight.multiply(BigInteger.valueOf(found[0]));
    return Optional.of(new Tally(raw.divide(classSize), raw));
  }

  private PlacementWalker upToNodes(Symmetries symmetries, Run run) {
    return new PlacementWalker(
        design,
        new Symmetries(symmetries.ofNodes(), Automorphisms.none(design.words().size())),
        run);
  }

  private PlacementWalker upToWords(Symmetries symmetries, Run run) {
    return new PlacementWalker(
        design,
        new Symmetries(Automorphisms.none(design.words().size()), symmetries.ofWords()),
        run);
  }
}
