package org.soleproof.family.latin.clue.cell;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import org.soleproof.family.latin.clue.ClueCanvas;
import org.soleproof.family.latin.clue.ClueContext;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.FpuzzlesCodec;
import org.soleproof.family.latin.clue.FpuzzlesOutput;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.model.Ints;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Pen;

/** The cell holds one of the symbols. */
public final class Candidates extends ClueKind {

  public Candidates() {
    super(
        spec(
                "candidates",
                Form.CELL,
                Reads.SYMBOLS,
                "A cell with small symbols at its foot holds one of them")
            .moves(Invariance.ORDERED)
            .value(Value.SYMBOLS)
            .inFpuzzles(new CandidatesCodec()));
  }

  @Override
  public boolean holds(LatinClue clue, FilledSquare square) {
    return clue.values().stream().anyMatch(symbol -> symbol == square.symbol(clue.cells().get(0)));
  }

  @Override
  public void encode(LatinClue clue, ClueTerms terms) {
    terms.allowSymbols(clue.cells().get(0), clue.values());
  }

  @Override
  public void draw(LatinClue clue, ClueCanvas canvas) {
    String text = canvas.symbols(clue.values());
    canvas
        .overlay()
        .text(
            canvas.middle(clue.cells()).plus(0, 0.36),
            text,
            Drawing.sizeToFit(text, 0.22, 0.9),
            Pen.INK);
  }

  private static final class CandidatesCodec extends FpuzzlesCodec {
    CandidatesCodec() {
      super("givenPencilMarks", Home.GRID);
    }

    @Override
    public void write(LatinClue clue, FpuzzlesOutput out) {
      ObjectNode cell = out.cells().get(clue.cells().get(0));
      if (cell.has(key())) {
        throw FpuzzlesOutput.cannotSay(clue.name(out.grid()));
      }
      out.addDigits(cell.putArray(key()), clue.values());
    }

    @Override
    public Optional<String> misreading(LatinClue clue, ClueContext context, Ints givens) {
      int given = givens.get(clue.cells().get(0));
      return unless(
          given == Symbols.BLANK || clue.values().stream().anyMatch(symbol -> symbol == given),
          "f-puzzles lets the given overrule " + clue.name(context.grid()));
    }
  }
}
