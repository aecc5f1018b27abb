package org.soleproof.family.grid.encoding;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.Owners;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.geometry.Board;
import org.soleproof.geometry.Site;
import org.soleproof.model.Constraint;
import org.soleproof.model.Constraint.Cardinality;
import org.soleproof.model.Constraint.Clause;
import org.soleproof.model.Constraint.Connected;
import org.soleproof.model.Constraint.Loop;
import org.soleproof.model.Ints;
import org.soleproof.model.ModelBuilder;

/**
 * The words in which a genre states its model. Each site of the answer layer has a literal for each
 * value of its alphabet, of which at most one is true. Sites beyond the board are blank.
 */
public final class Terms {
  private final Sheet sheet;
  private final ModelBuilder model;
  private final MarkVariables variables;
  private final Map<Site, Ints> literals;
  private final Optional<String> clue;

  Terms(Sheet sheet, ModelBuilder model, MarkVariables variables) {
    this(sheet, model, variables, new HashMap<>(), Optional.empty());
    Layer answer = sheet.spec().answer();
    for (Site site : answer.sites().on(sheet.board())) {
      Ints values =
          Ints.of(
              IntStream.rangeClosed(1, answer.values().size())
                  .map(value -> option(value, List.of(site)))
                  .toArray());
      literals.put(site, values);
      if (values.size() > 1) {
        add(Cardinality.atMostOne(values));
      }
    }
  }

  private Terms(
      Sheet sheet,
      ModelBuilder model,
      MarkVariables variables,
      Map<Site, Ints> literals,
      Optional<String> clue) {
    this.sheet = sheet;
    this.model = model;
    this.variables = variables;
    this.literals = literals;
    this.clue = clue;
  }

  /** Terms whose constraints make up this clue, so that advice can name it. */
  public Terms of(Clue stated) {
    return named(sheet.nameOf(stated));
  }

  /** Like {@link #of}, for anything else that a designer would recognise. */
  public Terms named(String name) {
    return new Terms(sheet, model, variables, literals, Optional.of(name));
  }

  public void add(Constraint constraint) {
    clue.ifPresentOrElse(name -> model.addClue(name, constraint), () -> model.add(constraint));
  }

  /** A new literal that is no part of a solution. */
  public int helper() {
    return model.helperVariable(0, 1).is(1);
  }

  /**
   * A new literal that puts a value on all these sites, for an alphabet such as {@link Owners} that
   * brings none. The model must not allow two that share a site.
   */
  public int option(int value, List<Site> sites) {
    return variables.add(value, sites);
  }

  /** Puts a value on a site in every solution. No {@link #option} may have that site. */
  public void given(Site site, int value) {
    variables.give(site, value);
  }

  /** The literals that mark these sites, which must differ. One is true for each marked site. */
  public Ints marks(List<Site> sites) {
    return Ints.of(
        sites.stream()
            .flatMapToInt(site -> literals.getOrDefault(site, Ints.EMPTY).stream())
            .toArray());
  }

  public void exactly(int count, List<Site> sites) {
    add(new Cardinality(marks(sites), count, count));
  }

  /** At least one of the sites is marked. */
  public void any(List<Site> sites) {
    add(new Clause(marks(sites)));
  }

  /**
   * The marked sides between these points form exactly one loop through some of them: corners for a
   * loop along the sides, or cells for one across them. The answer's alphabet must be a single
   * mark.
   */
  public void loop(List<Site> points) {
    Function<Site, Integer> inside = insides();
    Map<Site, Integer> earlier = new HashMap<>();
    List<Connected.Edge> edges = new ArrayList<>();
    for (Site point : points) {
      for (Site side : point.sides()) {
        Integer other = earlier.get(point.across(side));
        if (other != null) {
          int line = marks(List.of(side)).get(0);
          edges.add(new Connected.Edge(other, earlier.size(), line));
          Site face = side.plus(side.y() - point.y(), side.x() - point.x());
          separates(line, inside.apply(face), inside.apply(face.across(side)));
        }
      }
      earlier.put(point, earlier.size());
    }
    add(new Loop(earlier.size(), edges));
  }

  /**
   * For each face between the points, the literal that the loop encloses it. This follows from the
   * rest, but it lets a solver reason by parity.
   */
  private Function<Site, Integer> insides() {
    var rectangle = new Board(sheet.board().width(), sheet.board().height());
    int never = helper();
    add(new Clause(Ints.of(-never)));
    Map<Site, Integer> faces = new HashMap<>();
    return face ->
        rectangle.surrounds(face) ? faces.computeIfAbsent(face, unused -> helper()) : never;
  }

  /** The line is there exactly when one of its two faces is inside. */
  private void separates(int line, int one, int other) {
    add(new Clause(Ints.of(-line, one, other)));
    add(new Clause(Ints.of(-line, -one, -other)));
    add(new Clause(Ints.of(line, -one, other)));
    add(new Clause(Ints.of(line, one, -other)));
  }
}
