package org.soleproof.family.grid.genre;

import static org.soleproof.family.grid.genre.CommonLayers.SHADING;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.soleproof.family.grid.Genre;
import org.soleproof.family.grid.design.Recipe;
import org.soleproof.family.grid.drawing.ClueGlyphs;
import org.soleproof.family.grid.encoding.Gates;
import org.soleproof.family.grid.encoding.ShadingTerms;
import org.soleproof.family.grid.encoding.Terms;
import org.soleproof.family.grid.format.CellSections;
import org.soleproof.family.grid.format.SymbolCodecs;
import org.soleproof.family.grid.layer.Alphabet;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.RunLists;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.Sites;
import org.soleproof.family.grid.layer.Spec;
import org.soleproof.family.grid.rules.Inspection;
import org.soleproof.family.grid.rules.MarkedGrid;
import org.soleproof.geometry.Site;

/** Tapa: a connected wall, with clues that list its runs round them. */
public final class Tapa implements Genre {

  private static final Layer RUNS =
      new Layer("grid", "clue", Sites.CELLS, new RunLists(), ClueGlyphs.RUN_LISTS);
  private static final int RING = 8;

  @Override
  public Spec spec() {
    return Spec.of(
            "Tapa",
            List.of(RUNS),
            SHADING,
            "Shade some cells so that they are connected, and fill no block of 2x2.",
            "A clue is unshaded. It lists the lengths of the shaded runs in the eight cells round it, in any order.")
        .withLink(List.of("tapa"), SymbolCodecs.RUN_LISTS)
        .withFile("tapa", CellSections.RUN_LISTS);
  }

  @Override
  public void encode(Sheet sheet, Terms terms) {
    ShadingTerms.wall(terms);
    Map<Integer, List<Integer>> known = new HashMap<>();
    for (Clue clue : sheet.clues()) {
      Terms own = terms.of(clue);
      own.clause(terms.blank(clue.site()));
      List<Integer> ring = Gates.each(clue.site().ring(), terms::mark);
      List<Integer> rings = known.computeIfAbsent(clue.value(), Tapa::rings);
      List<Integer> chosen =
          Gates.each(
              rings,
              bits ->
                  terms.and(
                      IntStream.range(0, RING)
                          .map(i -> (bits >> i & 1) == 1 ? ring.get(i) : -ring.get(i))
                          .toArray()));
      // Each colour of each cell needs a ring that has it.
      for (int cell = 0; cell < RING; cell++) {
        for (int colour = 0; colour < 2; colour++) {
          List<Integer> support = new ArrayList<>();
          for (int i = 0; i < rings.size(); i++) {
            support.add((rings.get(i) >> cell & 1) == colour ? chosen.get(i) : Gates.FALSE);
          }
          own.someIf(colour == 1 ? ring.get(cell) : -ring.get(cell), support);
        }
      }
    }
  }

  @Override
  public Optional<String> check(Sheet sheet, Filling marks) {
    var board = new Inspection(sheet, marks);
    return board
        .wall()
        .cluesClear(RUNS)
        .eachClue(
            RUNS,
            clue -> {
              List<Integer> wanted = RunLists.lengths(clue.value());
              List<Integer> left = new ArrayList<>(runsRound(board, clue.site()));
              return left.size() == wanted.size()
                  && wanted.stream()
                      .filter(length -> length != Alphabet.UNKNOWN)
                      .allMatch(left::remove);
            })
        .fault();
  }

  @Override
  public List<Clue> trueClues(Sheet sheet, Filling marks) {
    var board = new MarkedGrid(sheet, marks);
    return MarkedGrid.cluesOn(
        RUNS, board.cells(board::isBlank), cell -> RunLists.valueOf(runsRound(board, cell)));
  }

  @Override
  public Recipe recipe() {
    return Recipe.blank().withDensity(0.6);
  }

  /** The shadings of a ring that a clue allows, as bits. */
  private static List<Integer> rings(int clue) {
    List<Integer> lengths = RunLists.lengths(clue);
    if (lengths.size() == 1 && (lengths.get(0) <= 0 || lengths.get(0) == RING)) {
      return lengths.get(0) == 0
          ? List.of(0)
          : lengths.get(0) == RING
              ? List.of((1 << RING) - 1)
              : IntStream.rangeClosed(0, RING)
                  .boxed()
                  .flatMap(length -> rings(length).stream())
                  .toList();
    }
    Set<Integer> rings = Set.of(0);
    for (int length : lengths) {
      Set<Integer> longer = new TreeSet<>();
      for (int size = Math.max(1, length);
          size <= (length == Alphabet.UNKNOWN ? RING - 1 : length);
          size++) {
        for (int start = 0; start < RING; start++) {
          for (int bits : rings) {
            if ((bits & run(start + RING - 1, size + 2)) == 0) {
              longer.add(bits | run(start, size));
            }
          }
        }
      }
      rings = longer;
    }
    return List.copyOf(rings);
  }

  private static int run(int start, int length) {
    return IntStream.range(start, start + length)
        .map(i -> 1 << i % RING)
        .reduce(0, (bits, bit) -> bits | bit);
  }

  /** With no shaded cell, there is one run of length 0. */
  private static List<Integer> runsRound(MarkedGrid board, Site cell) {
    List<Site> ring = new ArrayList<>(cell.ring());
    ring.stream()
        .filter(board::isBlank)
        .findFirst()
        .ifPresent(gap -> Collections.rotate(ring, -ring.indexOf(gap)));
    return board.count(ring) == 0 ? List.of(0) : board.runs(ring);
  }
}
