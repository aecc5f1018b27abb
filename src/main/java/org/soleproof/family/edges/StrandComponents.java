package org.soleproof.family.edges;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.soleproof.family.cover.PartAtoms;
import org.soleproof.geometry.Board;
import org.soleproof.geometry.Site;
import org.soleproof.model.Constraint;
import org.soleproof.model.Ints;
import org.soleproof.model.ModelBuilder;
import org.soleproof.model.Variable;

/**
 * Requires a number of connected sets of strands. Each inner side has a helper with the number of
 * its set, or 0 if no strand crosses it. Each set is connected, and they are numbered as they first
 * occur.
 */
record StrandComponents(Board board, ModelBuilder model, PartAtoms<Tiles.Laid> atoms) {
  /** Takes the atoms of each cell, by its index on the board. */
  void require(int count, List<Ints> users) {
    Map<Site, Variable> sets = new LinkedHashMap<>();
    board.sites(Site.Kind.SIDE).stream()
        .filter(board::surrounds)
        .forEach(side -> sets.put(side, model.helperVariable(0, count)));
    List<Site> sides = List.copyOf(sets.keySet());
    List<Constraint.Connected.Edge> links = new ArrayList<>();
    for (Site cell : board.sites(Site.Kind.CELL)) {
      Ints tiles = users.get(board.indexOf(cell));
      for (int pair = 0; pair < Board.SIDES * Board.SIDES; pair++) {
        int one = pair / Board.SIDES;
        int other = pair % Board.SIDES;
        Variable from = sets.get(cell.sides().get(one));
        Variable to = sets.get(cell.sides().get(other));
        Ints joining =
            atoms.where(
                tiles,
                tile ->
                    !tile.face().get(one).equals(Matching.BLANK)
                        && tile.face().get(one).equals(tile.face().get(other)));
        if (from != null && one == other) {
          model.add(Constraint.Cardinality.exactlyOne(joining.plus(from.is(0))));
        } else if (from != null && to != null && one < other && !joining.isEmpty()) {
          int link = model.helperVariable(0, 1).is(1);
          model.add(Constraint.Cardinality.exactlyOne(joining.plus(-link)));
          IntStream.rangeClosed(1, count)
              .forEach(
                  set ->
                      model.add(new Constraint.Clause(Ints.of(-link, -from.is(set), to.is(set)))));
          links.add(
              new Constraint.Connected.Edge(
                  sides.indexOf(cell.sides().get(one)),
                  sides.indexOf(cell.sides().get(other)),
                  link));
        }
      }
    }
    int[] earlier = {};
    for (int set = 1; set <= count; set++) {
      int number = set;
      int[] members = sets.values().stream().mapToInt(variable -> variable.is(number)).toArray();
      model.add(new Constraint.Clause(Ints.of(members)));
      model.add(new Constraint.Connected(Ints.of(members), links));
      for (int side = 0; set > 1 && side < members.length; side++) {
        model.add(
            new Constraint.Clause(Ints.of(Arrays.copyOf(earlier, side)).plus(-members[side])));
      }
      earlier = members;
    }
  }
}
