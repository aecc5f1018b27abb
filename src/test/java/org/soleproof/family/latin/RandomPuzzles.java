package org.soleproof.family.latin;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.soleproof.Design;
import org.soleproof.Options;
import org.soleproof.Soleproof;
import org.soleproof.campaign.Edits;
import org.soleproof.document.Place;
import org.soleproof.family.DesignFile;
import org.soleproof.family.latin.clue.ClueContext;
import org.soleproof.family.latin.clue.ClueDetail;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.ClueKinds;
import org.soleproof.family.latin.clue.ClueList;
import org.soleproof.family.latin.clue.Condition;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.clue.cage.Clone;
import org.soleproof.family.latin.clue.cage.Killer;
import org.soleproof.family.latin.clue.cage.Sum;
import org.soleproof.family.latin.clue.cell.BoxIndexer;
import org.soleproof.family.latin.clue.line.Arrow;
import org.soleproof.family.latin.clue.line.Modular;
import org.soleproof.family.latin.clue.line.RegionSum;
import org.soleproof.family.latin.clue.pair.Difference;
import org.soleproof.family.latin.clue.pair.Neighbours;
import org.soleproof.family.latin.clue.pair.Ratio;
import org.soleproof.family.latin.clue.pair.Xv;
import org.soleproof.family.latin.clue.region.FindRegions;
import org.soleproof.family.latin.clue.rule.AllGiven;
import org.soleproof.family.latin.clue.rule.Antiking;
import org.soleproof.family.latin.clue.rule.Antiknight;
import org.soleproof.family.latin.clue.rule.DisjointGroups;
import org.soleproof.family.latin.clue.rule.NegativeRatio;
import org.soleproof.family.latin.clue.rule.NegativeXv;
import org.soleproof.family.latin.clue.rule.Nonconsecutive;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.grid.Diagonals;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.family.latin.puzzle.LatinPuzzle;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.family.latin.symmetry.Motions;
import org.soleproof.model.Ints;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Solution;

/** Seeded random puzzles, most of whose clues are true of one planted filling. */
final class RandomPuzzles {
  /** Multiplies the rounds of the property tests, for a longer hunt. */
  static final int ROUNDS = Integer.getInteger("latin.rounds", 1);

  static final Place PLACE = new Place("random", 1);

  private static final List<String> ROWS =
      List.of(
          "1 2 3 4", "1 2 3 4", "0 1 2 3", "-2 0 1 5", "1 2 2 3", "1 2 4 A", "A A B B", "A B C D");

  private static final List<ClueKind> NEGATIVE =
      List.of(new Nonconsecutive(), new NegativeRatio(), new NegativeXv(), new AllGiven());
  private static final Map<List<Object>, List<int[]>> FILLINGS = new ConcurrentHashMap<>();

  final Random random;

  RandomPuzzles(long seed) {
    random = new Random(new SplittableRandom(seed).nextLong());
  }

  /** The kinds that need only cells and numbers. {@link RandomClueLines} has all of them. */
  static List<ClueKind> plainKinds() {
    return ClueKinds.all().stream()
        .filter(
            kind ->
                kind.value() != ClueKind.Value.DETAIL
                    && kind.form() != ClueKind.Form.GROUPS
                    && !(kind instanceof FindRegions))
        .toList();
  }

  static String text(Latin latin) {
    return DesignFile.of("latin", new LatinPuzzle(latin, false)).write();
  }

  static Design design(Latin latin) {
    return Soleproof.parse(text(latin));
  }

  static boolean suitsItsGrid(Latin latin) {
    try {
      latin.clues().forEach(clue -> new ClueList(latin.grid()).requireSuitable(clue, PLACE));
      return true;
    } catch (BadInputException unsuited) {
      return false;
    }
  }

  static Latin latin(String keys) {
    return latin(Soleproof.parse("family: latin\n" + keys));
  }

  static Latin latin(Design design) {
    return design.unwrap(LatinPuzzle.class).orElseThrow().latin();
  }

  static List<Solution> solve(Design design, Options options) {
    List<Solution> found = new ArrayList<>();
    assertThat(design.solve(options.withThreads(1), found::add).complete()).isTrue();
    return found;
  }

  <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** A puzzle of size 4 with a clue of each of these kinds. */
  Latin small(List<ClueKind> kinds) {
    while (true) {
      LatinGrid grid = smallGrid(1);
      List<int[]> fillings = fillings(grid);
      Optional<Latin> made =
          fillings.isEmpty()
              ? Optional.empty()
              : planted(grid, pick(fillings), kinds, random.nextInt(3));
      if (made.isPresent()) {
        return made.get();
      }
    }
  }

  private LatinGrid smallGrid(int squares) {
    Ints regions =
        pick(
            List.of(
                Ints.EMPTY,
                LatinGrid.boxes(2, 2),
                Ints.of(0, 0, 0, 1, 0, 2, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3),
                Ints.of(0, 0, -1, -1, 0, 0, -1, -1, -1, -1, 1, 1, -1, -1, 1, 1)));
    return new LatinGrid(
        4,
        new Symbols(List.of(pick(ROWS).split(" ", -1))),
        regions,
        random.nextInt(5) == 0 ? pick(List.of(Diagonals.values())) : Diagonals.NONE,
        squares);
  }

  private static Latin empty(LatinGrid grid) {
    return new Latin(grid, Ints.of(grid.blanks()), List.of(), PLACE);
  }

  private static List<int[]> fillings(LatinGrid grid) {
    return FILLINGS.computeIfAbsent(
        List.of(grid.symbols().row(), grid.regions(), grid.diagonals(), grid.squares()),
        unused -> LatinOracle.solutions(empty(grid)));
  }

  /** A puzzle of any sort, with up to three kinds of clue and enough givens for brute force. */
  Latin any() {
    while (true) {
      LatinGrid grid =
          switch (random.nextInt(20)) {
            case 0 -> LatinGrid.SUDOKU;
            case 1, 2 -> LatinGrid.sudoku(3, 2);
            case 3, 4 -> LatinGrid.plain(5);
            case 5 ->
                new LatinGrid(
                    3, Symbols.digits(3), Ints.EMPTY, Diagonals.NONE, 1 + random.nextInt(2));
            case 6, 7, 8 -> smallGrid(2);
            default -> smallGrid(1);
          };
      List<ClueKind> kinds =
          Stream.generate(() -> pick(random.nextInt(8) == 0 ? NEGATIVE : plainKinds()))
              .limit(grid.size() == 9 && random.nextBoolean() ? 0 : random.nextInt(4))
              .toList();
      Optional<Latin> made =
          filling(grid, kinds)
              .flatMap(
                  filling -> planted(grid, filling, kinds, 0).map(bare -> varied(bare, filling)));
      if (made.isPresent()) {
        return made.get();
      }
    }
  }

  /** If one is soon found, it obeys the rules for the whole square that no mark can excuse. */
  private Optional<int[]> filling(LatinGrid grid, List<ClueKind> kinds) {
    if (grid.size() > 4) {
      List<int[]> found = new ArrayList<>();
      LatinOracle.fill(empty(grid), () -> Edits.permutation(grid.size(), random), found::add);
      return Optional.of(found.get(0));
    }
    List<int[]> all = fillings(grid);
    List<LatinClue> wanted =
        kinds.stream()
            .filter(
                kind ->
                    kind instanceof Antiknight
                        || kind instanceof Antiking
                        || kind instanceof DisjointGroups)
            .map(kind -> LatinClue.of(kind, Ints.EMPTY))
            .toList();
    return all.isEmpty()
        ? Optional.empty()
        : Stream.generate(() -> pick(all))
            .limit(20)
            .filter(
                each ->
                    wanted.stream().allMatch(clue -> clue.holds(FilledSquare.of(grid, each, 0))))
            .findFirst()
            .or(() -> Optional.of(pick(all)));
  }

  /** Adds marks and givens. Some puzzles are made symmetric, and some get a given at random. */
  private Latin varied(Latin bare, int[] filling) {
    LatinGrid grid = bare.grid();
    int area = grid.area();
    List<LatinClue> clues = new ArrayList<>(bare.clues());
    bare.clues().forEach(rule -> clues.addAll(marks(rule, grid, filling)));
    int[] givens = grid.blanks();
    if (grid.size() <= 4 && random.nextInt(4) == 0) {
      boolean mirrored = random.nextInt(3) > 0;
      Ints motion =
          Motions.of(Cells.square(grid.size()), mirrored, mirrored ? random.nextInt(4) : 2);
      bare.clues().stream()
          .filter(clue -> !clue.cells().isEmpty() && !(clue.kind() instanceof BoxIndexer))
          .forEach(clue -> clues.add(LatinEdits.moved(clue, motion)));
      random
          .ints(givens.length / 2, 0, givens.length)
          .forEach(
              cell -> {
                int image = cell - cell % area + motion.get(cell % area);
                if (filling[cell] == filling[image]) {
                  givens[cell] = filling[cell];
                  givens[image] = filling[cell];
                }
              });
    } else {
      int least = grid.size() == 9 ? 36 : grid.size() > 4 ? area / 3 : 2 * grid.squares();
      Edits.permutation(givens.length, random)
          .subList(0, least + random.nextInt(grid.size() * grid.squares()))
          .forEach(cell -> givens[cell] = filling[cell]);
      if (random.nextInt(10) == 0) {
        givens[random.nextInt(givens.length)] = random.nextInt(grid.symbols().count());
      }
    }
    return new Latin(grid, Ints.of(givens), clues, PLACE);
  }

  /** A true mark on each pair of neighbours that a negative rule forbids without one. */
  private List<LatinClue> marks(LatinClue rule, LatinGrid grid, int[] filling) {
    FilledSquare square = FilledSquare.of(grid, filling, rule.square());
    List<LatinClue> marks = new ArrayList<>();
    for (int cell = 0; cell < grid.area() && NEGATIVE.contains(rule.kind()); cell++) {
      for (int other : grid.cells().neighbours(cell).toArray()) {
        Ints pair = Ints.of(cell, other);
        if (cell < other && square.hasNumbers(pair)) {
          mark(rule, pair, square)
              .filter(mark -> mark.holds(square))
              .ifPresent(mark -> marks.add(mark.inSquare(rule.square())));
        }
      }
    }
    return marks;
  }

  private Optional<LatinClue> mark(LatinClue rule, Ints pair, FilledSquare square) {
    int[] numbers = square.numbers(pair);
    int sum = square.sum(pair);
    int difference = Math.abs(numbers[0] - numbers[1]);
    return switch (rule.kind().key()) {
      case "nonconsecutive" -> Optional.of(LatinClue.of(new Difference(), pair, 1));
      case "negative-ratio" -> Optional.of(LatinClue.of(new Ratio(), pair, rule.value()));
      case "negative-xv" -> Optional.of(LatinClue.of(new Xv(), pair, sum == 5 ? 5 : 10));
      default -> {
        Condition all = rule.condition().orElseThrow();
        LatinClue same =
            LatinClue.of(new Neighbours(), pair)
                .withDetail(new Condition(all.ofSum(), all.sign(), all.number(), false));
        LatinClue exact =
            all.ofSum()
                ? LatinClue.of(new Sum(), pair, sum)
                : LatinClue.of(new Difference(), pair, difference);
        yield Optional.of(random.nextInt(4) == 0 ? exact : same)
            .filter(unused -> same.holds(square));
      }
    };
  }

  /** Empty if a kind has no meaning on the grid. */
  Optional<Latin> planted(LatinGrid grid, int[] filling, List<ClueKind> kinds, int givenCount) {
    var clues = new ClueList(grid);
    for (ClueKind kind : kinds) {
      LatinClue clue = clue(kind, grid);
      try {
        clues.requireSuitable(clue, PLACE);
        for (int tries = 0;
            tries < (kind.form() == ClueKind.Form.GLOBAL ? 3 : 100)
                && !ClueContext.complete(grid, List.of(clue))
                    .get(0)
                    .holds(FilledSquare.of(grid, filling, clue.square()));
            tries++) {
          clue = clue(kind, grid);
        }
        clues.add(clue, PLACE);
      } catch (BadInputException unsuited) {
        return Optional.empty();
      }
    }
    int[] givens = grid.blanks();
    random.ints(givenCount, 0, givens.length).forEach(cell -> givens[cell] = filling[cell]);
    return Optional.of(new Latin(grid, Ints.of(givens), clues.list(), PLACE));
  }

  private LatinClue clue(ClueKind kind, LatinGrid grid) {
    int size = grid.size();
    int first = random.nextInt(grid.area());
    Ints walk = walk(3 + random.nextInt(size - 1), size);
    Ints cells =
        switch (kind.form()) {
          case GLOBAL -> Ints.EMPTY;
          case CELL -> Ints.of(first);
          case PAIR ->
              Ints.of(first, pick(Cells.square(size).neighbours(first).stream().boxed().toList()));
          case SIDE -> Cells.square(size).seenFrom(random.nextInt(4), random.nextInt(size));
          case SET -> Ints.of(walk.stream().skip(random.nextInt(3)).distinct().toArray());
          case LINE, LIST, GROUPS, TEXT ->
              kind instanceof RegionSum ? Ints.of(walk.stream().distinct().toArray()) : walk;
        };
    Ints others =
        kind instanceof Arrow
            ? walk(grid.symbols().areDigits() ? 1 + random.nextInt(2) : 1, size)
            : kind instanceof Clone
                ? walk(cells.size(), size)
                : kind.secondGroup().isPresent() ? Ints.of(first) : Ints.EMPTY;
    Ints values =
        switch (kind.value()) {
          case NONE, CONDITION, DETAIL -> Ints.EMPTY;
          case SYMBOLS ->
              Ints.of(random.ints(1 + random.nextInt(3), 0, grid.symbols().count()).toArray());
          case OPTIONAL, REQUIRED ->
              (kind instanceof Killer && random.nextInt(20) == 0)
                      || (kind instanceof Modular && random.nextBoolean())
                  ? Ints.EMPTY
                  : Ints.of(value(kind, size));
        };
    Optional<ClueDetail> condition =
        Optional.of(
            new Condition(
                random.nextBoolean(),
                random.nextInt(3) - 1,
                random.nextInt(2 * size),
                kind instanceof AllGiven && random.nextBoolean()));
    return new LatinClue(
        kind,
        random.nextInt(grid.squares()),
        cells,
        others,
        values,
        condition.filter(unused -> kind.value() == ClueKind.Value.CONDITION),
        Ints.EMPTY);
  }

  private int value(ClueKind kind, int size) {
    return switch (kind.key()) {
      case "xv" -> pick(List.of(5, 10));
      case "modular" -> 2 + random.nextInt(size);
      case "same-count" -> random.nextInt(2);
      case "rellik", "sum-line" -> 1 + random.nextInt(2 * size);
      case "ratio", "negative-ratio", "whispers", "lockout" -> 1 + random.nextInt(size);
      case "sum", "product" -> random.nextInt(size * size + 4) - 3;
      default -> random.nextInt(size * size);
    };
  }

  /** A king's walk, which may cross itself. */
  private Ints walk(int length, int size) {
    Ints cells = Ints.of(random.nextInt(size * size));
    while (cells.size() < length) {
      int last = cells.get(cells.size() - 1);
      Ints next =
          Cells.square(size)
              .ray(last / size, last % size, pick(List.of(-1, 1, 0)), pick(List.of(-1, 1)));
      next =
          random.nextInt(4) == 0
              ? Cells.square(size).ray(last / size, last % size, pick(List.of(-1, 1)), 0)
              : next;
      cells = next.isEmpty() ? cells : cells.plus(next.get(0));
    }
    return cells;
  }
}
