package org.soleproof.family.grid.design;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.family.grid.encoding.Terms;
import org.soleproof.family.grid.layer.Alphabet;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.Spec;
import org.soleproof.family.grid.rules.MarkedGrid;
import org.soleproof.geometry.Site;
import org.soleproof.result.BadInputException;

/** What a {@link Recipe.Drafter} draws with. */
public final class SheetSketch {
  private final CellGrid grid;
  private final boolean symmetric;
  private final Optional<Filling> picture;
  private final Random random;
  private final Run run;
  private Optional<Filling> solution;

  /** Takes the empty board, and the picture that the solution is to show, if any. */
  public SheetSketch(
      Sheet blank, boolean symmetric, Optional<Filling> picture, Random random, Run run) {
    grid = new CellGrid(blank);
    this.symmetric = symmetric;
    this.picture = picture;
    this.random = random;
    this.run = run;
    solution = picture;
  }

  public Sheet blank() {
    return grid.sheet();
  }

  public CellGrid grid() {
    return grid;
  }

  public Random random() {
    return random;
  }

  public boolean isSymmetric() {
    return symmetric;
  }

  public Optional<Filling> picture() {
    return picture;
  }

  /** The site that must be laid out like this one: itself, unless the layout is symmetric. */
  public Site twin(Site site) {
    return symmetric ? new HalfTurn(blank()).image(site) : site;
  }

  /** The solution that the draft was made for, if it has one in mind. */
  public Optional<Filling> solution() {
    return solution;
  }

  public void meant(Map<Site, Integer> marks) {
    solution = picture.or(() -> Optional.of(Filling.of(blank().board(), marks)));
  }

  /** Likewise, for a genre whose solution is the borders between regions. */
  public void meantRegions(List<List<Site>> regions) {
    meant(blank().withRooms(regions).values(Layer.BORDERS));
  }

  /** The error for a request that no puzzle of the genre can meet. */
  public BadInputException refusal(String cause) {
    return new BadInputException(
        "this " + blank().spec().title() + " cannot be designed: " + cause);
  }

  public <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }

  public <T> List<T> shuffled(Collection<T> items) {
    List<T> copy = new ArrayList<>(items);
    Collections.shuffle(copy, random);
    return copy;
  }

  /**
   * Random marks that keep some of the rules, or else the picture. They are then the solution that
   * is meant.
   */
  public MarkedGrid marks(double density, Consumer<Terms> rules) throws Stopped {
    Filling marks = marks(blank().spec().answer(), density, rules);
    meant(marks.marks());
    return new MarkedGrid(blank(), marks);
  }

  /** Likewise on a layer of the draft's own. It marks the cells that the picture does. */
  public Filling marks(Layer layer, double density, Consumer<Terms> rules) throws Stopped {
    var sheet =
        new Sheet(
            Spec.of(blank().spec().title(), List.of(), layer),
            blank().board(),
            List.of(),
            List.of(),
            blank().place());
    var search = new SheetSearch(sheet, rules.andThen(this::showPicture), run);
    Optional<Filling> marks = search.random(density, random);
    if (marks.isEmpty() && search.gaveUp()) {
      throw new Stopped("no filling of so large a board was found");
    }
    return marks.orElseThrow(
        () ->
            refusal(
                picture.isPresent()
                    ? "no solution that keeps the rules shows the picture"
                    : "no solution fits its board"));
  }

  private void showPicture(Terms terms) {
    picture.ifPresent(
        shown -> grid.cells().forEach(cell -> terms.exactly(shown.at(cell), List.of(cell))));
  }

  /** Whether a sheet is seen to have a solution, which must be the picture if there is one. */
  boolean isSolvable(Sheet sheet, BiConsumer<Sheet, Terms> rules) throws Stopped {
    return new SheetSearch(
            sheet,
            terms -> {
              rules.accept(sheet, terms);
              showPicture(terms);
            },
            run)
        .any()
        .isPresent();
  }

  /** The empty board with a {@code ?}, or a bare clue, on each of these cells. */
  public Sheet bare(Layer layer, Collection<Site> cells) {
    return blank()
        .withClues(MarkedGrid.cluesOn(layer, List.copyOf(cells), unused -> Alphabet.UNKNOWN));
  }

  /**
   * About this share of the cells, and at least one, at random. Each may be taken beside those that
   * are.
   */
  public Set<Site> scatter(double share, BiPredicate<Site, Set<Site>> allowed) {
    Set<Site> taken = new LinkedHashSet<>();
    for (Site cell : shuffled(grid.cells())) {
      if (taken.size() < share * grid.cells().size() && allowed.test(cell, taken)) {
        taken.add(cell);
        if (twin(cell).equals(cell) || allowed.test(twin(cell), taken)) {
          taken.add(twin(cell));
        } else {
          taken.remove(cell);
        }
      }
    }
    return taken;
  }

  public Set<Site> scatter(double share) {
    return scatter(share, (cell, taken) -> true);
  }

  /** Likewise, with no two side by side. */
  public Set<Site> scatterApart(double share) {
    return scatter(
        share, (cell, taken) -> grid.neighbours(cell).stream().noneMatch(taken::contains));
  }
}
