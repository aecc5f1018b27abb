package org.soleproof.family.latin.format;

import static org.soleproof.family.latin.fpuzzles.FpuzzlesKeys.keyOf;
import static org.soleproof.family.latin.fpuzzles.FpuzzlesKeys.placeKey;

import java.util.List;
import java.util.stream.Stream;
import org.soleproof.document.Mapping;
import org.soleproof.document.Node;
import org.soleproof.document.Place;
import org.soleproof.family.latin.clue.Clue;
import org.soleproof.family.latin.clue.Clues;
import org.soleproof.family.latin.clue.Kind;
import org.soleproof.family.latin.fpuzzles.FpuzzlesKeys;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.model.Ints;

/** The constraints of f-puzzles' JSON that lie outside its grid. */
final class FpuzzlesClues {
  private static final List<String> LOOKS =
      List.of(
          "outlinec",
          "fontc",
          "basec",
          "width",
          "height",
          "size",
          "angle",
          "fromconstraint",
          "isnewconstraint");

  private final int size;
  private final Clues clues;
  private final Import imported;

  FpuzzlesClues(int size, Clues clues, Import imported) {
    this.size = size;
    this.clues = clues;
    this.imported = imported;
  }

  static List<String> keys() {
    return Stream.concat(
            FpuzzlesKeys.kinds().stream().map(FpuzzlesKeys::keyOf), Stream.of("negative"))
        .toList();
  }

  static int[] digits(Mapping object, String key, String what, int size) {
    return Words.itemsAt(object, key).stream()
        .mapToInt(digit -> Words.digit(digit.scalar(what), what, size))
        .toArray();
  }

  void read(Mapping root) {
    for (Kind kind :
        FpuzzlesKeys.kinds().stream()
            .filter(kind -> FpuzzlesReader.states(root, keyOf(kind)))
            .toList()) {
      if (kind.form() != Kind.Form.GLOBAL) {
        root.require(keyOf(kind))
            .items()
            .forEach(item -> readEntry(kind, FpuzzlesReader.object(item, "each " + keyOf(kind))));
      } else if (FpuzzlesReader.flag(root, keyOf(kind))) {
        clues.add(Clue.of(kind, Ints.EMPTY), root.place());
      }
    }
    for (Node item :
        FpuzzlesReader.states(root, "negative")
            ? root.require("negative").items()
            : List.<Node>of()) {
      boolean ratio =
          item.scalar("negative")
              .keyword("a negative constraint", List.of("ratio", "xv"))
              .equals("ratio");
      clues.add(Clue.of(ratio ? Kind.NEGATIVE_RATIO : Kind.NEGATIVE_XV, Ints.EMPTY), item.place());
      if (ratio
          && clues.list().stream()
              .anyMatch(clue -> clue.kind() == Kind.RATIO && clue.value() != 2)) {
        imported.warn(
            item.place(),
            "the negative ratio constraint is taken to forbid 1:2 alone; some solvers forbid each ratio that a dot shows");
        imported.ignore("the negative constraint on ratios other than 1:2");
      }
    }
  }

  private void readEntry(Kind kind, Mapping entry) {
    FpuzzlesReader.refuseUnknown(entry, " in " + keyOf(kind), List.of(LOOKS, fields(kind)));
    Place place = entry.place();
    int[] values = values(kind, entry);
    if (values.length == 0
        && (kind.value() == Kind.Value.REQUIRED || kind == Kind.QUADRUPLE)
        && kind.usualValue(size).isEmpty()) {
      imported.warn(place, "a mark of " + keyOf(kind) + " has no value, and is ignored");
      imported.ignore("marks of " + keyOf(kind) + " with no value");
    } else if (placeKey(kind).equals("lines")) {
      if (kind == Kind.ARROW && Words.isEmpty(entry.require("lines"))) {
        imported.ignore("the bulb of an arrow with no line");
      }
      entry.require("lines").items().forEach(line -> readLine(kind, entry, cells(line), values));
    } else if (kind.form() == Kind.Form.SIDE) {
      clues.add(
          Clue.of(
              kind,
              Cells.readSide(entry.require("cell").scalar("cell").word(), size, place::error),
              values),
          place);
    } else if (kind == Kind.LITTLE_KILLER) {
      clues.add(Clue.of(kind, diagonal(entry), values), place);
    } else {
      Ints cells = cells(entry.require(placeKey(kind)));
      clues.add(
          Clue.of(kind, cells, values)
              .withOthers(kind == Kind.CLONE ? cells(entry.require("clonecells")) : Ints.EMPTY),
          place);
    }
  }

  private int[] values(Kind kind, Mapping entry) {
    if (kind == Kind.QUADRUPLE) {
      return digits(entry, "values", "a value of a quadruple", size);
    }
    if (!FpuzzlesReader.states(entry, "value")) {
      return new int[0];
    }
    int value = ClueReader.number(kind, entry.require("value").scalar("value"));
    return FpuzzlesKeys.meansNoSum(kind, value) ? new int[0] : new int[] {value};
  }

  /** The keys of an entry. */
  private static List<String> fields(Kind kind) {
    return switch (kind) {
      case ARROW -> List.of("lines", "cells");
      case CLONE -> List.of("cells", "clonecells");
      case QUADRUPLE -> List.of("cells", "values");
      case LITTLE_KILLER -> List.of("cells", "cell", "direction", "value");
      default ->
          kind.value() == Kind.Value.NONE
              ? List.of(placeKey(kind))
              : List.of(placeKey(kind), "value");
    };
  }

  private void readLine(Kind kind, Mapping entry, Ints line, int[] values) {
    if (line.size() < (kind == Kind.BETWEEN ? 3 : 2)) {
      imported.warn(
          entry.place(),
          "a line of " + keyOf(kind) + " is too short to say anything, and is ignored");
      if (kind == Kind.ARROW) {
        imported.ignore("the bulb of an arrow with no line");
      }
    } else if (kind == Kind.ARROW) {
      clues.add(
          Clue.of(kind, Ints.of(line.stream().skip(1).toArray()))
              .withOthers(cells(entry.require("cells"))),
          entry.place());
    } else {
      // A line through a set of cells may cross itself, or close.
      clues.add(
          Clue.of(
              kind,
              kind.form() == Kind.Form.SET ? Ints.of(line.stream().distinct().toArray()) : line,
              values),
          entry.place());
    }
  }

  private Ints diagonal(Mapping entry) {
    if (!FpuzzlesReader.states(entry, "direction")) {
      return cells(entry.require("cells"));
    }
    String direction =
        entry
            .require("direction")
            .scalar("direction")
            .keyword("direction", List.of("ul", "ur", "dl", "dr"));
    Ints ray =
        Cells.ray(
            entry.require("cell").scalar("cell").word(),
            direction.startsWith("d") ? 1 : -1,
            direction.endsWith("r") ? 1 : -1,
            size,
            entry.place()::error);
    if (FpuzzlesReader.states(entry, "cells")
        && !cells(entry.require("cells")).sorted().equals(ray.sorted())) {
      throw entry
          .place()
          .error("the cells of a littlekillersum are not those that its direction points along");
    }
    return ray;
  }

  private Ints cells(Node names) {
    return Ints.of(
        names.items().stream()
            .mapToInt(name -> Cells.read(name.scalar("a cell").word(), size, name.place()::error))
            .toArray());
  }
}
