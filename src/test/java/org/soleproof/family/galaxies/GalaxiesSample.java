package org.soleproof.family.galaxies;

import static java.util.stream.Collectors.toSet;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.campaign.Answer;
import org.soleproof.campaign.Edits;
import org.soleproof.campaign.Question;
import org.soleproof.campaign.Sample;
import org.soleproof.family.galaxies.search.Dot;
import org.soleproof.family.galaxies.search.Galaxies;
import org.soleproof.geometry.Board;
import org.soleproof.result.Symmetry;

/** A Spiral Galaxies puzzle of up to 6x6. */
public record GalaxiesSample(Galaxies puzzle) implements Sample {
  private static final int MOTIONS = 8;
  private static final int ROTATIONS = 4;

  /** Few puzzles have several solutions, so some draws are repeated until one has. */
  public static Sample random(Random random) {
    int tries = random.nextBoolean() ? 20 : 0;
    while (true) {
      Galaxies puzzle =
          tries > 0
              ? symmetric(random)
              : GalaxiesOracle.puzzle(random.nextLong(), 4 + random.nextInt(3));
      if (tries-- <= 0 || GalaxiesOracle.solutions(puzzle).size() > 1) {
        return new GalaxiesSample(puzzle);
      }
    }
  }

  /** Dots that a motion maps onto each other, so that it may join solutions. */
  private static Galaxies symmetric(Random random) {
    int side = 3 + random.nextInt(2);
    var board = new Board(side, side, new BitSet());
    int motion = random.nextInt(MOTIONS);
    Set<Dot> dots = new HashSet<>();
    for (int i = side + random.nextInt(2 * side); i > 0; i--) {
      Set<Dot> more = new HashSet<>(dots);
      Dot dot =
          GalaxiesOracle.dotAt(GalaxiesOracle.randomSite(board, random), random.nextInt(8) == 0);
      while (more.add(dot)) {
        dot = moved(dot, board, motion);
      }
      int[] under =
          more.stream().flatMapToInt(each -> IntStream.of(board.cellsUnder(each.site()))).toArray();
      dots = IntStream.of(under).distinct().count() == under.length ? more : dots;
    }
    return new Galaxies(board, List.copyOf(dots));
  }

  @Override
  public String text() {
    return GalaxiesOracle.text(puzzle);
  }

  @Override
  public List<Question> questions() {
    Set<List<String>> solutions = GalaxiesOracle.solutions(puzzle);
    return Question.counts(
        symmetry -> Answer.ofCounts(orbits(solutions, symmetry), solutions.size()));
  }

  /** A solution is taken as pairs of a cell and its dot, which stay apart if the puzzle moves. */
  private long orbits(Set<List<String>> solutions, Symmetry symmetry) {
    int motions = symmetry == Symmetry.FULL ? MOTIONS : symmetry == Symmetry.NONE ? 1 : ROTATIONS;
    return solutions.stream()
        .map(GalaxiesSample::owners)
        .map(
            owners ->
                IntStream.range(0, motions)
                    .mapToObj(motion -> pairs(owners, motion))
                    .collect(toSet()))
        .distinct()
        .count();
  }

  private static int[] owners(List<String> grid) {
    return Stream.of(String.join(" ", grid).split(" ", -1))
        .mapToInt(label -> label.equals(".") ? Galaxies.NO_GALAXY : Integer.parseInt(label) - 1)
        .toArray();
  }

  private Set<List<Integer>> pairs(int[] owners, int motion) {
    Board board = puzzle.board();
    Map<Dot, Dot> dots = new HashMap<>();
    for (int cell = 0; cell < owners.length; cell++) {
      if (!board.isHole(cell)) {
        dots.put(
            moved(middleOf(cell), board, motion),
            moved(puzzle.dots().get(owners[cell]), board, motion));
      }
    }
    int left = dots.keySet().stream().mapToInt(Dot::x).min().orElse(0);
    int top = dots.keySet().stream().mapToInt(Dot::y).min().orElse(0);
    Set<List<Integer>> pairs = new HashSet<>();
    dots.forEach(
        (cell, dot) ->
            pairs.add(
                List.of(
                    cell.x() - left,
                    cell.y() - top,
                    dot.x() - left,
                    dot.y() - top,
                    dot.black() ? 1 : 0)));
    return pairs;
  }

  @Override
  public Map<String, String> variants(Random random) {
    return Map.of(
        "board turned", moved(1 + random.nextInt(ROTATIONS - 1)).text(),
        "board mirrored", moved(ROTATIONS + random.nextInt(ROTATIONS)).text(),
        "dots shuffled", listed(Edits.shuffled(puzzle.dots(), random), "white", "black"),
        "colours swapped", listed(puzzle.dots(), "black", "white"));
  }

  private String listed(List<Dot> dots, String white, String black) {
    Board board = puzzle.board();
    var text = new StringBuilder("family: galaxies\nboard: |");
    for (int cell = 0; cell < board.area(); cell++) {
      text.append(cell % board.width() == 0 ? "\n  " : "").append(board.isHole(cell) ? '.' : '#');
    }
    return "%s\n%s: %s\n%s: %s\n"
        .formatted(
            text,
            white,
            dots.stream().filter(dot -> !dot.black()).map(Dot::name).toList(),
            black,
            dots.stream().filter(Dot::black).map(Dot::name).toList());
  }

  private Sample moved(int motion) {
    Board board = puzzle.board();
    int width = motion % 2 == 0 ? board.width() : board.height();
    var holes = new BitSet();
    IntStream.range(0, board.area())
        .filter(board::isHole)
        .mapToObj(cell -> moved(middleOf(cell), board, motion))
        .forEach(hole -> holes.set(hole.y() / 2 * width + hole.x() / 2));
    return new GalaxiesSample(
        new Galaxies(
            new Board(width, board.area() / width, holes),
            puzzle.dots().stream().map(dot -> moved(dot, board, motion)).toList()));
  }

  /** Motions 0 to 3 are quarter turns, and 4 to 7 mirror first. */
  private static Dot moved(Dot dot, Board board, int motion) {
    int right = 2 * board.width() - 2;
    int bottom = 2 * board.height() - 2;
    int x = motion < ROTATIONS ? dot.x() : right - dot.x();
    return switch (motion % ROTATIONS) {
      case 0 -> new Dot(x, dot.y(), dot.black());
      case 1 -> new Dot(bottom - dot.y(), x, dot.black());
      case 2 -> new Dot(right - x, bottom - dot.y(), dot.black());
      default -> new Dot(dot.y(), right - x, dot.black());
    };
  }

  private Dot middleOf(int cell) {
    return new Dot(cell % puzzle.board().width() * 2, cell / puzzle.board().width() * 2, false);
  }

  /** Without a dot and its cells, or without a dot, or without a bare cell. */
  @Override
  public Stream<Sample> smaller() {
    Board board = puzzle.board();
    List<Dot> dots = puzzle.dots();
    int[] owners = puzzle.cellsUnderDots();
    return Stream.of(
            IntStream.range(0, dots.size())
                .mapToObj(
                    dot ->
                        new Galaxies(
                            without(cell -> owners[cell] == dot), Edits.without(dots, dot))),
            Edits.withoutOne(dots).map(left -> new Galaxies(board, left)),
            IntStream.range(0, board.area())
                .filter(cell -> owners[cell] < 0 && !board.isHole(cell))
                .mapToObj(bare -> new Galaxies(without(cell -> cell == bare), dots)))
        .flatMap(puzzles -> puzzles)
        .map(GalaxiesSample::new);
  }

  private Board without(IntPredicate gone) {
    Board board = puzzle.board();
    var holes = new BitSet();
    IntStream.range(0, board.area()).filter(gone.or(board::isHole)).forEach(holes::set);
    return new Board(board.width(), board.height(), holes);
  }
}
