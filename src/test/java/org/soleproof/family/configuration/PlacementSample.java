package org.soleproof.family.configuration;

import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.campaign.Answer;
import org.soleproof.campaign.Edits;
import org.soleproof.campaign.Question;
import org.soleproof.campaign.Sample;
import org.soleproof.diagram.Diagram;
import org.soleproof.diagram.RandomDiagrams;
import org.soleproof.model.Ints;
import org.soleproof.result.Solution;
import org.soleproof.result.Symmetry;

/**
 * Words to place on a diagram, solved by a walk through all permutations. A placement gives the
 * word on each node.
 *
 * @param hit whether the words on a line share a letter, or else must not
 * @param fixed from node to word
 */
public record PlacementSample(
    List<String> words, Diagram diagram, boolean hit, Map<Integer, Integer> fixed)
    implements Sample {
  private static final int MOST_SOLUTIONS = 100;

  public static PlacementSample random(Random random) {
    int size = random.nextInt(3, 7);
    Diagram sharing = RandomDiagrams.of(size, 2, 4, random);
    Diagram diagram =
        random.nextInt(5) == 0 ? sharing : RandomDiagrams.of(size, 2, random.nextInt(2, 4), random);
    return new PlacementSample(
            RandomDiagrams.words(sharing), diagram, random.nextInt(3) > 0, Map.of())
        .withFixed(Math.max(0, random.nextInt(size + 2) - 2), random);
  }

  /** Mostly as in one solution, if there is any. */
  private PlacementSample withFixed(int count, Random random) {
    List<Ints> all = count == 0 || random.nextInt(5) == 0 ? List.of() : solutions();
    Ints placement =
        all.isEmpty()
            ? Ints.copyOf(Edits.permutation(words.size(), random))
            : Edits.pick(all, random);
    Map<Integer, Integer> clues = new TreeMap<>();
    Edits.permutation(words.size(), random)
        .subList(0, count)
        .forEach(node -> clues.put(node, placement.get(node)));
    return new PlacementSample(words, diagram, hit, clues);
  }

  @Override
  public String text() {
    return text(words, lines(diagram), diagram.nodes(), words);
  }

  private static List<List<String>> lines(Diagram diagram) {
    return Stream.concat(
            diagram.nodes().stream().map(List::of), diagram.lines().stream().map(diagram::namesOn))
        .toList();
  }

  private String text(
      List<String> listed, List<List<String>> lines, List<String> nodes, List<String> spellings) {
    return "family: configuration\nwords: %s\nlines: %s\nrule: %s\nfixed: %s\n"
        .formatted(
            listed,
            lines,
            hit ? "hit" : "keepaway",
            fixed.entrySet().stream()
                .map(clue -> List.of(nodes.get(clue.getKey()), spellings.get(clue.getValue())))
                .toList());
  }

  @Override
  public List<Question> questions() {
    List<Ints> all = solutions();
    return Stream.of(Symmetry.FULL, Symmetry.NONE)
        .filter(symmetry -> all.size() <= MOST_SOLUTIONS)
        .map(
            symmetry ->
                Question.count(
                    symmetry,
                    () ->
                        Answer.ofCounts(
                            all.stream().map(className(symmetry)).distinct().count(), all.size())))
        .toList();
  }

  List<Ints> solutions() {
    List<Integer> letters = words.stream().flatMapToInt(String::chars).distinct().boxed().toList();
    long[] masks =
        words.stream()
            .mapToLong(
                word -> word.chars().mapToLong(letter -> 1L << letters.indexOf(letter)).sum())
            .toArray();
    return RandomDiagrams.permutations(words.size()).stream()
        .filter(placement -> allows(placement, masks))
        .toList();
  }

  private boolean allows(Ints placement, long[] letters) {
    for (Ints line : diagram.lines()) {
      long inAll = -1;
      long inAny = 0;
      long inTwo = 0;
      for (int i = 0; i < line.size(); i++) {
        long own = letters[placement.get(line.get(i))];
        inAll &= own;
        inTwo |= inAny & own;
        inAny |= own;
      }
      if (hit ? inAll == 0 : inTwo != 0) {
        return false;
      }
    }
    return fixed.entrySet().stream()
        .allMatch(clue -> placement.get(clue.getKey()) == clue.getValue());
  }

  Function<Ints, String> className(Symmetry symmetry) {
    List<Ints> group =
        symmetry == Symmetry.FULL
            ? RandomDiagrams.automorphisms(diagram, fixed.keySet())
            : List.of(Ints.of(IntStream.range(0, words.size()).toArray()));
    return placement ->
        group.stream()
            .map(move -> move.map(placement::get).toArray())
            .min(Arrays::compare)
            .map(Arrays::toString)
            .orElseThrow();
  }

  Ints placement(Solution solution) {
    return Ints.copyOf(
        diagram.nodes().stream().map(solution.nodes()::get).map(words::indexOf).toList());
  }

  Solution solution(Ints placement) {
    return new Solution(
        List.of(),
        Map.of(),
        Map.of(),
        IntStream.range(0, words.size())
            .boxed()
            .collect(toMap(diagram.nodes()::get, node -> words.get(placement.get(node)))));
  }

  @Override
  public Map<String, String> variants(Random random) {
    List<List<String>> lines = lines(diagram);
    List<String> nodes =
        Edits.permutation(words.size(), random).stream().map(node -> "q" + node).toList();
    List<String> respelt = RandomDiagrams.respelt(words, random);
    return Map.of(
        "words shuffled",
        text(Edits.shuffled(words, random), lines, diagram.nodes(), words),
        "lines shuffled",
        text(
            words,
            Edits.shuffled(
                lines.stream().map(line -> Edits.shuffled(line, random)).toList(), random),
            diagram.nodes(),
            words),
        "renamed",
        text(respelt, lines(new Diagram(nodes, diagram.lines())), nodes, respelt));
  }

  @Override
  public Stream<Sample> smaller() {
    List<Sample> smaller = new ArrayList<>();
    if (!fixed.isEmpty()) {
      smaller.add(new PlacementSample(words, diagram, hit, Map.of()));
    }
    for (int word = 0; word < words.size() && fixed.isEmpty(); word++) {
      List<String> left = Edits.without(words, word);
      RandomDiagrams.withoutANode(diagram)
          .forEach(rest -> smaller.add(new PlacementSample(left, rest, hit, fixed)));
    }
    Edits.withoutOne(diagram.lines())
        .map(lines -> new Diagram(diagram.nodes(), lines))
        .forEach(rest -> smaller.add(new PlacementSample(words, rest, hit, fixed)));
    Edits.replacingOne(
            words,
            word ->
                IntStream.range(1, word.length())
                    .mapToObj(at -> word.substring(0, at) + word.substring(at + 1)))
        .forEach(shorter -> smaller.add(new PlacementSample(shorter, diagram, hit, fixed)));
    return smaller.stream();
  }
}
