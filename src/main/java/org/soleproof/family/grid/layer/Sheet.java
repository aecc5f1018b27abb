package org.soleproof.family.grid.layer;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
 * @param place where it was read, for messages about the whole of it
 */
public record Sheet(
    Spec spec, Board board, List<Clue> clues, List<Spec.Variant> variants, Place place) {
  public Sheet {
    clues = clues.stream().sorted(Clue.BY_PLACE).toList();
    variants = List.copyOf(variants);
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
    return new Sheet(spec, board, others, variants, place);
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
          && clues.stream().allMatch(clue -> keeps(motion, clue))) {
        distinct.putIfAbsent(sites.stream().map(motion::apply).toList(), motion);
      }
    }
    return distinct.values().stream().skip(1).toList();
  }

  private boolean keeps(Isometry motion, Clue clue) {
    int image = indexOf(clue.layer(), motion.apply(clue.site()));
    return image >= 0
        && clues.get(image).value() == clue.layer().values().moved(clue.value(), motion, this);
  }
}
