package org.soleproof.family.moves;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.campaign.Edits;
import org.soleproof.campaign.Question;
import org.soleproof.campaign.Sample;

/**
 * A sequential puzzle with a random table of steps.
 *
 * @param goal each piece's position, or 0 for any
 */
public record SequentialSample(
    List<Map<String, List<Integer>>> steps, List<Integer> start, List<Integer> goal)
    implements Sample {
  private static final List<String> KEYS = List.of("lower", "next-lower", "next-higher", "higher");

  public static SequentialSample random(Random random) {
    int pieces = 2 + random.nextInt(3);
    int last = 2 + random.nextInt(3);
    List<Map<String, List<Integer>>> steps = new ArrayList<>();
    for (int step = 1; step < last; step++) {
      steps.add(new TreeMap<>());
      for (String key : KEYS) {
        if (random.nextInt(5) < 2) {
          steps.get(step - 1).put(key, random.ints(last, 1, last + 1).boxed().toList());
        }
      }
    }
    return new SequentialSample(
        steps,
        random.ints(pieces, 1, last + 1).boxed().toList(),
        random.ints(pieces, 0, last + 1).boxed().toList());
  }

  @Override
  public String text() {
    return "family: sequential\npieces: %d\nsteps: %s\nstart: %s\ngoal: %s\n"
        .formatted(
            start.size(),
            steps.toString().replace("=", ": "),
            start,
            goal.toString().replace("0", "any"));
  }

  @Override
  public List<Question> questions() {
    return List.of(search().question());
  }

  PlainSearch search() {
    return PlainSearch.of(
        start,
        this::neighbours,
        state ->
            IntStream.range(0, goal.size())
                .allMatch(i -> goal.get(i) == 0 || goal.get(i).equals(state.get(i))));
  }

  private Set<List<Integer>> neighbours(List<Integer> state) {
    Set<List<Integer>> found = new HashSet<>();
    for (int piece = 0; piece < state.size(); piece++) {
      for (int to : List.of(state.get(piece) - 1, state.get(piece) + 1)) {
        boolean free = to >= 1 && to <= steps.size() + 1;
        for (int other = 0; free && other < state.size(); other++) {
          Map<String, List<Integer>> rule = steps.get(Math.min(to, state.get(piece)) - 1);
          String all = other < piece ? "lower" : "higher";
          String next = other < piece ? "next-lower" : "next-higher";
          String key = Math.abs(other - piece) == 1 && rule.containsKey(next) ? next : all;
          free = other == piece || rule.getOrDefault(key, state).contains(state.get(other));
        }
        if (free) {
          List<Integer> next = new ArrayList<>(state);
          next.set(piece, to);
          found.add(next);
        }
      }
    }
    return found;
  }

  @Override
  public Map<String, String> variants(Random random) {
    UnaryOperator<List<Integer>> mirror =
        positions -> positions.stream().map(at -> at == 0 ? 0 : steps.size() + 2 - at).toList();
    var backwards =
        new SequentialSample(
            steps(key -> KEYS.get(KEYS.size() - 1 - KEYS.indexOf(key)), same -> same),
            Edits.reversed(start),
            Edits.reversed(goal));
    var mirrored =
        new SequentialSample(
            Edits.reversed(steps(same -> same, mirror)), mirror.apply(start), mirror.apply(goal));
    var shuffled =
        new SequentialSample(
            steps(same -> same, positions -> Edits.shuffled(positions, random)), start, goal);
    return Map.of(
        "pieces reversed", backwards.text(),
        "board mirrored", mirrored.text(),
        "positions shuffled", shuffled.text());
  }

  private List<Map<String, List<Integer>>> steps(
      UnaryOperator<String> keys, UnaryOperator<List<Integer>> positions) {
    List<Map<String, List<Integer>>> changed = new ArrayList<>();
    for (Map<String, List<Integer>> step : steps) {
      Map<String, List<Integer>> rule = new TreeMap<>();
      step.forEach((key, allowed) -> rule.put(keys.apply(key), positions.apply(allowed)));
      changed.add(rule);
    }
    return changed;
  }

  @Override
  public Stream<Sample> smaller() {
    return Stream.concat(
        IntStream.range(0, start.size())
            .mapToObj(
                i -> new SequentialSample(steps, Edits.without(start, i), Edits.without(goal, i))),
        Edits.replacingOne(
                steps, rule -> rule.keySet().stream().map(key -> Edits.without(rule, key)))
            .map(freer -> new SequentialSample(freer, start, goal)));
  }
}
