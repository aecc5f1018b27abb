package org.soleproof.family.galaxies;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.soleproof.family.galaxies.search.Galaxies;
import org.soleproof.picture.Picture;
import org.soleproof.picture.RegionMap;
import org.soleproof.result.Solution;

/** Draws the regions with their dots, and the picture if there is one. */
final class GalaxiesPainter {
  private GalaxiesPainter() {}

  static Picture draw(Galaxies puzzle, Solution solution, Optional<Solution> rival) {
    List<List<RegionMap.Cell>> rows = new ArrayList<>();
    List<String> picture = solution.overlays().getOrDefault("picture", List.of());
    for (int row = 0; row < puzzle.board().height(); row++) {
      String[] labels = solution.grid().get(row).split(" ", -1);
      String[] others = rival.orElse(solution).grid().get(row).split(" ", -1);
      List<RegionMap.Cell> cells = new ArrayList<>();
      for (int column = 0; column < labels.length; column++) {
        cells.add(
            new RegionMap.Cell(
                labels[column].equals(".") ? RegionMap.OUTSIDE : labels[column],
                picture.get(row).charAt(column) == '#',
                !labels[column].equals(others[column])));
      }
      rows.add(cells);
    }
    return new Picture(
        List.of(),
        List.of(),
        Optional.of(
            new RegionMap(
                rows,
                puzzle.dots().stream()
                    .map(dot -> new RegionMap.Circle(dot.x(), dot.y(), dot.black()))
                    .toList())));
  }
}
