package org.soleproof.family.grid.genre;

import static org.soleproof.family.grid.genre.CommonLayers.ROOM_NUMBERS;
import static org.soleproof.family.grid.genre.CommonLayers.SHADING;

import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.soleproof.family.grid.Genre;
import org.soleproof.family.grid.design.RandomRooms;
import org.soleproof.family.grid.design.Recipe;
import org.soleproof.family.grid.design.Tweaks;
import org.soleproof.family.grid.encoding.Gates;
import org.soleproof.family.grid.encoding.Terms;
import org.soleproof.family.grid.format.CellSections;
import org.soleproof.family.grid.format.Codecs;
import org.soleproof.family.grid.format.LayoutSections;
import org.soleproof.family.grid.format.PackedCodecs;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.Spec;
import org.soleproof.family.grid.rules.Inspection;
import org.soleproof.family.grid.rules.MarkedGrid;
import org.soleproof.geometry.Site;

/** Ayeheya: Heyawake in which each room looks the same after a half turn. */
public final class Ayeheya implements Genre {
  private static final Heyawake PLAIN = new Heyawake();

  @Override
  public Spec spec() {
    return Spec.of(
            "Ayeheya",
            List.of(Layer.BORDERS, ROOM_NUMBERS),
            SHADING,
            "Shade some cells so that no two share a side, and the unshaded ones are connected.",
            "A number counts the shaded cells of its room.",
            "No straight run of unshaded cells crosses two borders.",
            "Each room, with its shading, looks the same after a half turn.")
        .withLink(List.of("ayeheya"), PackedCodecs.BORDERS, Codecs.NUMBERS)
        .withFile("ayeheya", LayoutSections.ROOMS, CellSections.NUMBERS);
  }

  @Override
  public void encode(Sheet sheet, Terms terms) {
    CellGrid grid = terms.grid();
    PLAIN.encode(sheet, terms);
    for (List<Site> room : grid.rooms()) {
      Terms own = terms.named("the symmetry of the room at " + room.get(0).name());
      // A half turn reverses the order in which one reads.
      Site centre = CellGrid.between(room.get(0), room.get(room.size() - 1));
      for (int i = 0; i < room.size(); i++) {
        Site opposite = room.get(room.size() - 1 - i);
        own.clause(Gates.constant(room.get(i).across(centre).equals(opposite)));
        own.implies(terms.mark(room.get(i)), terms.mark(opposite));
      }
    }
  }

  @Override
  public Optional<String> check(Sheet sheet, Filling marks) {
    var board = new Inspection(sheet, marks);
    return board
        .eachGroup(
            board.rooms(), room -> isSymmetric(board, room), "a half turn changes the room at")
        .then(() -> PLAIN.check(sheet, marks))
        .fault();
  }

  @Override
  public List<Clue> trueClues(Sheet sheet, Filling marks) {
    var board = new MarkedGrid(sheet, marks);
    return board.roomClues(ROOM_NUMBERS, board::shadedInRoom);
  }

  @Override
  public Recipe recipe() {
    return Recipe.from(sketch -> RandomRooms.rectangles(sketch, 9, this::encode))
        .tweaking(Tweaks.SPLIT_ROOM);
  }

  private static boolean isSymmetric(MarkedGrid board, List<Site> room) {
    IntSummaryStatistics columns = room.stream().mapToInt(Site::x).summaryStatistics();
    IntSummaryStatistics rows = room.stream().mapToInt(Site::y).summaryStatistics();
    Set<Site> cells = new HashSet<>(room);
    return room.stream()
        .allMatch(
            cell -> {
              var image =
                  new Site(
                      columns.getMin() + columns.getMax() - cell.x(),
                      rows.getMin() + rows.getMax() - cell.y());
              return cells.contains(image) && board.isMarked(image) == board.isMarked(cell);
            });
  }
}
