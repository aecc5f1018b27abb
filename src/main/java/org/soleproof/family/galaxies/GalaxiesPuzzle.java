package org.soleproof.family.galaxies;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.family.Encoding;
import org.soleproof.family.Explainable;
import org.soleproof.family.Propagated;
import org.soleproof.family.Searchable;
import org.soleproof.family.galaxies.format.GalaxiesData;
import org.soleproof.family.galaxies.reasoning.Deduction;
import org.soleproof.family.galaxies.reasoning.Grade;
import org.soleproof.family.galaxies.reasoning.Reasoner;
import org.soleproof.family.galaxies.search.Dot;
import org.soleproof.family.galaxies.search.Galaxies;
import org.soleproof.family.galaxies.search.Pairs;
import org.soleproof.family.galaxies.search.ReachSearch;
import org.soleproof.family.grid.GridPuzzle;
import org.soleproof.family.grid.encoding.GridModel;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.model.Model;
import org.soleproof.model.Rewrites;
import org.soleproof.proof.DirectSearch;
import org.soleproof.result.Solution;
import org.soleproof.result.Symmetry;

/** What a Spiral Galaxies puzzle has beyond the kit: a search, a reasoner, splits and a picture. */
public final class GalaxiesPuzzle extends GridPuzzle
    implements GalaxiesData, Searchable, Propagated, Explainable {
  private static final String CONNECTED = "connected";

  private final Galaxies galaxies;
  private @Nullable Pairs pairs;

  public GalaxiesPuzzle(Sheet sheet) {
    super(new SpiralGalaxies(), sheet);
    galaxies = Galaxies.of(sheet);
  }

  Galaxies galaxies() {
    return galaxies;
  }

  private synchronized Pairs pairs() {
    if (pairs == null) {
      pairs = Pairs.require(galaxies, sheet().place());
    }
    return pairs;
  }

  @Override
  public List<String> encodings() {
    return List.of("layered", CONNECTED);
  }

  @Override
  public String encodingForPropagators() {
    return CONNECTED;
  }

  @Override
  public Encoding encode(String name, Symmetry symmetry) {
    return name.equals(CONNECTED)
        ? encoding(
            new GridModel(
                sheet(), terms -> GalaxiesEncoder.encodeConnected(pairs(), terms), symmetry))
        : super.encode(name, symmetry);
  }

  @Override
  public Optional<DirectSearch> directSearch(Symmetry symmetry) {
    return sheet().symmetries(symmetry).isEmpty()
        ? Optional.of(new ReachSearch(pairs(), this::solution))
        : Optional.empty();
  }

  @Override
  protected Map<String, List<String>> overlays(Filling marks) {
    return Map.of("picture", galaxies.picture(marks));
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
  public Reasoning explain(Run run) throws Stopped {
    List<Deduction> deductions = new ArrayList<>();
    Reasoner reasoner = Reasoner.explaining(pairs(), run, deductions::add);
    Optional<Grade> grade = reasoner.solve(Grade.HARD);
    return new Reasoning(
        deductions.stream().map(deduction -> deduction.inWords(galaxies)).toList(),
        grade.map(Grade::word),
        reasoner.openCells().length);
  }

  @Override
  public List<String> rules() {
    List<String> rules = new ArrayList<>(super.rules());
    if (galaxies.dots().stream().anyMatch(Dot::black)) {
      rules.add("The regions of the black dots form a picture.");
    }
    return rules;
  }

  @Override
  public Model clashModel() {
    return Rewrites.demandsAsClues(super.clashModel(), cell -> cell + " belongs to a galaxy", "");
  }

  @Override
  public List<Edit> edits(Solution keep, Solution rival) {
    return Splits.of(
        galaxies,
        marks(keep),
        marks(rival),
        (changed, kept) -> {
          var puzzle = new GalaxiesPuzzle(changed.sheet(sheet().place()));
          return new Edited(puzzle, puzzle.solution(kept).view());
        });
  }
}
