package org.soleproof.family.latin.clue.line;

import static org.soleproof.family.latin.clue.ClueCanvas.RING;
import static org.soleproof.family.latin.clue.ClueCanvas.SHAFT;

import java.util.List;
import java.util.Optional;
import org.soleproof.family.latin.clue.ClueCanvas;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.ClueSpec;
import org.soleproof.family.latin.clue.Footprint;
import org.soleproof.family.latin.clue.FpuzzlesCodec;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.picture.Pen;
import org.soleproof.picture.Xy;

/** A line with a ring at each end, and cells between them. */
public abstract class RingedLine extends ClueKind {
  private final Pen pen;
  private final boolean heads;

  protected RingedLine(ClueSpec spec, Pen pen, boolean heads) {
    super(spec.takes(Footprint.LINE));
    this.pen = pen;
    this.heads = heads;
  }

  @Override
  protected Optional<String> fault(LatinClue clue, LatinGrid grid) {
    return unless(clue.cells().size() >= 3, "must have a cell between its ends");
  }

  @Override
  public void draw(LatinClue clue, ClueCanvas canvas) {
    List<Xy> points = canvas.centres(clue.cells());
    canvas.thinLines().line(points, pen);
    for (int end : new int[] {0, points.size() - 1}) {
      Xy inner = points.get(end == 0 ? 1 : end - 1);
      canvas.thinLines().circle(points.get(end), RING, SHAFT.filled(Pen.PAPER));
      if (heads) {
        ClueCanvas.chevron(
            canvas.thinLines(),
            ClueCanvas.towards(points.get(end), inner, RING),
            inner,
            0.18,
            0.8,
            SHAFT);
      }
    }
  }

  /** To SudokuSolver, a line with no cell between its ends says nothing. */
  static final class RingedCodec extends FpuzzlesCodec {
    RingedCodec(String key, Home home) {
      super(key, home);
    }

    @Override
    protected int shortestLine() {
      return 3;
    }
  }
}
