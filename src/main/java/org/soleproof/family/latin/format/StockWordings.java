package org.soleproof.family.latin.format;

import static org.soleproof.family.latin.clue.StockPhrases.DIGITS;
import static org.soleproof.family.latin.clue.StockPhrases.NO_REPEAT;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.soleproof.family.latin.clue.ClueContext;
import org.soleproof.family.latin.clue.StockPhrases;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.rules.Latin;

/** One pattern for all the {@link StockPhrases} of the rules that a puzzle has. */
final class StockWordings {
  private static final String USUAL =
      "(normal|standard|classic|regular|usual|default|basic|ordinary|traditional) ";

  private final Set<String> names = new LinkedHashSet<>();
  private final Set<String> sentences = new LinkedHashSet<>();
  private final Latin latin;

  private StockWordings(Latin latin) {
    this.latin = latin;
  }

  static Pattern of(Latin latin) {
    var stock = new StockWordings(latin);
    stock.addSudoku();
    var context = new ClueContext(latin.grid(), latin.clues());
    var phrases = new StockPhrases(stock.names, stock.sentences);
    context.kinds().forEach(kind -> kind.addStockPhrases(phrases, context));
    stock.sentences.addAll(
        List.of("rules ", "(have fun|good luck|enjoy) ", "(and )?that (is )?(it|all) "));
    if (!stock.names.isEmpty()) {
      String name =
          "("
              + USUAL
              + ")?("
              + String.join("|", stock.names)
              + ") (sudoku )?(rules? |constraints? )?";
      stock.sentences.add(
          "(apply |only |just |all )?("
              + USUAL
              + "rules (for|of) )?"
              + name
              + "(and "
              + name
              + "){0,12}((apply|applies) )?(only |here )?");
    }
    return Pattern.compile(String.join("|", stock.sentences));
  }

  private void addSudoku() {
    LatinGrid grid = latin.grid();
    if (!grid.isClassic()
        || grid.regions().isEmpty()
        || grid.regions().stream().anyMatch(region -> region == LatinGrid.NO_REGION)) {
      return;
    }
    int size = grid.size();
    int width = grid.boxWidth().orElse(size);
    names.add(
        "("
            + size
            + " ?x ?"
            + size
            + " )?"
            + (grid.boxWidth().isPresent() ? "" : "(irregular |jigsaw )?")
            + "sudoku");
    sentences.add(USUAL + "rules (apply )?");
    String each = "(each |every |any )?";
    String box =
        each
            + "("
            + width
            + " ?x ?"
            + size / width
            + " |"
            + size / width
            + " ?x ?"
            + width
            + " )?(box|boxes|regions?|blocks?) ";
    String columns = each + "columns? ";
    String houses =
        each
            + "rows? (and )?("
            + columns
            + "(and |or )"
            + box
            + "|"
            + box
            + "(and |or )"
            + columns
            + ")";
    String range = "(all |each )?(of )?(" + DIGITS + ")?(from )?1 (to |through )?" + size + " ";
    String once = "(exactly once |once each |once )?";
    sentences.add("(i e )?" + houses + "(must )?contains? " + range + once);
    sentences.add("(i e )?(place|put|enter) " + range + once + "(in|into) " + houses + once);
    sentences.add("(i e )?fill " + houses + "with " + range + once);
    sentences.add(range + "(must )?appears? " + once + "in " + houses);
    sentences.add(DIGITS + NO_REPEAT + "(in|within) " + houses);
  }
}
