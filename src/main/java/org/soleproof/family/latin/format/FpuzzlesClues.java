package org.soleproof.family.latin.format;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.soleproof.document.Mapping;
import org.soleproof.document.Node;
import org.soleproof.document.Place;
import org.soleproof.document.Scalar;
import org.soleproof.family.latin.clue.ClueContext;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.ClueKinds;
import org.soleproof.family.latin.clue.ClueList;
import org.soleproof.family.latin.clue.ClueReader;
import org.soleproof.family.latin.clue.FpuzzlesCodec;
import org.soleproof.family.latin.clue.FpuzzlesCodec.Home;
import org.soleproof.family.latin.clue.FpuzzlesInput;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.grid.CellNames;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.grid.LatinGrid;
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

  private final LatinGrid grid;
  private final ClueList clues;
  private final ImportNotes imported;

  FpuzzlesClues(LatinGrid grid, ClueList clues, ImportNotes imported) {
    this.grid = grid;
    this.clues = clues;
    this.imported = imported;
  }

  static List<String> keys() {
    return Stream.concat(
            kinds(Home.SITE, Home.USER_SCRIPT).keySet().stream(), Stream.of("negative"))
        .toList();
  }

  /** By their keys in f-puzzles. */
  private static Map<String, ClueKind> kinds(Home... homes) {
    Map<String, ClueKind> kinds = new LinkedHashMap<>();
    for (ClueKind kind : ClueKinds.all()) {
      kind.fpuzzles()
          .filter(codec -> List.of(homes).contains(codec.home()))
          .ifPresent(codec -> kinds.putIfAbsent(codec.key(), kind));
    }
    return kinds;
  }

  static int[] digits(Mapping object, String key, String what, int size) {
    return Scalars.itemsAt(object, key).stream()
        .mapToInt(digit -> Scalars.digit(digit.scalar(what), what, size))
        .toArray();
  }

  void read(Mapping root) {
    kinds(Home.SITE, Home.USER_SCRIPT).forEach((key, kind) -> readAll(root, key, kind));
    if (FpuzzlesReader.states(root, "negative")) {
      Map<String, ClueKind> negative = kinds(Home.NEGATIVE);
      for (Node item : root.require("negative").items()) {
        if (item.scalar("negative").word().equals("foglight")) {
          continue;
        }
        String key =
            item.scalar("negative")
                .keyword("a negative constraint", List.copyOf(negative.keySet()));
        ClueKind kind = requireNonNull(negative.get(key));
        kind.fpuzzles().orElseThrow().read(kind, new Entry(root, item.place()));
      }
    }
  }

  private void readAll(Mapping root, String key, ClueKind kind) {
    FpuzzlesCodec codec = kind.fpuzzles().orElseThrow();
    if (kind.form() == ClueKind.Form.GLOBAL) {
      if (FpuzzlesReader.flag(root, key)) {
        codec.read(kind, new Entry(root, root.place()));
      }
    } else if (FpuzzlesReader.states(root, key)) {
      for (Node item : root.require(key).items()) {
        Mapping entry = FpuzzlesReader.object(item, "each " + key);
        FpuzzlesReader.refuseUnknown(entry, " in " + key, List.of(LOOKS, codec.fields(kind)));
        if (wantsHigherDigit(entry)) {
          imported.warn(
              entry.place(),
              "a " + key + " has a digit above " + grid.size() + ", so it cannot be met");
          new ClueReader(grid, Map.of(), entry.place()).read(ImportedGrid.NEVER, clues);
        } else {
          codec.read(kind, new Entry(entry, entry.place()));
        }
      }
    }
  }

  /** The editor lets any digit key into a quadruple, however small the grid. */
  private boolean wantsHigherDigit(Mapping entry) {
    return Scalars.itemsAt(entry, "values").stream()
        .anyMatch(
            node ->
                node instanceof Scalar digit
                    && digit.word().matches("\\d")
                    && Integer.parseInt(digit.word()) > grid.size());
  }

  private final class Entry implements FpuzzlesInput {
    private final Mapping keys;
    private final Place place;

    Entry(Mapping keys, Place place) {
      this.keys = keys;
      this.place = place;
    }

    @Override
    public int size() {
      return grid.size();
    }

    @Override
    public Place place() {
      return place;
    }

    @Override
    public ClueContext context() {
      return new ClueContext(grid, clues.list());
    }

    @Override
    public boolean states(String key) {
      return FpuzzlesReader.states(keys, key);
    }

    @Override
    public Scalar scalar(String key) {
      return keys.require(key).scalar(key);
    }

    @Override
    public Ints cells(String key) {
      return cellsIn(keys.require(key));
    }

    @Override
    public List<Ints> lines() {
      return keys.require("lines").items().stream().map(this::cellsIn).toList();
    }

    @Override
    public int[] digits(String key, String what) {
      return FpuzzlesClues.digits(keys, key, what, size());
    }

    @Override
    public void add(LatinClue clue) {
      clues.add(clue, place);
    }

    @Override
    public void warn(String text) {
      imported.warn(place, text);
    }

    @Override
    public void ignore(String what) {
      imported.ignore(what);
    }

    private Ints cellsIn(Node names) {
      return Ints.of(
          names.items().stream()
              .mapToInt(
                  name ->
                      new CellNames(Cells.square(size()), name.place()::error)
                          .read(name.scalar("a cell").word()))
              .toArray());
    }
  }
}
