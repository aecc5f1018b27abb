package org.soleproof.diagram;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.campaign.Edits;
import org.soleproof.model.Ints;

/** Small diagrams for property tests, and their automorphisms by brute force. */
public final class RandomDiagrams {
  private static final char FIRST_LETTER = '一';
  private static final int LETTERS = 200;
  private static final Map<Integer, List<Ints>> PERMUTATIONS = new ConcurrentHashMap<>();

  private RandomDiagrams() {}

  /**
   * Half of them are closed under a random permutation, because chance alone gives little symmetry.
   */
  public static Diagram of(int size, int shortestLine, int longestLine, Random random) {
    List<Integer> nodes = new ArrayList<>(IntStream.range(0, size).boxed().toList());
    boolean symmetric = random.nextBoolean();
    Collections.shuffle(nodes, random);
    List<Integer> turn = List.copyOf(nodes);
    Set<Ints> lines = new LinkedHashSet<>();
    for (int seeds = 1 + random.nextInt(symmetric ? 3 : size + 2); seeds > 0; seeds--) {
      Collections.shuffle(nodes, random);
      Ints line =
          Ints.copyOf(
                  nodes.subList(0, Math.min(size, random.nextInt(shortestLine, longestLine + 1))))
              .sorted();
      while (lines.add(line) && symmetric) {
        line = line.map(turn::get).sorted();
      }
    }
    return new Diagram(
        IntStream.range(0, size).mapToObj(node -> "p" + node).toList(), List.copyOf(lines));
  }

  /** For each of up to ten nodes, its number and then a letter for each of its lines. */
  public static List<String> words(Diagram diagram) {
    return IntStream.range(0, diagram.size())
        .mapToObj(
            word ->
                word
                    + IntStream.range(0, diagram.lines().size())
                        .filter(line -> diagram.lines().get(line).sortedContains(word))
                        .mapToObj(line -> Character.toString(FIRST_LETTER + line))
                        .collect(joining()))
        .toList();
  }

  /** Such {@link #words}, with other letters in another order after their numbers. */
  public static List<String> respelt(List<String> words, Random random) {
    List<Integer> letters = Edits.permutation(LETTERS, random);
    return words.stream()
        .map(
            word ->
                word.charAt(0)
                    + word.chars()
                        .skip(1)
                        .map(letter -> FIRST_LETTER + letters.get(letter - FIRST_LETTER))
                        .sorted()
                        .mapToObj(Character::toString)
                        .collect(joining()))
        .toList();
  }

  /** The diagram without each node in turn, and without the lines that it leaves too short. */
  public static Stream<Diagram> withoutANode(Diagram diagram) {
    return IntStream.range(0, diagram.size())
        .mapToObj(
            gone ->
                new Diagram(
                    Edits.without(diagram.nodes(), gone),
                    diagram.lines().stream()
                        .map(line -> line.stream().filter(node -> node != gone))
                        .map(
                            line ->
                                Ints.of(line.map(node -> node > gone ? node - 1 : node).toArray()))
                        .filter(line -> line.size() > 1)
                        .distinct()
                        .toList()));
  }

  public static List<Ints> permutations(int size) {
    return PERMUTATIONS.computeIfAbsent(size, RandomDiagrams::listPermutations);
  }

  private static List<Ints> listPermutations(int size) {
    if (size == 0) {
      return List.of(Ints.EMPTY);
    }
    return listPermutations(size - 1).stream()
        .flatMap(
            shorter ->
                IntStream.range(0, size)
                    .mapToObj(
                        last -> shorter.map(value -> value < last ? value : value + 1).plus(last)))
        .toList();
  }

  public static List<Ints> automorphisms(Diagram diagram, Set<Integer> pinned) {
    Set<Ints> lines = Set.copyOf(diagram.lines());
    return permutations(diagram.size()).stream()
        .filter(map -> pinned.stream().allMatch(node -> map.get(node) == node))
        .filter(map -> lines.stream().allMatch(line -> lines.contains(line.map(map::get).sorted())))
        .toList();
  }

  /** The projective plane over the integers modulo a prime. */
  public static Diagram plane(int prime) {
    List<Ints> points = new ArrayList<>(List.of(Ints.of(0, 0, 1)));
    for (int y = 0; y < prime; y++) {
      points.add(Ints.of(0, 1, y));
      for (int z = 0; z < prime; z++) {
        points.add(Ints.of(1, y, z));
      }
    }
    return new Diagram(
        IntStream.range(0, points.size()).mapToObj(node -> "p" + node).toList(),
        points.stream()
            .map(
                line ->
                    Ints.of(
                        IntStream.range(0, points.size())
                            .filter(
                                point ->
                                    IntStream.range(0, 3)
                                                .map(
                                                    axis ->
                                                        line.get(axis)
                                                            * points.get(point).get(axis))
                                                .sum()
                                            % prime
                                        == 0)
                            .toArray()))
            .toList());
  }
}
