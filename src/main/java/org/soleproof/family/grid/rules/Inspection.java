package org.soleproof.family.grid.rules;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.geometry.Site;

/**
 * Holds marks to one rule after another, and keeps the first fault. A later rule may rely on those
 * before it.
 */
public final class Inspection extends MarkedGrid {
  private final Filling marks;
  private Optional<String> fault = Optional.empty();

  public Inspection(Sheet sheet, Filling marks) {
    super(sheet, marks);
    this.marks = marks;
  }

  public Optional<String> fault() {
    return fault;
  }

  public Inspection then(Supplier<Optional<String>> rule) {
    fault = fault.or(rule);
    return this;
  }

  public <T> Inspection each(
      Collection<T> items, Predicate<T> keeps, Function<T, String> complaint) {
    return then(() -> items.stream().filter(keeps.negate()).findFirst().map(complaint));
  }

  /** The complaint is followed by the name of the site. */
  public Inspection eachSite(Collection<Site> sites, Predicate<Site> keeps, String complaint) {
    return each(sites, keeps, site -> complaint + " " + site.name());
  }

  public Inspection eachCell(Predicate<Site> keeps, String complaint) {
    return eachSite(cells(), keeps, complaint);
  }

  /** The rule is given the two cells of each inner side. */
  public Inspection eachPair(BiPredicate<Site, Site> keeps, String complaint) {
    return eachSite(innerSides(), side -> keeps.test(before(side), after(side)), complaint);
  }

  /** The complaint is followed by the name of the group's first cell. */
  public Inspection eachGroup(
      List<List<Site>> groups, Predicate<List<Site>> keeps, String complaint) {
    return each(groups, keeps, group -> complaint + " " + group.get(0).name());
  }

  public Inspection eachClue(Layer layer, Predicate<Clue> keeps) {
    return each(clues(layer), keeps, clue -> sheet().nameOf(clue) + " is not met");
  }

  /** Each known number equals what is counted for its site. */
  public Inspection numbers(Layer layer, ToIntFunction<Site> counted) {
    return each(
        knownClues(layer),
        clue -> counted.applyAsInt(clue.site()) == clue.value(),
        clue -> sheet().nameOf(clue) + " counts " + counted.applyAsInt(clue.site()) + " instead");
  }

  /** No clue's cell is marked, or has a line. */
  public Inspection cluesClear(Layer layer) {
    return each(
        clues(layer),
        clue -> isBlank(clue.site()) && !isVisited(clue.site()),
        clue -> sheet().nameOf(clue) + " is not left clear");
  }

  public Inspection connected(Predicate<Site> member, String what) {
    return connected(groups(member), what);
  }

  public Inspection connected(List<List<Site>> groups, String what) {
    return eachGroup(
        groups.stream().skip(1).toList(),
        unused -> false,
        "the " + what + " are not connected to the one at");
  }

  public Inspection apart(Predicate<Site> shaded) {
    return eachPair(
        (one, other) -> !shaded.test(one) || !shaded.test(other),
        "two shaded cells share the side");
  }

  public Inspection noSquare(Predicate<Site> colour, String what) {
    return eachGroup(
        squares(),
        square -> !square.stream().allMatch(colour),
        "a block of 2x2 " + what + " starts at");
  }

  /** Shaded cells are apart, and the others connected. */
  public Inspection scattered() {
    return apart(this::isMarked).connected(this::isBlank, "unshaded cells");
  }

  /** Shaded cells are connected, and fill no block of 2x2. */
  public Inspection wall() {
    return noSquare(this::isMarked, "shaded cells").connected(this::isMarked, "shaded cells");
  }

  public Inspection oneLoop() {
    return then(() -> marks.loopFault(cells()));
  }

  /** Each marked side lies between two of these regions. */
  public Inspection bordersPart(List<List<Site>> regions) {
    Map<Site, List<Site>> regionOf = byCell(regions);
    return eachPair(
        (one, other) ->
            isBlank(between(one, other)) || !Objects.equals(regionOf.get(one), regionOf.get(other)),
        "a line lies inside a region at");
  }
}
