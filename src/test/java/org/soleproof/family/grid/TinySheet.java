package org.soleproof.family.grid;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.soleproof.Inner;
import org.soleproof.Options;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.document.Place;
import org.soleproof.family.grid.design.SheetSketch;
import org.soleproof.family.grid.format.SheetFile;
import org.soleproof.family.grid.layer.Alphabet;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.Digits;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.ListedShape;
import org.soleproof.family.grid.layer.Owners;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.SheetBuilder;
import org.soleproof.family.grid.layer.Sites;
import org.soleproof.family.grid.layer.Spec;
import org.soleproof.geometry.Board;
import org.soleproof.geometry.Isometry;
import org.soleproof.geometry.Site;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Symmetry;

/** A puzzle of any genre, small enough to be solved by trying every filling on its rule check. */
public record TinySheet(Genre genre, Sheet sheet) {
  private static final int MOST_FILLINGS = 1 << 13;
  private static final List<String> TOKENS =
      List.of(
          "0 1 1 2 2 3 4 ? # o x | S G t ^ > v < 0> 1< 1v 0^ ?v o1> x1^ x0v 11 1? 12 ?? 3\\ \\4 4\\3"
              .split(" ", 0));
  private static final Place PLACE = new Place("a sample", 1);

  public static List<Genre> genres() {
    return org.soleproof.family.Families.all().values().stream()
        .filter(Genre.class::isInstance)
        .map(Genre.class::cast)
        .toList();
  }

  public static TinySheet random(Genre genre, Random random) {
    while (true) {
      try {
        var board =
            new Board(
                1 + Math.max(random.nextInt(4), random.nextInt(4)),
                1 + Math.max(random.nextInt(4), random.nextInt(3)),
                holes(genre.spec(), random));
        List<Spec.Variant> variants =
            genre.spec().variants().stream().filter(unused -> random.nextInt(3) == 0).toList();
        Sheet blank = new SheetBuilder(genre.spec(), board, PLACE).build(variants, PLACE);
        boolean drafted =
            random.nextBoolean() && !(genre.spec().answer().values() instanceof Owners);
        if (genre.spec().answer().values().isFree()
            && genre.spec().answer().values().size() == 1
            && new TinySheet(genre, blank).fillings() > MOST_FILLINGS) {
          continue;
        }
        var tiny =
            new TinySheet(genre, drafted ? draft(genre, blank, random) : draw(blank, random));
        if (tiny.fillings() <= MOST_FILLINGS) {
          return tiny;
        }
      } catch (BadInputException | Stopped unfit) {
        // Such clues are no puzzle, so others are drawn.
      }
    }
  }

  private static BitSet holes(Spec spec, Random random) {
    return BitSet.valueOf(
        new long[] {
          spec.holes()
                  && spec.link().isPresent()
                  && spec.file().isPresent()
                  && random.nextInt(4) == 0
              ? 1
              : 0
        });
  }

  /**
   * A puzzle that is likely to have a solution, with some clues that are true of one and a few that
   * need not be.
   */
  private static Sheet draft(Genre genre, Sheet blank, Random random) throws Stopped {
    Run run = Inner.of(Options.defaults()).newRun();
    Sheet sheet =
        genre.recipe().draft().draw(new SheetSketch(blank, false, Optional.empty(), random, run));
    for (Filling solution :
        Refinement.search(genre, sheet, run).random(0.5, random).stream().toList()) {
      for (Clue clue : genre.trueClues(sheet, solution)) {
        sheet = random.nextInt(3) == 0 ? sheet.with(clue) : sheet;
      }
    }
    for (Clue clue : sheet.clues()) {
      boolean altered =
          !clue.layer().isLayout()
              && clue.layer().values() instanceof Alphabet.UpTo
              && random.nextInt(6) == 0;
      sheet =
          altered ? sheet.with(new Clue(clue.layer(), clue.site(), 1 + random.nextInt(3))) : sheet;
    }
    return sheet;
  }

  private static Sheet draw(Sheet blank, Random random) {
    Board board = blank.board();
    var builder = new SheetBuilder(blank.spec(), board, PLACE);
    for (Layer layer : blank.spec().clues()) {
      List<Site> sites = new ArrayList<>(layer.sites().on(board));
      Collections.shuffle(sites, random);
      int[] values =
          TOKENS.stream().flatMapToInt(token -> layer.values().read(token).stream()).toArray();
      int count =
          layer.sites() == Sites.WHOLE
              ? 1
              : random.nextInt(layer.isLayout() ? sites.size() + 1 : 5);
      for (Site site : sites.subList(0, Math.min(count, sites.size()))) {
        builder.add(
            new Clue(
                layer,
                site,
                layer.sites() == Sites.WHOLE
                    ? random.nextInt(2)
                    : values[random.nextInt(values.length)]),
            PLACE);
      }
    }
    List<ListedShape> shapes =
        blank.spec().listsShapes() && random.nextBoolean()
            ? List.of(
                new ListedShape(
                    List.of(Site.cell(0, 0), Site.cell(1, 0), Site.cell(1, 1))
                        .subList(0, 1 + random.nextInt(3)),
                    1 + random.nextInt(2)))
            : List.of();
    return builder.build(blank.variants(), shapes, PLACE);
  }

  public String text() {
    return "family: " + genre.name() + "\n" + SheetFile.write(sheet);
  }

  private List<Site> sites() {
    return sheet.spec().answer().sites().on(sheet.board());
  }

  /**
   * The values that are tried on a site. Those of digits leave out what plainly breaks the rules.
   */
  private int[] choices(CellGrid grid, Site site) {
    Alphabet values = sheet.spec().answer().values();
    if (values instanceof Owners) {
      return IntStream.rangeClosed(0, sheet.clues().size()).toArray();
    }
    if (values.size() > 2 && grid.hasClue(sheet.spec().clues().get(0), site)) {
      return new int[] {Filling.BLANK};
    }
    return values instanceof Digits && site.kind() == Site.Kind.CELL
        ? IntStream.rangeClosed(
                1,
                sheet.spec().clues().contains(Layer.BORDERS)
                    ? grid.roomOf(site).size()
                    : values.size())
            .toArray()
        : IntStream.rangeClosed(0, values.size()).toArray();
  }

  private List<int[]> choices() {
    var grid = new CellGrid(sheet);
    return sites().stream().map(site -> choices(grid, site)).toList();
  }

  private double fillings() {
    return choices().stream().mapToDouble(values -> values.length).reduce(1, (a, b) -> a * b);
  }

  public Set<Filling> solutions() {
    List<Site> sites = sites();
    List<int[]> choices = choices();
    Set<Filling> solutions = new HashSet<>();
    for (int code = (int) fillings() - 1; code >= 0; code--) {
      int[] values = new int[sheet.board().siteCount()];
      int digits = code;
      for (int i = 0; i < sites.size(); i++) {
        values[sheet.board().indexOf(sites.get(i))] =
            choices.get(i)[digits % choices.get(i).length];
        digits /= choices.get(i).length;
      }
      var marks = new Filling(sheet.board(), values);
      if (genre.check(sheet, marks).isEmpty()) {
        solutions.add(marks);
      }
    }
    return solutions;
  }

  /** The number of solutions that a convention tells apart. */
  public long orbits(Set<Filling> solutions, Symmetry symmetry) {
    List<Isometry> group =
        sheet.board().symmetries().stream()
            .limit(symmetry == Symmetry.NONE ? 1 : Long.MAX_VALUE)
            .filter(motion -> symmetry == Symmetry.FULL || motion.isRotation())
            .filter(
                motion ->
                    turned(motion)
                        .filter(image -> image.sheet.clues().equals(sheet.clues()))
                        .isPresent())
            .toList();
    return solutions.stream()
        .map(
            solution ->
                group.stream().map(motion -> image(solution, motion)).collect(Collectors.toSet()))
        .distinct()
        .count();
  }

  /** The puzzle after one of its board's symmetries, if its clues can face that way. */
  public Optional<TinySheet> turned(Isometry motion) {
    return sheet.turned(motion).map(image -> new TinySheet(genre, image));
  }

  private Filling image(Filling solution, Isometry motion) {
    Map<Site, Integer> marks = new HashMap<>();
    solution
        .marks()
        .forEach(
            (site, value) ->
                marks.put(
                    motion.apply(site),
                    sheet.spec().answer().values().moved(value, motion, sheet)));
    return Filling.of(sheet.board(), marks);
  }
}
