package org.soleproof.family.galaxies;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.document.Place;
import org.soleproof.family.Advisable;
import org.soleproof.family.Conventions;
import org.soleproof.family.DesignFile;
import org.soleproof.family.Drawable;
import org.soleproof.family.Encoding;
import org.soleproof.family.Explainable;
import org.soleproof.family.Puzzle;
import org.soleproof.family.Searchable;
import org.soleproof.family.TathamIds;
import org.soleproof.family.TypedGrid;
import org.soleproof.model.Model;
import org.soleproof.model.Rewrites;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Picture;
import org.soleproof.proof.DirectSearch;
import org.soleproof.result.Solution;
import org.soleproof.result.Symmetry;

/** A Spiral Galaxies puzzle, with all that can be done with it. */
final class GalaxiesPuzzle implements Puzzle, Searchable, Explainable, Drawable, Advisable {
  private final Galaxies galaxies;
  private final Place place;
  private @Nullable Pairs pairs;

  /** Prepares a puzzle. Errors about its size name the given place. */
  GalaxiesPuzzle(Galaxies galaxies, Place place) {
    this.galaxies = galaxies;
    this.place = place;
  }

  Galaxies galaxies() {
    return galaxies;
  }

  synchronized Pairs pairs() {
    if (pairs == null) {
      pairs =
          Pairs.of(galaxies)
              .orElseThrow(
                  () ->
                      place.error(
                          "the galaxies could reach more pairs of cells in all than the limit of "
                              + Pairs.LIMIT));
    }
    return pairs;
  }

  @Override
  public Symmetry defaultSymmetry() {
    return Symmetry.NONE;
  }

  @Override
  public String convention(Symmetry symmetry) {
    return Conventions.ofBoard(symmetry, GalaxiesSymmetries.of(galaxies, symmetry).size() + 1);
  }

  @Override
  public List<String> encodings() {
    return List.of("layered");
  }

  @Override
  public Encoding encode(String name, Symmetry symmetry) {
    return GalaxiesEncoder.encode(pairs(), symmetry, place);
  }

  @Override
  public Optional<DirectSearch> directSearch(Symmetry symmetry) {
    return GalaxiesSymmetries.of(galaxies, symmetry).isEmpty()
        ? Optional.of(new ReachSearch(pairs()))
        : Optional.empty();
  }

  @Override
  public List<String> formats() {
    return List.of(DesignFile.FORMAT, "puzzlink", "pzprv3", "tatham", "tatham-link");
  }

  @Override
  public String write(String format) {
    return switch (format) {
      case "puzzlink" -> PuzzLinkNotation.write(galaxies) + "\n";
      case "pzprv3" -> PzprNotation.write(galaxies);
      case "tatham" -> TathamNotation.write(galaxies) + "\n";
      case "tatham-link" ->
          TathamIds.link(TathamNotation.GAME, TathamNotation.write(galaxies)) + "\n";
      case DesignFile.FORMAT -> DotGrid.write(galaxies);
      default -> throw new UnsupportedOperationException(format);
    };
  }

  @Override
  public Optional<String> violation(Solution solution) {
    return GalaxiesRules.violation(galaxies, solution);
  }

  @Override
  public Optional<String> obstacle() {
    if (galaxies.dots().isEmpty()) {
      return Optional.of("there is no dot");
    }
    Pairs all = pairs();
    for (int cell = 0; cell < galaxies.board().area(); cell++) {
      if (all.isContested(cell) && all.countAt(cell) == 0) {
        return Optional.of("no galaxy can reach the cell " + galaxies.board().nameOf(cell));
      }
    }
    return Optional.empty();
  }

  @Override
  public Picture draw(Solution solution, Optional<Solution> rival) {
    return GalaxiesPainter.draw(galaxies, solution, rival);
  }

  @Override
  public Explanation explain(Run run) throws Stopped {
    List<Deduction> deductions = new ArrayList<>();
    Reasoner reasoner = Reasoner.explaining(pairs(), run, deductions::add);
    Optional<Grade> grade = reasoner.solve(Grade.HARD);
    return new Explanation(
        deductions.stream().map(deduction -> deduction.inWords(galaxies)).toList(),
        grade.map(Grade::word),
        reasoner.openCells().length);
  }

  @Override
  public List<String> rules() {
    List<String> rules =
        new ArrayList<>(
            List.of(
                "Cut the grid along its lines into connected regions, with one dot in each.",
                "Each region looks the same after a half turn about its dot."));
    if (galaxies.dots().stream().anyMatch(Dot::black)) {
      rules.add("The regions of the black dots form a picture.");
    }
    return rules;
  }

  @Override
  public Drawing drawPuzzle() {
    return GalaxiesDrawing.puzzle(galaxies);
  }

  @Override
  public Drawing drawSolution(Solution solution) {
    return GalaxiesDrawing.solution(galaxies, solution);
  }

  @Override
  public Set<String> differences(Solution one, Solution other) {
    int[] first = galaxies.owners(one);
    int[] second = galaxies.owners(other);
    return IntStream.range(0, first.length)
        .filter(cell -> first[cell] != second[cell])
        .mapToObj(galaxies.board()::nameOf)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  @Override
  public ClueModel clueModel(Symmetry symmetry) {
    return new ClueModel(encode(encodings().get(0), symmetry), GalaxiesEncoder.slots(pairs()));
  }

  @Override
  public Model clashModel() {
    return Rewrites.demandsAsClues(
        encode(encodings().get(0), Symmetry.NONE).model(),
        cell -> cell + " belongs to a galaxy",
        "");
  }

  @Override
  public List<Edit> edits(Solution keep, Solution rival) {
    return Splits.of(galaxies, keep, rival, changed -> new GalaxiesPuzzle(changed, place));
  }

  /** Any labels will do, and the picture follows from the dots. */
  @Override
  public Solution readSolution(List<String> lines) {
    List<String> grid =
        TypedGrid.read(lines, galaxies.board().width(), galaxies.board().height(), 1);
    return new Solution(grid, Map.of(), galaxies.solution(galaxies.owners(grid)).overlays());
  }
}
