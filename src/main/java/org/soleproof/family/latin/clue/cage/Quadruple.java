package org.soleproof.family.latin.clue.cage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.family.latin.clue.ClueCanvas;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.Footprint;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.model.Ints;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Pen;

/** The symbols occur in the cells, each at least as often as it is listed. */
public final class Quadruple extends ClueKind {
  private static final int MOST_VALUES = 8;

  public Quadruple() {
    super(
        spec(
                "quadruple",
                Form.SET,
                Reads.SYMBOLS,
                "The symbols in a circle, or after ∋, all occur in the cells that it marks")
            .moves(Invariance.UNORDERED)
            .takes(Footprint.CAGE)
            .value(Value.SYMBOLS)
            .inFpuzzles("quadruple")
            .knownAs("quad(ruple)?s?"));
  }

  @Override
  public boolean holds(LatinClue clue, FilledSquare square) {
    List<Integer> held =
        new ArrayList<>(Arrays.stream(square.symbolsAt(clue.cells())).boxed().toList());
    for (Integer wanted : clue.values().stream().boxed().toList()) {
      if (!held.remove(wanted)) {
        return false;
      }
    }
    return true;
  }

  @Override
  public void encode(LatinClue clue, ClueTerms terms) {
    Ints wanted = clue.values();
    // The state has a bit for each listed symbol that has been met.
    terms.scanSymbols(
        clue.cells(),
        0,
        (met, position, symbol) ->
            Optional.of(
                met
                    | IntStream.range(0, wanted.size())
                        .filter(i -> wanted.get(i) == symbol && (met >> i & 1) == 0)
                        .map(i -> 1 << i)
                        .findFirst()
                        .orElse(0)),
        met -> Integer.bitCount(met) == wanted.size());
  }

  @Override
  public void draw(LatinClue clue, ClueCanvas canvas) {
    Ints cells = clue.cells().sorted();
    if (!cells.equals(canvas.grid().cells().block(cells.get(0)))) {
      canvas.cage(cells, "∋ " + canvas.symbols(clue.values()));
      return;
    }
    canvas.overlay().circle(canvas.middle(cells), 0.29, ClueCanvas.THIN.filled(Pen.PAPER));
    int[] values = clue.values().toArray();
    int upper = values.length <= 2 ? values.length : (values.length + 1) / 2;
    List<String> rows =
        Stream.of(Arrays.copyOf(values, upper), Arrays.copyOfRange(values, upper, values.length))
            .filter(row -> row.length > 0)
            .map(row -> canvas.symbols(Ints.of(row)))
            .toList();
    for (int row = 0; row < rows.size(); row++) {
      canvas
          .overlay()
          .text(
              canvas.middle(cells).plus(0, 0.22 * row - 0.11 * (rows.size() - 1)),
              rows.get(row),
              Drawing.sizeToFit(rows.get(row), 0.23, 0.46),
              Pen.INK);
    }
  }

  @Override
  protected Optional<String> fault(LatinClue clue, LatinGrid grid) {
    return unless(
        clue.values().size() <= MOST_VALUES, "has more values than the limit of " + MOST_VALUES);
  }
}
