package org.soleproof.family.latin.clue.pair;

import static org.soleproof.family.latin.clue.StockPhrases.GIVEN;
import static org.soleproof.family.latin.clue.StockPhrases.JOINED;

import org.soleproof.family.latin.clue.ClueCanvas;
import org.soleproof.family.latin.clue.ClueContext;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.ClueSpec;
import org.soleproof.family.latin.clue.Footprint;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.clue.StockPhrases;
import org.soleproof.family.latin.clue.cage.Product;
import org.soleproof.family.latin.clue.cage.Sum;
import org.soleproof.family.latin.clue.rule.NegativeRatio;
import org.soleproof.family.latin.clue.rule.Nonconsecutive;
import org.soleproof.picture.Xy;

/** A dot between two cells. Beside sums and products, as in Keen, it is drawn as a cage. */
public abstract class KropkiDot extends ClueKind {
  /**
   * @param stock what setters say of the usual dot
   */
  record Look(String fill, String ink, String keenSign, String keenRule, String stock) {}

  private final Look look;

  KropkiDot(ClueSpec spec, Look look) {
    super(spec);
    this.look = look;
  }

  private static boolean isKeen(ClueContext context) {
    return (context.has(Sum.class) || context.has(Product.class))
        && context.kinds().noneMatch(kind -> kind.form() == Form.GLOBAL);
  }

  @Override
  public void draw(LatinClue clue, ClueCanvas canvas) {
    if (isKeen(canvas.context())) {
      canvas.cage(clue.cells(), clue.value() + look.keenSign());
      return;
    }
    boolean usual = clue.hasUsualValue(canvas.grid().order());
    Xy at = canvas.joint(clue.cells());
    canvas.overlay().circle(at, usual ? 0.12 : 0.17, ClueCanvas.THIN.filled(look.fill()));
    if (!usual) {
      canvas.overlay().text(at, Integer.toString(clue.value()), 0.24, look.ink());
    }
  }

  @Override
  public String wording(LatinClue clue, ClueContext context) {
    return isKeen(context) ? look.keenRule() : super.wording(clue, context);
  }

  @Override
  public void addStockPhrases(StockPhrases phrases, ClueContext context) {
    if (context.areUsual(this)) {
      phrases.name("kropki( dots?)?");
      phrases.sentence(JOINED + look.stock());
      boolean allWhite = context.has(Nonconsecutive.class);
      if (allWhite == context.has(NegativeRatio.class)) {
        phrases.sentence((allWhite ? "" : "not ") + "all (possible )?(kropki )?dots " + GIVEN);
      }
    }
  }

  /** An edge has room for one dot, though 1 and 2 could take either. */
  @Override
  public boolean isCrowdedOut(LatinClue proposed, LatinClue present) {
    return present.kind() instanceof KropkiDot
        && present.cells().sorted().equals(proposed.cells().sorted());
  }

  @Override
  public Footprint footprint(ClueContext context) {
    return isKeen(context) ? Footprint.CAGE : Footprint.EDGE;
  }
}
