package org.soleproof.family.grid;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.document.Place;
import org.soleproof.family.Advisable;
import org.soleproof.family.Conventions;
import org.soleproof.family.Drawable;
import org.soleproof.family.Encoding;
import org.soleproof.family.Explainable;
import org.soleproof.family.MalformedSolution;
import org.soleproof.family.Puzzle;
import org.soleproof.family.StructuredPuzzle;
import org.soleproof.family.TypedGrid;
import org.soleproof.family.Writable;
import org.soleproof.family.grid.design.Tweak;
import org.soleproof.family.grid.drawing.GridDrawing;
import org.soleproof.family.grid.encoding.GridModel;
import org.soleproof.family.grid.format.FillingText;
import org.soleproof.family.grid.format.SheetFile;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Owners;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.Spec;
import org.soleproof.family.grid.rules.MarkedGrid;
import org.soleproof.geometry.Site;
import org.soleproof.model.Model;
import org.soleproof.picture.Drawing;
import org.soleproof.proof.Witness;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Solution;
import org.soleproof.result.Symmetry;
import org.soleproof.stop.Deadline;

/** A puzzle of any genre, with all that follows from the genre's layers. */
public class GridPuzzle
    implements StructuredPuzzle, Writable, GridData, Drawable, Advisable, Explainable {
  private final Genre genre;
  private final Sheet sheet;

  protected GridPuzzle(Genre genre, Sheet sheet) {
    this.genre = genre;
    this.sheet = sheet;
  }

  @Override
  public Sheet sheet() {
    return sheet;
  }

  @Override
  public Symmetry defaultSymmetry() {
    return Symmetry.NONE;
  }

  @Override
  public String convention(Symmetry symmetry) {
    return Conventions.ofBoard(symmetry, sheet.symmetries(symmetry).size() + 1);
  }

  @Override
  public List<String> encodings() {
    return List.of("marks");
  }

  GridModel model(Symmetry symmetry) {
    return new GridModel(sheet, terms -> genre.encode(sheet, terms), symmetry);
  }

  @Override
  public Encoding encode(String name, Symmetry symmetry) {
    return encoding(model(symmetry));
  }

  protected Encoding encoding(GridModel model) {
    return Encoding.of(model.model(), answer -> solution(model.decode(answer)), model::legend);
  }

  public Witness solution(Filling marks) {
    return new GridSolution(this, marks);
  }

  Optional<String> check(Filling marks) {
    return genre.check(sheet, marks);
  }

  /** Further grids that a solution shows, by name. They must follow from the marks. */
  protected Map<String, List<String>> overlays(Filling marks) {
    return Map.of();
  }

  protected Filling marks(Solution solution) {
    return FillingText.read(sheet, solution.grid());
  }

  @Override
  public String writeKeys() {
    return SheetFile.write(sheet);
  }

  @Override
  public Witness read(Solution view) {
    try {
      Filling marks = marks(view);
      return overlays(marks).equals(view.overlays())
          ? solution(marks)
          : new MalformedSolution(
              view, check(marks).orElse("the picture does not follow from the grid"));
    } catch (BadInputException e) {
      return new MalformedSolution(view, String.valueOf(e.getMessage()));
    }
  }

  @Override
  public Optional<String> obstacle() {
    return Optional.empty();
  }

  @Override
  public List<String> rules() {
    return Stream.of(
            sheet.spec().rules(),
            sheet.variants().stream().map(Spec.Variant::rule).toList(),
            sheet.shapes().isEmpty()
                ? List.<String>of()
                : List.of(
                    "The shapes below the board are cut out too, as often as each says. They hold no number, and may be turned and flipped."))
        .flatMap(List::stream)
        .toList();
  }

  @Override
  public Drawing drawPuzzle() {
    return GridDrawing.of(sheet, Map.of());
  }

  @Override
  public ClueModel clueModel(Symmetry symmetry) {
    GridModel model = model(symmetry);
    return new ClueModel(encoding(model), model.slots());
  }

  @Override
  public Model clashModel() {
    return GridModel.forClashes(sheet, terms -> genre.encode(sheet, terms));
  }

  /**
   * Adds a true clue, gives a clue another true value, or makes one of the genre's tweaks where the
   * solutions differ.
   */
  @Override
  public List<Edit> edits(Solution keep, Solution rival) {
    Filling kept = marks(keep);
    Filling other = marks(rival);
    List<Edit> edits = new ArrayList<>();
    for (Clue clue : genre.trueClues(sheet, kept)) {
      Deadline.checkpoint();
      Sheet changed = sheet.with(clue);
      if (genre.check(changed, other).isPresent()) {
        int index = sheet.indexOf(clue.layer(), clue.site());
        String verb =
            index >= 0 && sheet.clues().get(index).isKnown()
                ? "replace " + sheet.nameOf(sheet.clues().get(index)) + " by "
                : "add ";
        edits.add(
            new Edit(
                verb + sheet.nameOf(clue),
                spotsAt(clue.site()),
                1,
                () -> new Edited(genre.puzzle(changed), keep)));
      }
    }
    var solved = new MarkedGrid(sheet, kept);
    List<Tweak> tweaks = genre.recipe().tweaks();
    Set<List<Clue>> made = new HashSet<>();
    for (Site cell :
        solved.cells(
            near ->
                kept.at(near) != other.at(near)
                    || near.sides().stream().anyMatch(side -> kept.at(side) != other.at(side)))) {
      for (Tweak.Change change :
          tweaks.stream().flatMap(tweak -> tweak.at(cell, solved).stream()).toList()) {
        Deadline.checkpoint();
        if (genre.check(change.sheet(), kept).isEmpty()
            && genre.check(change.sheet(), other).isPresent()
            && made.add(change.sheet().clues())) {
          edits.add(
              new Edit(
                  change.text(),
                  spotsAt(cell),
                  2,
                  () -> new Edited(genre.puzzle(change.sheet()), keep)));
        }
      }
    }
    return edits;
  }

  @Override
  public Reasoning explain(Run run) throws Stopped {
    return new TrialReasoner(sheet, model(Symmetry.NONE), run).reasoning();
  }

  /** The names of the sites of the answer that are this one or border on it. */
  private Set<String> spotsAt(Site site) {
    return Stream.concat(Stream.of(site), site.sides().stream())
        .filter(near -> sheet.spec().answer().sites().contains(sheet.board(), near))
        .map(Site::name)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  /** Where each clue owns a region, no solution outlasts the loss of one. */
  @Override
  public List<String> removableClues() {
    return sheet.spec().answer().values() instanceof Owners
        ? List.of()
        : sheet.clues().stream()
            .filter(clue -> !clue.layer().isLayout())
            .map(sheet::nameOf)
            .toList();
  }

  @Override
  public Puzzle without(Set<String> clues) {
    return genre.puzzle(
        sheet.withClues(
            sheet.clues().stream().filter(clue -> !clues.contains(sheet.nameOf(clue))).toList()));
  }

  @Override
  public Solution readSolution(List<String> lines, Place first) {
    List<String> rows = TypedGrid.read(lines, sheet.board().width(), sheet.board().height(), 1);
    return solution(FillingText.read(sheet, rows)).view();
  }
}
