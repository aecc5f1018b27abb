package org.soleproof.family.cover;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.campaign.Answer;
import org.soleproof.campaign.PlainSample;
import org.soleproof.campaign.Question;
import org.soleproof.campaign.Sample;
import org.soleproof.result.Symmetry;

/** Lists solutions by plain recursion, and counts them under a group. */
final class BruteForce {
  private BruteForce() {}

  /** The group's members map a solution to what may be another, and its rotations come first. */
  static <S> Sample counted(
      String text, Set<S> solutions, List<UnaryOperator<S>> group, Predicate<Integer> isRotation) {
    return new PlainSample(
        text,
        Question.counts(
            symmetry ->
                Answer.ofCounts(
                    solutions.stream()
                        .map(
                            solution ->
                                IntStream.range(0, symmetry == Symmetry.NONE ? 1 : group.size())
                                    .filter(
                                        index ->
                                            symmetry != Symmetry.ROTATIONS
                                                || isRotation.test(index))
                                    .mapToObj(index -> group.get(index).apply(solution))
                                    .filter(solutions::contains)
                                    .collect(Collectors.toSet()))
                        .distinct()
                        .count(),
                    solutions.size())));
  }

  /** Every choice of one item from each list that passes a test of its beginnings. */
  static <T> Stream<List<T>> choices(List<? extends Collection<T>> lists, Predicate<List<T>> fits) {
    List<List<T>> found = List.of(List.of());
    for (Collection<T> list : lists) {
      found =
          found.stream()
              .flatMap(
                  start ->
                      list.stream()
                          .map(item -> Stream.concat(start.stream(), Stream.of(item)).toList()))
              .filter(fits)
              .toList();
    }
    return found.stream();
  }

  static <S> List<UnaryOperator<S>> dihedral(
      UnaryOperator<S> turn, int turns, UnaryOperator<S> mirror) {
    return IntStream.range(0, 2 * turns)
        .<UnaryOperator<S>>mapToObj(
            index ->
                solution ->
                    Stream.iterate(index < turns ? solution : mirror.apply(solution), turn)
                        .skip(index % turns)
                        .findFirst()
                        .orElseThrow())
        .toList();
  }

  /** The ways to cut some things into parts, where each list of parts may be used so often. */
  static <T> Set<Set<Set<T>>> cuts(Set<T> left, List<Set<Set<T>>> parts, List<Integer> most) {
    Set<Set<Set<T>>> found = new HashSet<>(left.isEmpty() ? Set.of(Set.of()) : Set.of());
    for (int piece = 0; piece < parts.size() && !left.isEmpty(); piece++) {
      List<Integer> fewer = new ArrayList<>(most);
      fewer.set(piece, most.get(piece) - 1);
      for (Set<T> part : parts.get(piece)) {
        if (most.get(piece) > 0
            && part.contains(left.iterator().next())
            && left.containsAll(part)) {
          cuts(
                  left.stream().filter(thing -> !part.contains(thing)).collect(Collectors.toSet()),
                  parts,
                  fewer)
              .forEach(
                  rest ->
                      found.add(
                          Stream.concat(rest.stream(), Stream.of(part))
                              .collect(Collectors.toSet())));
        }
      }
    }
    return found;
  }

  static <T> UnaryOperator<Set<Set<T>>> moving(UnaryOperator<T> image) {
    return solution ->
        solution.stream()
            .map(part -> part.stream().map(image).collect(Collectors.toSet()))
            .collect(Collectors.toSet());
  }
}
