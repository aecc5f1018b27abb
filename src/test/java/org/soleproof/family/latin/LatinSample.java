package org.soleproof.family.latin;

import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.campaign.Answer;
import org.soleproof.campaign.Edits;
import org.soleproof.campaign.Question;
import org.soleproof.campaign.Sample;
import org.soleproof.family.latin.grid.Diagonals;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.family.latin.symmetry.Motions;
import org.soleproof.model.Ints;
import org.soleproof.result.Symmetry;

/** A Latin puzzle from {@link RandomPuzzles#any}. */
public record LatinSample(Latin latin) implements Sample {
  private static final int MOST_SOLUTIONS = 48;

  public static Sample random(Random random) {
    return new LatinSample(new RandomPuzzles(random.nextLong()).any());
  }

  @Override
  public String text() {
    return RandomPuzzles.text(latin);
  }

  @Override
  public List<Question> questions() {
    List<int[]> all = LatinOracle.solutions(latin);
    List<Question> questions = new ArrayList<>();
    for (Symmetry symmetry : all.size() > MOST_SOLUTIONS ? new Symmetry[0] : Symmetry.values()) {
      Question plain = Question.count(symmetry, () -> bruteForce(all, symmetry, false));
      questions.add(plain);
      // A named backend lists the renamings, which are few only on small grids.
      if (latin.grid().size() <= 4) {
        questions.add(
            new Question(
                plain.name() + " --relabel",
                () -> bruteForce(all, symmetry, true),
                (design, backend) -> plain.product().apply(design.relabelled(), backend)));
      }
    }
    return questions;
  }

  private Answer bruteForce(List<int[]> all, Symmetry symmetry, boolean relabel) {
    return Answer.ofCounts(
        all.size() < 2
            ? all.size()
            : LatinOracle.classes(latin, all, Motions.keeping(latin, symmetry), relabel),
        all.size());
  }

  @Override
  public Map<String, String> variants(Random random) {
    Map<String, Latin> variants = new TreeMap<>();
    variants.put("clues shuffled", LatinEdits.withCluesShuffled(latin, random));
    variants.put("renamed", LatinEdits.renamed(latin, random));
    variants.put("squares reversed", LatinEdits.withSquaresReversed(latin));
    LatinEdits.moved(latin, false, 1 + random.nextInt(3))
        .ifPresent(turned -> variants.put("board turned", turned));
    Edits.permutation(4, random).stream()
        .flatMap(quarters -> LatinEdits.moved(latin, true, quarters).stream())
        .findFirst()
        .ifPresent(image -> variants.put("board mirrored", image));
    return variants.entrySet().stream()
        .collect(toMap(Map.Entry::getKey, variant -> RandomPuzzles.text(variant.getValue())));
  }

  @Override
  public Stream<Sample> smaller() {
    LatinGrid grid = latin.grid();
    Stream<Latin> plainer =
        Stream.of(
                new LatinGrid(
                    grid.size(), grid.symbols(), grid.regions(), Diagonals.NONE, grid.squares()),
                new LatinGrid(
                    grid.size(), grid.symbols(), Ints.EMPTY, grid.diagonals(), grid.squares()))
            .filter(other -> !other.equals(grid))
            .map(other -> new Latin(other, latin.givens(), latin.clues(), latin.place()));
    return Stream.of(
            IntStream.range(0, grid.squares() > 1 ? grid.squares() : 0).mapToObj(latin::square),
            Edits.withoutOne(latin.clues()).map(latin::withClues),
            plainer,
            latin.givenCells().stream().mapToObj(cell -> latin.withoutGivens(Ints.of(cell))))
        .flatMap(puzzles -> puzzles)
        .filter(RandomPuzzles::suitsItsGrid)
        .map(LatinSample::new);
  }
}
