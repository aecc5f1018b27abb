package org.soleproof.family.grid.genre;

import static org.soleproof.family.grid.genre.CommonLayers.NUMBERS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.backend.Stopped;
import org.soleproof.family.grid.Genre;
import org.soleproof.family.grid.design.RandomRooms;
import org.soleproof.family.grid.design.Recipe;
import org.soleproof.family.grid.design.SheetSketch;
import org.soleproof.family.grid.drawing.Glyphs;
import org.soleproof.family.grid.encoding.Terms;
import org.soleproof.family.grid.format.CellSections;
import org.soleproof.family.grid.format.Codecs;
import org.soleproof.family.grid.format.LayoutSections;
import org.soleproof.family.grid.format.PackedCodecs;
import org.soleproof.family.grid.layer.Alphabet;
import org.soleproof.family.grid.layer.Bearing;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.Digits;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.Sites;
import org.soleproof.family.grid.layer.Spec;
import org.soleproof.family.grid.rules.Inspection;
import org.soleproof.family.grid.rules.MarkedGrid;
import org.soleproof.geometry.Site;
import org.soleproof.model.Constraint;

/** Ripple Effect: each room holds 1, 2, 3 and so on, and equal numbers keep their distance. */
public final class Ripple implements Genre {

  private static final Layer DIGITS =
      new Layer("digits", "number", Sites.CELLS, new Digits(Alphabet.MOST_CELLS), Glyphs.DIGITS);
  private static final int LARGEST_DESIGNED = 6;

  @Override
  public Spec spec() {
    return Spec.of(
            "Ripple Effect",
            List.of(Layer.BORDERS, NUMBERS),
            DIGITS,
            "Fill each room with the numbers from 1 to its size.",
            "Two equal numbers in a row or a column have at least that many cells between them.")
        .withLink(List.of("ripple"), PackedCodecs.BORDERS, Codecs.NUMBERS)
        .withFile("ripple", LayoutSections.BORDERS, CellSections.NUMBERS_AND_HOLES)
        .withHoles();
  }

  @Override
  public void encode(Sheet sheet, Terms terms) {
    CellGrid grid = terms.grid();
    for (List<Site> room : grid.rooms()) {
      terms.add(
          new Constraint.AllDifferent(
              room.stream().map(cell -> terms.digit(cell, room.size())).toList(), Map.of()));
    }
    int longest = Math.max(sheet.board().width(), sheet.board().height());
    for (Site cell : grid.cells()) {
      for (int number = 1; number <= grid.roomOf(cell).size(); number++) {
        for (int distance = 1; distance <= Math.min(number, longest); distance++) {
          terms.clause(-terms.mark(cell, number), -terms.mark(cell.plus(2 * distance, 0), number));
          terms.clause(-terms.mark(cell, number), -terms.mark(cell.plus(0, 2 * distance), number));
        }
      }
    }
    grid.knownClues(NUMBERS)
        .forEach(clue -> terms.of(clue).clause(terms.mark(clue.site(), clue.value())));
  }

  @Override
  public Optional<String> check(Sheet sheet, Filling marks) {
    var board = new Inspection(sheet, marks);
    return board
        .eachGroup(
            board.rooms(),
            room ->
                room.stream()
                    .map(marks::at)
                    .sorted()
                    .toList()
                    .equals(IntStream.rangeClosed(1, room.size()).boxed().toList()),
            "the numbers from 1 are not all in the room at")
        .eachCell(
            cell -> isAlone(cell, marks.at(cell), marks::at),
            "an equal number is too near the one at")
        .numbers(NUMBERS, marks::at)
        .fault();
  }

  @Override
  public List<Clue> trueClues(Sheet sheet, Filling marks) {
    var board = new MarkedGrid(sheet, marks);
    return MarkedGrid.cluesOn(NUMBERS, board.cells(), marks::at);
  }

  @Override
  public Recipe recipe() {
    return Recipe.from(Ripple::draft);
  }

  private static boolean isAlone(Site cell, int number, ToIntFunction<Site> numbers) {
    return Bearing.ALL.stream()
        .flatMap(way -> Stream.iterate(way.next(cell), way::next).limit(number))
        .noneMatch(near -> numbers.applyAsInt(near) == number);
  }

  /** Each room lists its cells in the order of their numbers. */
  private static Sheet draft(SheetSketch sketch) throws Stopped {
    List<List<Site>> rooms =
        RandomRooms.packed(
            sketch,
            (cell, taken) -> {
              int size =
                  1
                      + Math.max(
                          sketch.random().nextInt(LARGEST_DESIGNED),
                          sketch.random().nextInt(LARGEST_DESIGNED));
              List<Site> free =
                  sketch.shuffled(
                      RandomRooms.blob(sketch, cell, size, next -> !taken.containsKey(next)));
              List<Site> room = new ArrayList<>();
              while (!free.isEmpty()) {
                int number = free.size();
                Optional<Site> place =
                    free.stream()
                        .filter(
                            own ->
                                isAlone(
                                    own,
                                    number,
                                    near -> taken.getOrDefault(near, List.of()).indexOf(near) + 1))
                        .findFirst();
                if (place.isEmpty()) {
                  return List.of();
                }
                free.remove(place.get());
                room.add(0, place.get());
              }
              return room;
            });
    Map<Site, Integer> numbers = new HashMap<>();
    rooms.forEach(room -> room.forEach(cell -> numbers.put(cell, room.indexOf(cell) + 1)));
    sketch.meant(numbers);
    return sketch.blank().withRooms(rooms);
  }
}
