package org.soleproof.family.moves;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.campaign.Edits;
import org.soleproof.campaign.Question;
import org.soleproof.campaign.Sample;

/**
 * A crowded tray. Each picture is one string, with a slash after every row.
 *
 * @param alike whether A and B may stand in for each other
 */
public record SlidingSample(String start, String goal, boolean byStep, boolean alike)
    implements Sample {
  /** A piece's cells as bits, and its letter if the goal tells it from others of its shape. */
  private record Block(char name, long cells) {}

  private static final char NAMELESS = ' ';

  public static SlidingSample random(Random random) {
    int width = 3 + random.nextInt(2);
    int down = width + 1;
    char[] tray = (".".repeat(width) + "/").repeat(2 + random.nextInt(2)).toCharArray();
    tray[random.nextInt(width)] = random.nextInt(3) == 0 ? '#' : '.';
    char[] goal = tray.clone();
    int[][] shapes = {{0}, {0}, {0, 1}, {0, down}, {0, 1, down}, {0, down - 1, down}};
    boolean alike = random.nextInt(6) == 0;
    int[] first = shapes[random.nextInt(alike ? 4 : shapes.length)];
    int named = alike || random.nextInt(3) == 0 ? 2 : 1;
    for (int piece = 0, pieces = 3 + random.nextInt(2); piece < pieces; piece++) {
      int[] shape =
          piece == 0 || (piece == 1 && alike) ? first : shapes[random.nextInt(shapes.length)];
      char letter = (char) ('A' + piece);
      if (lay(tray, letter, shape, random) && piece < named) {
        lay(goal, letter, shape, random);
      }
    }
    if (new String(goal).indexOf('A') < 0 || new String(tray).indexOf('.') < 0) {
      // The wall left no room for the first piece, or the pieces left none to move in.
      return random(random);
    }
    String start = new String(tray);
    return new SlidingSample(
        start, new String(goal), random.nextBoolean(), alike && start.contains("B"));
  }

  private static boolean lay(char[] tray, char letter, int[] shape, Random random) {
    for (int at : Edits.permutation(tray.length, random)) {
      if (IntStream.of(shape).allMatch(cell -> at + cell < tray.length && tray[at + cell] == '.')) {
        IntStream.of(shape).forEach(cell -> tray[at + cell] = letter);
        return true;
      }
    }
    return false;
  }

  @Override
  public String text() {
    return "family: sliding\nstart: |\n%sgoal: |\n%s%s%s"
        .formatted(
            start.replace('/', '\n').indent(2),
            goal.replace('/', '\n').indent(2),
            byStep ? "count-by: step\n" : "",
            alike ? "alike: [AB]\n" : "");
  }

  @Override
  public List<Question> questions() {
    return letters(goal).findAny().isEmpty() ? List.of() : List.of(search().question());
  }

  PlainSearch search() {
    List<Block> wanted = blocks(goal);
    long floor = cellsOf(start, mark -> mark != '#' && mark != '/');
    return PlainSearch.of(
        blocks(start), state -> neighbours(state, floor), state -> state.containsAll(wanted));
  }

  private static long cellsOf(String picture, IntPredicate marks) {
    return IntStream.range(0, picture.length())
        .filter(cell -> marks.test(picture.charAt(cell)))
        .mapToLong(cell -> 1L << cell)
        .sum();
  }

  private List<Block> blocks(String picture) {
    return letters(picture)
        .mapToObj(
            letter -> new Block(nameOf((char) letter), cellsOf(picture, mark -> mark == letter)))
        .sorted(Comparator.comparingLong(Block::cells))
        .toList();
  }

  private static IntStream letters(String picture) {
    return picture.chars().filter(Character::isLetter).distinct();
  }

  private char nameOf(char letter) {
    return alike && letter <= 'B' ? 'A' : goal.indexOf(letter) < 0 ? NAMELESS : letter;
  }

  private Set<List<Block>> neighbours(List<Block> state, long floor) {
    int down = start.indexOf('/') + 1;
    long empty = floor - state.stream().mapToLong(Block::cells).sum();
    Set<List<Block>> found = new HashSet<>();
    for (int piece = 0; piece < state.size(); piece++) {
      Block block = state.get(piece);
      List<Long> places = new ArrayList<>(List.of(block.cells()));
      for (int i = 0; i < (byStep ? 1 : places.size()); i++) {
        for (int step : new int[] {-down, -1, 1, down}) {
          long moved = Long.rotateLeft(places.get(i), step);
          if ((moved & ~(empty | block.cells())) == 0 && !places.contains(moved)) {
            places.add(moved);
            List<Block> next = new ArrayList<>(state);
            next.set(piece, new Block(block.name(), moved));
            next.sort(Comparator.comparingLong(Block::cells));
            found.add(next);
          }
        }
      }
    }
    return found;
  }

  @Override
  public Map<String, String> variants(Random random) {
    String letters = String.join("", Edits.shuffled(List.of("P", "Q", "R", "S"), random));
    return Map.of(
        "board turned", redrawn(picture -> mirrored(transposed(picture))).text(),
        "board mirrored", redrawn(SlidingSample::mirrored).text(),
        "renamed",
            text()
                .chars()
                .map(mark -> mark >= 'A' && mark <= 'D' ? letters.charAt(mark - 'A') : mark)
                .mapToObj(Character::toString)
                .collect(joining()));
  }

  private SlidingSample redrawn(UnaryOperator<String> change) {
    return new SlidingSample(change.apply(start), change.apply(goal), byStep, alike);
  }

  private static String mirrored(String picture) {
    return String.join("/", Edits.reversed(List.of(picture.split("/")))) + "/";
  }

  private static String transposed(String picture) {
    return IntStream.range(0, picture.indexOf('/'))
        .mapToObj(
            column ->
                Stream.of(picture.split("/"))
                    .map(row -> row.substring(column, column + 1))
                    .collect(joining("", "", "/")))
        .collect(joining());
  }

  @Override
  public Stream<Sample> smaller() {
    List<Sample> smaller = new ArrayList<>();
    letters(start)
        .forEach(letter -> smaller.add(redrawn(picture -> picture.replace((char) letter, '.'))));
    smaller.add(new SlidingSample(start, goal, false, alike));
    smaller.add(new SlidingSample(start, goal, byStep, false));
    for (int cell = 0; cell < start.length(); cell++) {
      int wall = cell;
      if (start.charAt(cell) == '.' && goal.charAt(cell) == '.') {
        smaller.add(
            redrawn(picture -> picture.substring(0, wall) + "#" + picture.substring(wall + 1)));
      }
    }
    return smaller.stream().filter(sample -> !sample.equals(this));
  }
}
