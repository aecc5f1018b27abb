package org.soleproof.family.latin.solution;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.soleproof.family.latin.drawing.LatinDrawing;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.family.latin.grid.Unknowns;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.family.latin.rules.LatinRules;
import org.soleproof.model.Ints;
import org.soleproof.picture.Drawing;
import org.soleproof.proof.Witness;
import org.soleproof.result.Solution;

/** A symbol for each cell of each square. */
public record LatinSolution(Latin latin, Ints symbols) implements Witness {
  /** The overlay that has a line for each group of unknowns: its name, a colon and its symbols. */
  public static final String UNKNOWNS = "unknowns";

  public LatinSolution(Latin latin, int[] symbols) {
    this(latin, Ints.of(symbols));
  }

  /** Empty unless the view is a full grid of the puzzle's symbols. */
  public static Optional<LatinSolution> read(Latin latin, Solution view) {
    LatinGrid grid = latin.grid();
    if (view.grid().size() != grid.squares() * (grid.height() + 1) - 1) {
      return Optional.empty();
    }
    var symbols = new Ints.Builder();
    for (int line = 0; line < grid.squares() * grid.height(); line++) {
      if (!readRow(view.grid().get(line + line / grid.height()), grid.width(), grid, symbols)) {
        return Optional.empty();
      }
    }
    List<String> rest = view.overlays().getOrDefault(UNKNOWNS, List.of());
    List<Unknowns> groups = grid.cells().unknowns();
    for (int i = 0; i < groups.size(); i++) {
      String name = groups.get(i).name() + ": ";
      if (i >= rest.size()
          || !rest.get(i).startsWith(name)
          || !readRow(rest.get(i).substring(name.length()), groups.get(i).count(), grid, symbols)) {
        return Optional.empty();
      }
    }
    return Optional.of(new LatinSolution(latin, symbols.build()));
  }

  private static boolean readRow(String row, int length, LatinGrid grid, Ints.Builder symbols) {
    String[] names = row.split(" ", -1);
    for (String name : names) {
      int symbol = grid.symbols().indexOf(name);
      if (symbol == Symbols.BLANK) {
        return false;
      }
      symbols.add(symbol);
    }
    return names.length == length;
  }

  @Override
  public Optional<String> violation() {
    return new LatinRules(latin).violation(symbols.toArray());
  }

  @Override
  public Solution view() {
    List<String> unknowns = new ArrayList<>();
    for (Cells.Plane plane : latin.grid().cells().planes()) {
      if (plane.group().isPresent()) {
        unknowns.add(
            plane.group().get().name()
                + ": "
                + latin.grid().symbols().text(plane.cells().map(symbols::get)));
      }
    }
    return new Solution(
        latin.rows(symbols.toArray()),
        Map.of(),
        unknowns.isEmpty() ? Map.of() : Map.of(UNKNOWNS, unknowns));
  }

  @Override
  public Drawing draw() {
    return LatinDrawing.of(latin, symbols);
  }

  @Override
  public Map<String, Integer> contents() {
    Map<String, Integer> contents = new LinkedHashMap<>();
    for (int cell = 0; cell < symbols.size(); cell++) {
      contents.put(latin.grid().nameOf(cell), symbols.get(cell));
    }
    return contents;
  }
}
