package org.soleproof.family.grid;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.soleproof.family.grid.design.HalfTurn;
import org.soleproof.family.grid.design.Recipe;
import org.soleproof.family.grid.layer.Alphabet;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.Sites;
import org.soleproof.geometry.Site;

/**
 * Puts the clues that are true of a solution on a sheet, and takes them off. It leaves the
 * designer's own alone.
 */
final class TrueClues {
  private final Genre genre;
  private final Sheet start;
  private final boolean optional;
  private final boolean symmetric;
  private final HalfTurn turn;
  private final Random random;

  TrueClues(Genre genre, Sheet start, boolean symmetric, Random random) {
    this.genre = genre;
    this.start = start;
    this.symmetric = symmetric;
    this.random = random;
    optional = genre.recipe().style() == Recipe.Style.OPTIONAL;
    turn = new HalfTurn(start);
  }

  /**
   * A bare clue of the designer's may be given a value, in a genre whose clues keep their places.
   */
  private boolean isFixed(Clue clue) {
    int index = start.indexOf(clue.layer(), clue.site());
    return index >= 0 && (optional || start.clues().get(index).isKnown());
  }

  boolean keepsOwn(Sheet sheet) {
    return start.clues().stream()
        .allMatch(
            clue -> {
              int index = sheet.indexOf(clue.layer(), clue.site());
              return index >= 0 && (!isFixed(clue) || sheet.clues().get(index).equals(clue));
            });
  }

  /** Those of a sheet that could be taken off. */
  List<Clue> on(Sheet sheet, Filling solution) {
    Set<Clue> all = new HashSet<>(genre.trueClues(sheet, solution));
    return sheet.clues().stream().filter(clue -> all.contains(clue) && !isFixed(clue)).toList();
  }

  /** A clue, and any that a symmetric layout has to lose with it. */
  List<Clue> withTwin(Clue clue, List<Clue> all) {
    return all.stream()
        .filter(
            other ->
                other.equals(clue)
                    || (isPaired(clue) && other.site().equals(turn.image(clue.site()))))
        .toList();
  }

  private boolean isPaired(Clue clue) {
    return symmetric && optional && clue.layer().sites() != Sites.ROOMS;
  }

  Sheet without(Sheet sheet, List<Clue> clues) {
    Set<Clue> gone = new HashSet<>(clues);
    return sheet.withClues(
        sheet.clues().stream()
            .filter(clue -> !optional || !gone.contains(clue))
            .map(
                clue ->
                    gone.contains(clue)
                        ? new Clue(clue.layer(), clue.site(), Alphabet.UNKNOWN)
                        : clue)
            .toList());
  }

  /**
   * With a true clue wherever one may stand. Where there is a choice, it is a favoured one or a
   * random one.
   */
  Sheet filled(Sheet sheet, Filling solution, Set<Clue> favoured) {
    List<Clue> offered = new ArrayList<>(genre.trueClues(sheet, solution));
    Collections.shuffle(offered, random);
    Map<Site, Clue> chosen = new HashMap<>();
    for (Clue clue : offered) {
      int index = sheet.indexOf(clue.layer(), clue.site());
      if (optional ? index < 0 : index >= 0 && !sheet.clues().get(index).isKnown()) {
        chosen.merge(
            clue.site(), clue, (first, second) -> favoured.contains(second) ? second : first);
      }
    }
    Stream<Clue> added =
        chosen.values().stream()
            .filter(clue -> !isPaired(clue) || chosen.containsKey(turn.image(clue.site())));
    return sheet.withClues(
        Stream.concat(
                added,
                sheet.clues().stream().filter(clue -> optional || !chosen.containsKey(clue.site())))
            .toList());
  }
}
