package org.soleproof.family.grid.genre;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.soleproof.family.grid.Genre;
import org.soleproof.family.grid.design.Recipe;
import org.soleproof.family.grid.drawing.ClueGlyphs;
import org.soleproof.family.grid.drawing.Glyphs;
import org.soleproof.family.grid.encoding.Gates;
import org.soleproof.family.grid.encoding.SiteGraph;
import org.soleproof.family.grid.encoding.Terms;
import org.soleproof.family.grid.format.CellSections;
import org.soleproof.family.grid.format.Codecs;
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

/** Hashi: single and double bridges that join all islands. */
public final class Hashi implements Genre {

  private static final Layer ISLANDS =
      new Layer("grid", "island", Sites.CELLS, Alphabet.numbers(16), ClueGlyphs.CIRCLED);
  private static final Layer BRIDGES =
      new Layer("bridges", "bridge", Sites.BETWEEN, new Digits(2), Glyphs.LINKS);

  @Override
  public Spec spec() {
    return Spec.of(
            "Hashi",
            List.of(ISLANDS),
            BRIDGES,
            "Join all the islands by straight bridges, across or down, which cross neither islands nor each other.",
            "Two islands have at most two bridges between them, and a number counts its island's.")
        .withLink(List.of("hashi", "hashikake", "bridges"), Codecs.NUMBERS)
        .withFile("hashikake", CellSections.NUMBERS);
  }

  @Override
  public void encode(Sheet sheet, Terms terms) {
    CellGrid grid = terms.grid();
    List<Site> islands = sheet.clues().stream().map(Clue::site).toList();
    var joined = new SiteGraph(islands, unused -> Gates.TRUE);
    Map<Site, List<Integer>> meeting = new LinkedHashMap<>();
    for (Site from : islands) {
      for (Bearing way : List.of(Bearing.RIGHT, Bearing.DOWN)) {
        List<Site> water = grid.ray(from, way, cell -> !grid.hasClue(ISLANDS, cell));
        Site to = way.next(water.isEmpty() ? from : water.get(water.size() - 1));
        if (grid.has(to)) {
          List<Site> sides = Stream.concat(Stream.of(from), water.stream()).map(way::side).toList();
          int single = terms.option(1, sides);
          int twofold = terms.option(2, sides);
          terms.clause(-single, -twofold);
          int any = terms.or(single, twofold);
          joined.join(from, to, any);
          water.forEach(
              cell -> meeting.computeIfAbsent(cell, unused -> new ArrayList<>()).add(any));
          Stream.of(from, to)
              .forEach(
                  end ->
                      meeting
                          .computeIfAbsent(end, unused -> new ArrayList<>())
                          .addAll(List.of(any, twofold)));
        }
      }
    }
    joined.require(terms);
    meeting.forEach(
        (cell, bridges) ->
            terms.count(bridges, 0, grid.hasClue(ISLANDS, cell) ? bridges.size() : 1));
    grid.knownClues(ISLANDS)
        .forEach(
            island ->
                terms
                    .of(island)
                    .count(meeting.getOrDefault(island.site(), List.of()), island.value()));
  }

  @Override
  public Optional<String> check(Sheet sheet, Filling marks) {
    var board = new Inspection(sheet, marks);
    return board
        .eachCell(
            cell ->
                board.hasClue(ISLANDS, cell)
                    || (board.exits(cell).size() <= 2
                        && Bearing.ALL.stream()
                            .allMatch(
                                way ->
                                    marks.at(way.side(cell))
                                        == marks.at(way.opposite().side(cell)))),
            "a bridge ends, bends or crosses another at")
        .numbers(ISLANDS, island -> degree(marks, island))
        .connected(
            board.groups(
                cell -> board.hasClue(ISLANDS, cell) || board.isVisited(cell), board::isMarked),
            "islands")
        .fault();
  }

  @Override
  public List<Clue> trueClues(Sheet sheet, Filling marks) {
    var board = new MarkedGrid(sheet, marks);
    return board.revalued(ISLANDS, island -> degree(marks, island));
  }

  @Override
  public Recipe recipe() {
    return Recipe.from(sketch -> sketch.bare(ISLANDS, sketch.scatterApart(0.24)))
        .withDensity(0.4)
        .in(Recipe.Style.FULL);
  }

  private static int degree(Filling marks, Site island) {
    return island.sides().stream().mapToInt(marks::at).sum();
  }
}
