package org.soleproof.family.moves;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.campaign.Edits;
import org.soleproof.campaign.PlainSample;
import org.soleproof.campaign.Question;
import org.soleproof.campaign.Sample;

/**
 * Small puzzles of moves, each with the figures of a plain search on strings and lists. Each key of
 * a design is one line.
 */
public record TokenSample(String text, PlainSearch search) implements Sample {
  @Override
  public List<Question> questions() {
    return List.of(search.question());
  }

  @Override
  public Map<String, String> variants(Random random) {
    return new PlainSample(text, List.of()).variants(random);
  }

  @Override
  public Stream<Sample> smaller() {
    return Stream.empty();
  }

  private static String rows(int width, int height, IntUnaryOperator symbol) {
    return IntStream.range(0, height)
        .mapToObj(
            y ->
                IntStream.range(0, width)
                    .mapToObj(x -> Character.toString(symbol.applyAsInt(y * width + x)))
                    .collect(Collectors.joining("", "'", "'")))
        .toList()
        .toString();
  }

  public static TokenSample maze(Random random) {
    int side = random.nextInt(3, 7);
    List<Integer> open = Edits.permutation(side * side, random).subList(0, side * side * 3 / 4);
    int a = random.nextInt(2);
    int b = random.nextInt(1, 3);
    return new TokenSample(
        "family: maze\nleap: [%d, %d]\ngrid: %s\n"
            .formatted(
                b,
                a,
                rows(
                    side,
                    side,
                    cell ->
                        "SG#.".charAt(open.contains(cell) ? Math.min(2, open.indexOf(cell)) : 3))),
        PlainSearch.of(
            open.get(0),
            from ->
                open.stream()
                    .filter(
                        to -> {
                          List<Integer> way =
                              List.of(
                                  Math.abs(from % side - to % side),
                                  Math.abs(from / side - to / side));
                          return way.equals(List.of(a, b)) || way.equals(List.of(b, a));
                        })
                    .collect(Collectors.toSet()),
            open.get(1)::equals));
  }

  public static TokenSample coins(Random random) {
    int count = random.nextInt(4, 7);
    Set<Integer> start = Set.copyOf(Edits.permutation(12, random).subList(0, count));
    Function<Set<Integer>, Set<Set<Integer>>> moves =
        coins -> {
          Set<Set<Integer>> next = new HashSet<>();
          for (int coin : coins) {
            IntStream.range(0, 12)
                .filter(
                    to ->
                        !coins.contains(to)
                            && coins.stream()
                                    .filter(
                                        other ->
                                            other != coin
                                                && Math.abs(other % 4 - to % 4)
                                                        + Math.abs(other / 4 - to / 4)
                                                    == 1)
                                    .count()
                                >= 2)
                .forEach(
                    to ->
                        next.add(
                            coins.stream()
                                .map(other -> other == coin ? to : other)
                                .collect(Collectors.toSet())));
          }
          return next;
        };
    Set<Integer> goal =
        random.nextInt(4) == 0
            ? Set.copyOf(Edits.permutation(12, random).subList(0, count))
            : wander(start, moves, random);
    return new TokenSample(
        "family: coins\nstart: %s\ngoal: %s\n"
            .formatted(
                rows(4, 3, cell -> start.contains(cell) ? '#' : '.'),
                rows(4, 3, cell -> goal.contains(cell) ? '#' : '.')),
        PlainSearch.of(start, moves, goal::equals));
  }

  private static <S> S wander(S start, Function<S, Set<S>> moves, Random random) {
    S state = start;
    for (int left = random.nextInt(1, 12); left > 0 && !moves.apply(state).isEmpty(); left--) {
      state = Edits.pick(moves.apply(state), random);
    }
    return state;
  }

  private static String cycles(List<Integer> images) {
    var text = new StringBuilder();
    Set<Integer> seen = new HashSet<>();
    for (int first = 0; first < images.size(); first++) {
      var cycle = new StringJoiner(" ", "(", ")").setEmptyValue("");
      for (int point = first; seen.add(point); point = images.get(point)) {
        cycle.add(String.valueOf(point + 1));
      }
      text.append(cycle);
    }
    return text.toString();
  }

  public static TokenSample permutation(Random random) {
    int points = random.nextInt(3, 7);
    List<List<Integer>> all =
        Stream.generate(() -> Edits.permutation(points, random)).limit(4).toList();
    return new TokenSample(
        "family: permutation\ngenerators: {a: %s, B: %s}\nstart: %s\ngoal: %s\n"
            .formatted(all.stream().map(TokenSample::cycles).toArray()),
        PlainSearch.of(
            all.get(2),
            places ->
                all.subList(0, 2).stream()
                    .flatMap(
                        move ->
                            Stream.of(
                                places.stream().map(move::get).toList(),
                                places.stream().map(move::indexOf).toList()))
                    .filter(next -> !next.equals(places))
                    .collect(Collectors.toSet()),
            all.get(3)::equals));
  }

  private static String swapped(String text, int one, int other) {
    var swapped = new StringBuilder(text);
    swapped.setCharAt(one, text.charAt(other));
    swapped.setCharAt(other, text.charAt(one));
    return swapped.toString();
  }

  private static String word(String letters, int length, Random random) {
    return random
        .ints(length, 0, letters.length())
        .mapToObj(i -> letters.substring(i, i + 1))
        .collect(Collectors.joining());
  }

  public static TokenSample tokensOrHanoi(Random random) {
    if (random.nextInt(4) == 0) {
      return hanoi(random);
    }
    int size = random.nextInt(4, 7);
    List<List<Integer>> edges =
        IntStream.range(1, size)
            .boxed()
            .flatMap(
                to ->
                    IntStream.of(random.nextInt(to), random.nextInt(to))
                        .mapToObj(from -> List.of(from, to)))
            .distinct()
            .toList();
    List<String> tokens =
        List.of((random.nextBoolean() ? ".ABCDE" : ".AB.AB").substring(0, size).split("", 0));
    String start = String.join("", Edits.shuffled(tokens, random));
    String goal = String.join("", Edits.shuffled(tokens, random));
    UnaryOperator<String> placed =
        on ->
            IntStream.range(0, size)
                .filter(vertex -> on.charAt(vertex) != '.')
                .mapToObj(vertex -> vertex + "=" + on.charAt(vertex))
                .collect(Collectors.joining(" "));
    return new TokenSample(
        "family: tokens\ngraph: %s\nstart: %s\ngoal: %s\n"
            .formatted(
                edges.stream().map(edge -> edge.get(0) + "-" + edge.get(1)).toList(),
                placed.apply(start),
                placed.apply(goal)),
        PlainSearch.of(
            start,
            on ->
                edges.stream()
                    .filter(
                        edge -> (on.charAt(edge.get(0)) == '.') != (on.charAt(edge.get(1)) == '.'))
                    .map(edge -> swapped(on, edge.get(0), edge.get(1)))
                    .collect(Collectors.toSet()),
            goal::equals));
  }

  private static TokenSample hanoi(Random random) {
    String pegs = random.nextBoolean() ? "ABC" : "ABCD";
    String start = word(pegs, random.nextInt(1, 5), random);
    String goal = word(pegs, start.length(), random);
    return new TokenSample(
        "family: hanoi\ndiscs: %d\npegs: %d\nstart: %s\ngoal: %s\n"
            .formatted(start.length(), pegs.length(), start, goal),
        PlainSearch.of(
            start,
            at ->
                pegs.chars()
                    .map(at::indexOf)
                    .filter(disc -> disc >= 0)
                    .boxed()
                    .flatMap(
                        disc ->
                            pegs.chars()
                                .filter(to -> at.substring(0, disc + 1).indexOf(to) < 0)
                                .mapToObj(
                                    to ->
                                        at.substring(0, disc) + (char) to + at.substring(disc + 1)))
                    .collect(Collectors.toSet()),
            goal::equals));
  }

  public static TokenSample ring(Random random) {
    String start = word("HT", random.nextInt(4, 9), random);
    List<List<String>> rules =
        Edits.shuffled(
                List.of(
                    List.of("HTH", "THT"),
                    List.of("HT", "TH"),
                    List.of("HH", "TT"),
                    List.of("TTH", "HHH"),
                    List.of("TH", "HT")),
                random)
            .subList(0, 2);
    boolean both = random.nextBoolean();
    Function<String, Set<String>> moves =
        ring -> {
          Set<String> next = new HashSet<>();
          for (int turn = 0; turn < ring.length(); turn++) {
            String turned = ring.substring(turn) + ring.substring(0, turn);
            for (List<String> rule :
                both ? List.of(rules.get(0), rules.get(1), Edits.reversed(rules.get(1))) : rules) {
              String made = rule.get(1) + turned.substring(rule.get(0).length());
              if (turned.startsWith(rule.get(0))) {
                next.add(
                    made.substring(ring.length() - turn) + made.substring(0, ring.length() - turn));
              }
            }
          }
          return next;
        };
    String keys =
        "family: ring\nstart: "
            + start
            + (both ? "\nrewrites: [%s %s]\nswaps: [%s %s]\n" : "\nrewrites: [%s %s, %s %s]\n")
                .formatted(rules.stream().flatMap(List::stream).toArray());
    if (random.nextBoolean()) {
      String goal = word("HT", start.length(), random);
      return new TokenSample(
          keys + "goal: " + goal + "\n", PlainSearch.of(start, moves, goal::equals));
    }
    ToIntFunction<String> heads = ring -> ring.replace("T", "").length();
    int most =
        IntStream.rangeClosed(0, start.length())
            .filter(
                count ->
                    PlainSearch.of(start, moves, ring -> heads.applyAsInt(ring) == count).moves()
                        != PlainSearch.UNSOLVED)
            .max()
            .orElseThrow();
    return new TokenSample(
        keys + "most: H\n", PlainSearch.of(start, moves, ring -> heads.applyAsInt(ring) == most));
  }

  /**
   * Cars of two cells in a 6x6 tray, which is walled to 5x5. Each has a lane of its own or cannot
   * pass the other, so their letters tell no states apart.
   */
  public static TokenSample cars(Random random) {
    var tray = new StringBuilder("#.....#.....#AA...#.....#.....######");
    for (char car = 'B'; car <= 'N'; car++) {
      int at = random.nextInt(36);
      int end = at + (random.nextBoolean() && at % 6 < 5 ? 1 : 6);
      if (end < 36 && tray.charAt(at) == '.' && tray.charAt(end) == '.') {
        tray.setCharAt(at, car);
        tray.setCharAt(end, car);
      }
    }
    return new TokenSample(
        "family: sliding\nslide: lengthwise\nstart: %s\ngoal: %s\n"
            .formatted(
                rows(6, 6, tray::charAt), rows(6, 6, cell -> cell == 16 || cell == 17 ? 'A' : '.')),
        PlainSearch.of(tray.toString(), TokenSample::slides, cars -> cars.indexOf('A') == 16));
  }

  private static Set<String> slides(String cars) {
    Set<String> next = new HashSet<>();
    cars.chars()
        .filter(Character::isLetter)
        .distinct()
        .forEach(
            car -> {
              int step = cars.lastIndexOf(car) - cars.indexOf(car);
              for (int way : new int[] {-step, step}) {
                for (String now = cars; ; next.add(now)) {
                  int front = way > 0 ? now.lastIndexOf(car) : now.indexOf(car);
                  int to = front + way;
                  if (to < 0
                      || to >= 36
                      || (step == 1 && to / 6 != front / 6)
                      || now.charAt(to) != '.') {
                    break;
                  }
                  now = swapped(now, front - way, to);
                }
              }
            });
    return next;
  }
}
