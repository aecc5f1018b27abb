package org.soleproof.family.grid.encoding;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.Owners;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.Spec;
import org.soleproof.geometry.Board;
import org.soleproof.geometry.Site;
import org.soleproof.model.Constraint;
import org.soleproof.model.Constraint.Cardinality;
import org.soleproof.model.Constraint.Clause;
import org.soleproof.model.Constraint.Connected;
import org.soleproof.model.Constraint.Loop;
import org.soleproof.model.Ints;
import org.soleproof.model.Judge;
import org.soleproof.model.ModelBuilder;
import org.soleproof.model.Variable;

/**
 * The words in which a genre states its model. Each site of the answer layer has a literal for each
 * value of its alphabet, of which at most one is true. Sites beyond the board are blank.
 */
public final class Terms extends Gates {
  private final CellGrid grid;
  private final Sheet sheet;
  private final IntSupplier helpers;
  private final BiConsumer<Optional<String>, Constraint> sink;
  private final MarkVariables variables;
  private final Map<Site, Ints> literals;
  private final Optional<String> clue;
  private final boolean narrows;

  Terms(Sheet sheet, ModelBuilder model, MarkVariables variables, boolean narrows) {
    this(
        new CellGrid(sheet),
        () -> model.helperVariable(0, 1).is(1),
        model::add,
        variables,
        new HashMap<>(),
        Optional.empty(),
        narrows);
    Layer answer = sheet.spec().answer();
    for (Site site :
        answer.values().isFree() ? answer.sites().on(sheet.board()) : List.<Site>of()) {
      int[] values = new int[answer.values().size()];
      Arrays.setAll(values, index -> option(index + 1, List.of(site)));
      literals.put(site, Ints.of(values));
      if (values.length > 1) {
        add(Cardinality.atMostOne(Ints.of(values)));
      }
    }
  }

  private Terms(
      CellGrid grid,
      IntSupplier helpers,
      BiConsumer<Optional<String>, Constraint> sink,
      MarkVariables variables,
      Map<Site, Ints> literals,
      Optional<String> clue,
      boolean narrows) {
    this.narrows = narrows;
    this.grid = grid;
    this.sheet = grid.sheet();
    this.helpers = helpers;
    this.sink = sink;
    this.variables = variables;
    this.literals = literals;
    this.clue = clue;
  }

  public CellGrid grid() {
    return grid;
  }

  /**
   * Whether a clue's number may rule things out before they get a literal. It may not where a clash
   * is sought, because dropping the clue's constraints must then undo all that the number does.
   */
  public boolean narrowsBy(Clue stated) {
    return narrows && stated.isKnown();
  }

  /** Terms whose constraints make up this clue, so that advice can name it. */
  public Terms of(Clue stated) {
    return named(sheet.nameOf(stated));
  }

  /** Like {@link #of}, for anything else that a designer would recognise. */
  public Terms named(String name) {
    return new Terms(grid, helpers, sink, variables, literals, Optional.of(name), narrows);
  }

  @Override
  public void add(Constraint constraint) {
    sink.accept(clue, constraint);
  }

  @Override
  void define(Constraint constraint) {
    sink.accept(Optional.empty(), constraint);
  }

  /**
   * A rule about the marks on the grid's inner sides, both as a judge of them in that order and as
   * terms.
   */
  public void judge(Supplier<Judge.Sitting> sittings, Consumer<Terms> restatement) {
    add(
        new Constraint.Judged(
            marks(grid.innerSides()),
            new Judge() {
              @Override
              public Sitting sit() {
                return sittings.get();
              }

              @Override
              public void restate(IntSupplier fresh, Consumer<Constraint> parts) {
                // Rivals may restate it at the same time, and a grid remembers what it is asked.
                restatement.accept(
                    new Terms(
                        new CellGrid(sheet),
                        fresh,
                        (name, part) -> parts.accept(part),
                        variables,
                        literals,
                        Optional.empty(),
                        narrows));
              }
            }));
  }

  /** Like {@link #of}, for a variant's rule. */
  public Terms of(Spec.Variant variant) {
    return named("the rule " + variant.key());
  }

  /** The literal that a site has the answer's first value, which is mostly its only one. */
  public int mark(Site site) {
    return mark(site, 1);
  }

  public int mark(Site site, int value) {
    Ints values = literals.getOrDefault(site, Ints.EMPTY);
    return value < 1 || value > values.size() ? FALSE : values.get(value - 1);
  }

  /** The opposite of {@link #mark(Site)}. */
  public int blank(Site site) {
    return -mark(site);
  }

  /** Gives a site one of the values from 1 to the largest, for an answer of {@link Digits}. */
  public Variable digit(Site site, int largest) {
    Variable digit = variables.addDigit(site, largest);
    literals.put(site, digit.valueLiterals());
    return digit;
  }

  /** The variable behind {@link #mark(Site)}, for constraints that take variables. */
  public Variable variable(Site site) {
    return variables.variable(mark(site));
  }

  @Override
  public int helper() {
    return helpers.getAsInt();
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
