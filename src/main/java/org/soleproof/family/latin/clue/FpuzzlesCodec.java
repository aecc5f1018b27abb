package org.soleproof.family.latin.clue;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.soleproof.family.latin.grid.CellNames;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.model.Ints;

/**
 * How f-puzzles' JSON says a kind of clue. Most follow from their form, and others override this.
 */
public class FpuzzlesCodec {
  /** Where the key stands, and who knows it. */
  public enum Home {
    SITE,
    /** Only a player who has dclamage's user script sees it. */
    USER_SCRIPT,
    /** It is a word in the list {@code negative}. */
    NEGATIVE,
    /** It is a key of a cell, and is read with the grid. */
    GRID
  }

  private final String key;
  private final Home home;
  private final Optional<String> placeKey;

  public FpuzzlesCodec(String key, Home home) {
    this(key, home, Optional.empty());
  }

  private FpuzzlesCodec(String key, Home home, Optional<String> placeKey) {
    this.key = key;
    this.home = home;
    this.placeKey = placeKey;
  }

  /** For a kind of the user script whose cells stand under another key than its form suggests. */
  public static FpuzzlesCodec scripted(String key, String placeKey) {
    return new FpuzzlesCodec(key, Home.USER_SCRIPT, Optional.of(placeKey));
  }

  /** For a kind of the user script that has no number there, but only its usual meaning. */
  public static FpuzzlesCodec withoutValue(String key) {
    return new FpuzzlesCodec(key, Home.USER_SCRIPT) {
      @Override
      public List<String> fields(ClueKind kind) {
        return super.fields(kind).subList(0, 1);
      }

      @Override
      public void write(LatinClue clue, FpuzzlesOutput out) {
        if (!clue.values().isEmpty() && !clue.hasUsualValue(out.grid().size())) {
          throw FpuzzlesOutput.cannotSay(clue.name(out.grid()));
        }
        super.write(clue, out);
      }
    };
  }

  public final String key() {
    return key;
  }

  public final Home home() {
    return home;
  }

  private String placeKey(ClueKind kind) {
    return placeKey.orElse(
        switch (kind.form()) {
          case LINE -> "lines";
          case CELL, SIDE -> "cell";
          case GLOBAL, PAIR, SET, LIST, GROUPS, TEXT -> "cells";
        });
  }

  /** The keys that an entry may have, in lower case. */
  public List<String> fields(ClueKind kind) {
    return switch (kind.value()) {
      case NONE, CONDITION, DETAIL -> List.of(placeKey(kind));
      case OPTIONAL, REQUIRED -> List.of(placeKey(kind), "value");
      case SYMBOLS -> List.of(placeKey(kind), "values");
    };
  }

  public void read(ClueKind kind, FpuzzlesInput entry) {
    if (kind.form() == ClueKind.Form.GLOBAL) {
      entry.add(LatinClue.of(kind, Ints.EMPTY));
      return;
    }
    int[] values = values(kind, entry);
    if (values.length == 0
        && (kind.value() == ClueKind.Value.REQUIRED || kind.value() == ClueKind.Value.SYMBOLS)
        && kind.usualValue(entry.size()).isEmpty()) {
      entry.warn("a mark of " + key + " has no value, and is ignored");
      entry.ignore("marks of " + key + " with no value");
    } else if (placeKey(kind).equals("lines")) {
      for (Ints line : entry.lines()) {
        // A line through a set of cells may cross itself, or close.
        Ints cells =
            kind.form() == ClueKind.Form.SET ? Ints.of(line.stream().distinct().toArray()) : line;
        if (saysSomething(line, entry)) {
          entry.add(LatinClue.of(kind, cells, values));
        }
      }
    } else {
      entry.add(LatinClue.of(kind, readCells(kind, entry), values));
    }
  }

  private int[] values(ClueKind kind, FpuzzlesInput entry) {
    if (kind.value() == ClueKind.Value.SYMBOLS) {
      return entry.digits("values", "a value of a " + kind.key());
    }
    return entry.states("value")
        ? IntStream.of(kind.readValue(entry.scalar("value")))
            .filter(value -> !isBlank(value))
            .toArray()
        : new int[0];
  }

  /** Whether SudokuSolver takes this value for none. */
  protected boolean isBlank(int value) {
    return false;
  }

  protected int shortestLine() {
    return 2;
  }

  /** Warns of a line that is too short. */
  protected final boolean saysSomething(Ints line, FpuzzlesInput entry) {
    if (line.size() < shortestLine()) {
      entry.warn("a line of " + key + " is too short to say anything, and is ignored");
    }
    return line.size() >= shortestLine();
  }

  protected Ints readCells(ClueKind kind, FpuzzlesInput entry) {
    return kind.form() == ClueKind.Form.SIDE
        ? new CellNames(Cells.square(entry.size()), entry.place()::error)
            .readSide(entry.scalar("cell").word())
        : entry.cells(placeKey(kind));
  }

  public void write(LatinClue clue, FpuzzlesOutput out) {
    ClueKind kind = clue.kind();
    boolean plain = clue.values().isEmpty() || clue.hasUsualValue(out.grid().size());
    if (clue.detail().isPresent() || (kind.form() == ClueKind.Form.GLOBAL && !plain)) {
      throw FpuzzlesOutput.cannotSay(clue.name(out.grid()));
    } else if (home == Home.NEGATIVE) {
      out.root().withArrayProperty("negative").add(key);
    } else if (kind.form() == ClueKind.Form.GLOBAL) {
      out.root().put(key, true);
    } else {
      ObjectNode entry = out.root().withArrayProperty(key).addObject();
      writeCells(clue, entry, out);
      if (kind.value() == ClueKind.Value.SYMBOLS) {
        out.addDigits(entry.putArray("values"), clue.values());
      } else if (!plain) {
        entry.put("value", valueText(clue.value()));
      }
    }
  }

  protected void writeCells(LatinClue clue, ObjectNode entry, FpuzzlesOutput out) {
    Ints cells = clue.cells();
    int size = out.grid().size();
    if (clue.kind().secondGroup().isPresent()) {
      throw FpuzzlesOutput.cannotSay(clue.name(out.grid()));
    }
    switch (placeKey(clue.kind())) {
      case "cell" ->
          entry.put(
              "cell",
              clue.kind().form() == ClueKind.Form.SIDE
                  ? Cells.square(size).sideName(cells)
                  : Cells.square(size).name(cells.get(0)));
      case "lines" -> out.addCells(entry.putArray("lines").addArray(), cells);
      default -> out.addCells(entry.putArray("cells"), cells);
    }
  }

  protected String valueText(int value) {
    return Integer.toString(value);
  }

  /** How f-puzzles, its user script or SudokuSolver would take the written clue for another. */
  public Optional<String> misreading(LatinClue clue, ClueContext context, Ints givens) {
    return clue.kind().form() == ClueKind.Form.PAIR
            && !context.grid().cells().shareSide(clue.cells())
        ? Optional.of(
            "SudokuSolver does not enforce "
                + clue.name(context.grid())
                + ", whose cells share no side")
        : Optional.empty();
  }
}
