package org.soleproof.family.latin.clue.outside;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import org.soleproof.family.latin.clue.ClueCanvas;
import org.soleproof.family.latin.clue.ClueContext;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.FpuzzlesCodec;
import org.soleproof.family.latin.clue.FpuzzlesInput;
import org.soleproof.family.latin.clue.FpuzzlesOutput;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.grid.CellNames;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.grid.Slant;
import org.soleproof.model.Ints;
import org.soleproof.picture.Pen;
import org.soleproof.picture.Xy;

/** The cells of a diagonal add up to the value. Numbers may repeat. */
public final class LittleKiller extends ClueKind {

  public LittleKiller() {
    super(
        spec(
                "little-killer",
                Form.SET,
                Reads.NUMBERS,
                "A number with a slanted arrow is the sum of that diagonal, where numbers may repeat")
            .moves(Invariance.UNORDERED)
            .value(Value.REQUIRED)
            .inFpuzzles(new LittleKillerCodec())
            .knownAs("little killers?( sums?)?"));
  }

  @Override
  public boolean holds(LatinClue clue, FilledSquare square) {
    return square.sum(clue.cells()) == clue.value();
  }

  @Override
  public void encode(LatinClue clue, ClueTerms terms) {
    terms.sum(clue.cells(), clue.value());
  }

  @Override
  public void draw(LatinClue clue, ClueCanvas canvas) {
    Optional<Slant> slant = Slant.of(clue.cells(), canvas.grid().cells());
    if (slant.isEmpty()) {
      canvas.cage(clue.cells(), clue.value() + "+");
      return;
    }
    Xy first = canvas.centre(clue.cells().get(0));
    Xy at = canvas.beyond(first, first.plus(slant.get().right(), slant.get().down()));
    Xy tip = ClueCanvas.towards(at, first, 0.62);
    canvas.overlay().text(at, Integer.toString(clue.value()), 0.42, Pen.INK);
    canvas.overlay().line(List.of(ClueCanvas.towards(at, first, 0.34), tip), ClueCanvas.SIGN);
    ClueCanvas.chevron(canvas.overlay(), tip, at, 0.11, 0.8, ClueCanvas.SIGN);
  }

  @Override
  public boolean isOutside() {
    return true;
  }

  private static final class LittleKillerCodec extends FpuzzlesCodec {
    LittleKillerCodec() {
      super("littlekillersum", Home.SITE);
    }

    @Override
    public List<String> fields(ClueKind kind) {
      return List.of("cells", "cell", "direction", "value");
    }

    @Override
    protected Ints readCells(ClueKind kind, FpuzzlesInput entry) {
      if (!entry.states("direction")) {
        return entry.cells("cells");
      }
      String direction =
          entry.scalar("direction").keyword("direction", List.of("ul", "ur", "dl", "dr"));
      int down = direction.startsWith("d") ? 1 : -1;
      int right = direction.endsWith("r") ? 1 : -1;
      Ints ray =
          new CellNames(Cells.square(entry.size()), entry.place()::error)
              .ray(entry.scalar("cell").word(), down, right);
      if (entry.states("cells") && !entry.cells("cells").sorted().equals(ray.sorted())) {
        throw entry
            .place()
            .error("the cells of a littlekillersum are not those that its direction points along");
      }
      return ray;
    }

    @Override
    protected void writeCells(LatinClue clue, ObjectNode entry, FpuzzlesOutput out) {
      super.writeCells(clue, entry, out);
      int size = out.grid().size();
      int first = clue.cells().get(0);
      Slant slant =
          Slant.of(clue.cells(), out.grid().cells())
              .orElseThrow(
                  () ->
                      FpuzzlesOutput.cannotSay(
                          clue.name(out.grid()) + ", which is no whole diagonal"));
      entry.put(
          "cell", Cells.at(first / size + 1 - slant.down(), first % size + 1 - slant.right()));
      entry.put("direction", (slant.down() > 0 ? "D" : "U") + (slant.right() > 0 ? "R" : "L"));
    }

    @Override
    protected boolean isBlank(int value) {
      return value <= 0;
    }

    @Override
    public Optional<String> misreading(LatinClue clue, ClueContext context, Ints givens) {
      return unless(
          clue.values().isEmpty() || clue.value() > 0,
          "f-puzzles has no sums below 1, so "
              + clue.name(context.grid())
              + " is another clue there");
    }
  }
}
