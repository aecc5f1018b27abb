package org.soleproof.family.grid.layer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.soleproof.document.Place;
import org.soleproof.geometry.Board;
import org.soleproof.geometry.Isometry;
import org.soleproof.geometry.Site;
import org.soleproof.result.Symmetry;

/**
 * A puzzle as it is set: a board with its clues.
 *
 * @param clues by layer, and then in reading order
 * @param variants those that are in force
 * @param shapes those that are listed beside the board
 * @param place where it was read, for messages about the whole of it
 */
public record Sheet(
    Spec spec,
    Board board,
    List<Clue> clues,
    List<Spec.Variant> variants,
    List<ListedShape> shapes,
    Place place) {
  public Sheet {
    clues = clues.stream().sorted(Clue.BY_PLACE).toList();
    variants = List.copyOf(variants);
    shapes = List.copyOf(shapes);
  }

  public Sheet(Spec spec, Board board, List<Clue> clues, List<Spec.Variant> variants, Place place) {
    this(spec, board, clues, variants, List.of(), place);
  }

  public boolean has(Spec.Variant variant) {
    return variants.contains(variant);
  }

  /** The values of one layer, in reading order. */
  public Map<Site, Integer> values(Layer layer) {
    Map<Site, Integer> values = new LinkedHashMap<>();
    clues.stream()
        .filter(clue -> clue.layer().key().equals(layer.key()))
        .forEach(clue -> values.put(clue.site(), clue.value()));
    return values;
  }

  /** The index in {@link #clues} of the layer's clue on a site; negative if there is none. */
  public int indexOf(Layer layer, Site site) {
    return Collections.binarySearch(clues, new Clue(layer, site, 0), Clue.BY_PLACE);
  }

  /** As a designer says it, such as {@code the number 3 at r2c3}. */
  public String nameOf(Clue clue) {
    Layer layer = clue.layer();
    return "the "
        + layer.values().describe(clue.value(), layer.noun(), this)
        + " at "
        + clue.site().name();
  }

  public Sheet withClues(List<Clue> others) {
    return new Sheet(spec, board, others, variants, shapes, place);
  }

  /** With these values, in place of all that the layer has. */
  public Sheet with(Layer layer, Map<Site, Integer> values) {
    List<Clue> all = new ArrayList<>(clues);
    all.removeIf(clue -> clue.layer().key().equals(layer.key()));
    values.forEach((site, value) -> all.add(new Clue(layer, site, value)));
    return withClues(all);
  }

  public Sheet without(Clue clue) {
    return withClues(
        clues.stream().filter(other -> Clue.BY_PLACE.compare(clue, other) != 0).toList());
  }

  /** With just the borders between these rooms, which must cover the board. */
  public Sheet withRooms(List<List<Site>> rooms) {
    Map<Site, List<Site>> roomOf = CellGrid.byCell(rooms);
    Map<Site, Integer> borders = new HashMap<>();
    for (Site side : new CellGrid(this).innerSides()) {
      if (!Objects.equals(roomOf.get(CellGrid.before(side)), roomOf.get(CellGrid.after(side)))) {
        borders.put(side, 1);
      }
    }
    return with(Layer.BORDERS, borders).tidied();
  }

  /** With each room's first number on its first cell, and with no gap in a margin. */
  public Sheet tidied() {
    Sheet tidy = this;
    for (Layer layer : spec.clues()) {
      Map<Site, Integer> placed = new HashMap<>();
      if (layer.sites() == Sites.ROOMS) {
        var grid = new CellGrid(this);
        values(layer).forEach((cell, value) -> placed.putIfAbsent(grid.roomOf(cell).get(0), value));
        tidy = tidy.with(layer, placed);
      } else if (layer.sites() == Sites.MARGINS) {
        Map<Site, Integer> values = values(layer);
        Margin.all(board).forEach(margin -> margin.put(margin.numbers(values), placed));
        tidy = tidy.with(layer, placed);
      }
    }
    return tidy;
  }

  /** The puzzle after one of its board's symmetries, unless some clue cannot face that way. */
  public Optional<Sheet> turned(Isometry motion) {
    Sheet turned = this;
    for (Layer layer : spec.clues()) {
      Map<Site, Integer> values = values(layer);
      Map<Site, Integer> moved = new HashMap<>();
      switch (layer.sites()) {
        case WHOLE -> moved.putAll(values);
        case MARGINS ->
            Margin.all(board)
                .forEach(margin -> margin.putMoved(margin.numbers(values), motion, moved));
        default ->
            values.forEach(
                (site, value) ->
                    moved.put(motion.apply(site), layer.values().moved(value, motion, this)));
      }
      if (moved.containsValue(Alphabet.NO_IMAGE)) {
        return Optional.empty();
      }
      turned = turned.with(layer, moved);
    }
    return Optional.of(turned.tidied());
  }

  /** With this clue, in place of any that its layer has there. */
  public Sheet with(Clue clue) {
    return withClues(
        Stream.concat(
                Stream.of(clue),
                clues.stream().filter(other -> Clue.BY_PLACE.compare(clue, other) != 0))
            .toList());
  }

  /** The motions that map the puzzle onto itself and that a convention allows, but the identity. */
  public List<Isometry> symmetries(Symmetry symmetry) {
    if (symmetry == Symmetry.NONE) {
      return List.of();
    }
    List<Site> sites = spec.answer().sites().on(board);
    // On a single row, two motions can do the same to every site.
    Map<List<Site>, Isometry> distinct = new LinkedHashMap<>();
    for (Isometry motion : board.symmetries()) {
      if ((symmetry == Symmetry.FULL || motion.isRotation())
          && turned(motion).filter(image -> image.clues.equals(clues)).isPresent()) {
        distinct.putIfAbsent(sites.stream().map(motion::apply).toList(), motion);
      }
    }
    return distinct.values().stream().skip(1).toList();
  }
}
