package org.soleproof.family.packing;

import static java.util.stream.Collectors.toSet;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.soleproof.Design;
import org.soleproof.Options;
import org.soleproof.campaign.Answer;
import org.soleproof.campaign.Question;
import org.soleproof.campaign.Sample;
import org.soleproof.family.moves.TakeApartOracle;
import org.soleproof.family.packing.PackingOracle.Cut;
import org.soleproof.geometry.Point;
import org.soleproof.result.Separability;
import org.soleproof.result.Symmetry;

/** A packing of cubes or prisms, asked which of its assemblies come apart. */
public record TakeApartSample(Sketch sketch) implements Sample {
  private static final int MOST_ASSEMBLIES = 48;

  /** The cells of a piece are scattered, so that pieces catch in each other in many ways. */
  public static Sample random(Random random) {
    boolean prisms = random.nextInt(4) == 0;
    Map<List<Integer>, Character> board =
        RandomSketches.box(prisms ? 4 : 3, 3, 2 + random.nextInt(2));
    int count = 2 + random.nextInt(3);
    double density = 0.45 + 0.5 * random.nextDouble();
    Map<Integer, Map<List<Integer>, Character>> cuts = new TreeMap<>();
    char spare = random.nextBoolean() ? '?' : '.';
    for (var cell : board.entrySet()) {
      if (cuts.isEmpty() || random.nextDouble() < density) {
        cuts.computeIfAbsent(random.nextInt(count), unused -> new LinkedHashMap<>())
            .put(cell.getKey(), '#');
      } else {
        cell.setValue(spare);
      }
    }
    board.values().removeIf(mark -> mark == '.');
    List<Sketch.Part> pieces =
        cuts.values().stream()
            .map(cells -> new Sketch.Part(cells, 1, 1, random.nextBoolean()))
            .toList();
    return new TakeApartSample(
        new Sketch(
            Space.of(prisms ? "prism" : "cube"),
            board,
            pieces,
            Set.of(),
            random.nextBoolean() ? Map.of("holes", "any") : Map.of()));
  }

  @Override
  public String text() {
    return sketch.yaml();
  }

  @Override
  public List<Question> questions() {
    return PackingOracle.solve(sketch, MOST_ASSEMBLIES).stream()
        .flatMap(
            oracle ->
                Stream.of(Symmetry.values())
                    .map(
                        symmetry ->
                            new Question(
                                "count --take-apart" + Question.flag(symmetry),
                                () -> bruteForce(oracle, symmetry),
                                (design, backend) ->
                                    ask(design, Question.options(backend).withSymmetry(symmetry)))))
        .toList();
  }

  private static Answer ask(Design design, Options options) {
    Separability found = design.takeApart(options);
    return answer(
        Answer.of(found.separable()), Answer.of(found.assemblies()), found.level().orElse(0));
  }

  private static Answer answer(Answer separable, Answer assemblies, int level) {
    return separable.with("level " + level).with("assemblies " + assemblies);
  }

  private Answer bruteForce(PackingOracle oracle, Symmetry symmetry) {
    TakeApartOracle slides = TakeApartOracle.on(sketch.space().name().equals("prism"));
    Set<Set<Cut>> orbits = oracle.orbits(symmetry);
    int separable = 0;
    int raw = 0;
    int level = 0;
    for (Set<Cut> orbit : orbits) {
      TakeApartOracle.Outcome outcome =
          slides.of(
              orbit.iterator().next().pieces().stream()
                  .map(
                      piece ->
                          oracle
                              .cellsOf(piece)
                              .map(cell -> new Point(cell.get(0), cell.get(1), cell.get(2)))
                              .collect(toSet()))
                  .toList());
      if (outcome.comesApart()) {
        separable++;
        raw += orbit.size();
        level = Math.max(level, outcome.level());
      }
    }
    return answer(
        Answer.ofCounts(separable, raw),
        Answer.ofCounts(orbits.size(), oracle.solutions().size()),
        level);
  }

  @Override
  public Map<String, String> variants(Random random) {
    return new PackingSample(sketch).variants(random);
  }

  @Override
  public Stream<Sample> smaller() {
    return PackingSample.smaller(sketch).map(TakeApartSample::new);
  }
}
