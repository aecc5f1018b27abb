package org.soleproof.family.grid;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.document.Place;
import org.soleproof.family.grid.format.SheetFile;
import org.soleproof.family.grid.layer.Alphabet;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.Owners;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.SheetBuilder;
import org.soleproof.family.grid.layer.Spec;
import org.soleproof.geometry.Board;
import org.soleproof.geometry.Isometry;
import org.soleproof.geometry.Site;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Symmetry;

/** A puzzle of any genre, small enough to be solved by trying every filling on its rule check. */
public record TinySheet(Genre genre, Sheet sheet) {
  private static final int MOST_FILLINGS = 1 << 13;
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
        var tiny = new TinySheet(genre, draw(genre.spec(), random));
        if (tiny.fillings() <= MOST_FILLINGS) {
          return tiny;
        }
      } catch (BadInputException overlap) {
        // Such clues are no puzzle, so others are drawn.
      }
    }
  }

  private static Sheet draw(Spec spec, Random random) {
    var board = new Board(1 + random.nextInt(4), 1 + random.nextInt(3));
    var builder = new SheetBuilder(spec, board, PLACE);
    for (Layer layer : spec.clues()) {
      List<Site> sites = layer.sites().on(board);
      List<String> tokens =
          IntStream.rangeClosed(1, Math.min(4, layer.values().size()))
              .mapToObj(layer.values()::token)
              .collect(Collectors.toList());
      Stream.of("0", "?")
          .filter(token -> layer.values().read(token).isPresent())
          .forEach(tokens::add);
      for (int i = random.nextInt(5); i > 0; i--) {
        int value = layer.values().read(tokens.get(random.nextInt(tokens.size()))).orElseThrow();
        builder.add(new Clue(layer, sites.get(random.nextInt(sites.size())), value), PLACE);
      }
    }
    return builder.build(
        spec.variants().stream().filter(unused -> random.nextInt(4) == 0).toList(), PLACE);
  }

  public String text() {
    return "family: " + genre.name() + "\n" + SheetFile.write(sheet);
  }

  private List<Site> sites() {
    return sheet.spec().answer().sites().on(sheet.board());
  }

  /** How many values a site can have, the blank included. */
  private int radix() {
    Alphabet values = sheet.spec().answer().values();
    return 1 + (values instanceof Owners ? sheet.clues().size() : values.size());
  }

  private double fillings() {
    return Math.pow(radix(), sites().size());
  }

  public Set<Filling> solutions() {
    List<Site> sites = sites();
    Set<Filling> solutions = new HashSet<>();
    for (int code = (int) fillings() - 1; code >= 0; code--) {
      int[] values = new int[sheet.board().siteCount()];
      int digits = code;
      for (Site site : sites) {
        values[sheet.board().indexOf(site)] = digits % radix();
        digits /= radix();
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
            .filter(motion -> turned(motion).sheet.clues().equals(sheet.clues()))
            .toList();
    return solutions.stream()
        .map(
            solution ->
                group.stream().map(motion -> image(solution, motion)).collect(Collectors.toSet()))
        .distinct()
        .count();
  }

  /** The puzzle after one of its board's symmetries. */
  public TinySheet turned(Isometry motion) {
    return new TinySheet(
        genre,
        sheet.withClues(
            sheet.clues().stream()
                .map(
                    clue ->
                        new Clue(
                            clue.layer(),
                            motion.apply(clue.site()),
                            clue.layer().values().moved(clue.value(), motion, sheet)))
                .toList()));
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
