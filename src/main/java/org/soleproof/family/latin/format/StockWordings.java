package org.soleproof.family.latin.format;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.soleproof.family.latin.clue.Clue;
import org.soleproof.family.latin.clue.Kind;
import org.soleproof.family.latin.grid.Grid;
import org.soleproof.family.latin.rules.Latin;

/**
 * The usual ways in which setters name and describe the rules that a puzzle has. They are matched
 * in lower case, without articles and punctuation, with "and" for a comma, and with a space after
 * every word.
 */
final class StockWordings {
  private static final String USUAL =
      "(normal|standard|classic|regular|usual|default|basic|ordinary|traditional) ";
  private static final String DIGITS = "(digits?|numbers?|cells) ";
  private static final String NO_REPEAT = "(cannot|can not|may not|must not|do not|don t) repeat ";
  private static final String SUM_TO = "(must )?(sum|add)( up)? to ";
  private static final String JOINED = DIGITS + "(separated|joined|connected) by ";
  private static final String SAME =
      "(cannot|may not|must not) (contain|be|have) same (digit|number) ";
  private static final String GIVEN = "(are )?(necessarily )?(given|shown) ";

  private final List<String> names = new ArrayList<>();
  private final List<String> sentences = new ArrayList<>();
  private final Latin latin;
  private final Set<Kind> kinds;

  private StockWordings(Latin latin) {
    this.latin = latin;
    kinds = latin.clues().stream().map(Clue::kind).collect(toSet());
  }

  static Pattern of(Latin latin) {
    var stock = new StockWordings(latin);
    stock.addSudoku();
    stock.addDots();
    stock.kinds.stream().sorted().forEach(stock::addKind);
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
    Grid grid = latin.grid();
    if (grid.regions().isEmpty()
        || grid.regions().stream().anyMatch(region -> region == Grid.NO_REGION)) {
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

  private void addDots() {
    boolean white = hasOnly(Kind.DIFFERENCE, 1);
    boolean black = hasOnly(Kind.RATIO, 2);
    boolean allWhite = kinds.contains(Kind.NONCONSECUTIVE);
    boolean allBlack = kinds.contains(Kind.NEGATIVE_RATIO);
    if (white) {
      sentences.add(
          JOINED + "white (kropki )?dots? (must )?(are|be|contain) consecutive (digits )?");
    }
    if (black) {
      sentences.add(
          JOINED
              + "black (kropki )?dots? (must )?(are in|be in|have) (1 2 ratio|2 1 ratio|ratio of 1 2) ");
    }
    if (white || black) {
      names.add("kropki( dots?)?");
      if (allWhite == allBlack) {
        sentences.add((allWhite ? "" : "not ") + "all (possible )?(kropki )?dots " + GIVEN);
      }
    }
    if (kinds.contains(Kind.XV)) {
      names.add("x ?v");
      sentences.add(JOINED + "(x " + SUM_TO + "10|v " + SUM_TO + "5) ");
      sentences.add(
          (kinds.contains(Kind.NEGATIVE_XV) ? "" : "not ")
              + "all (possible )?xs? and vs? "
              + GIVEN);
    }
  }

  private boolean hasOnly(Kind kind, int value) {
    return kinds.contains(kind)
        && latin.clues().stream().allMatch(clue -> clue.kind() != kind || clue.value() == value);
  }

  private void addKind(Kind kind) {
    switch (kind) {
      case KILLER -> {
        String total =
            SUM_TO
                + "(small )?(clue|number|total|value) (given |written |shown )?in (its )?top left (corner )?(of cage )?(if given )?";
        add(
            "killer( cages?)?|cages?",
            DIGITS + "in cages? " + total,
            "in cages (and )?" + DIGITS + total,
            DIGITS + NO_REPEAT + "(in|within) cages? ",
            DIGITS + "in cages? " + NO_REPEAT + "(and " + total + ")?");
      }
      case THERMOMETER ->
          add(
              "thermo(meter)?s?",
              "(along thermometers? (and )?"
                  + DIGITS
                  + "|"
                  + DIGITS
                  + "(along|on) thermo(meter)?s? )(must )?(strictly )?increase from bulb (end |to tip |to end )?");
      case ARROW ->
          add(
              "arrows?",
              DIGITS
                  + "(along|on) arrows? (in grid )?"
                  + SUM_TO
                  + "(digit|number) in (its |their |that arrow |connected |attached )?circle ",
              DIGITS + "(may|can) repeat (along|on) arrows? (if allowed by other rules )?");
      case ANTIKNIGHT ->
          add(
              "anti ?knight",
              "cells (separated by (chess )?knight move|(that are )?knight move apart) (in chess )?"
                  + SAME);
      case ANTIKING ->
          add(
              "anti ?king",
              "cells (separated by (chess )?king move|(that are )?king move apart) (in chess )?"
                  + SAME);
      case ODD -> add("odd", "cells with gr[ae]y circles? must (be odd|contain odd digits) ");
      case EVEN -> add("even", "cells with gr[ae]y squares? must (be even|contain even digits) ");
      case WHISPERS -> {
        if (hasOnly(kind, (latin.grid().size() + 1) / 2)) {
          add("german whispers?( lines?)?");
        }
      }
      case LITTLE_KILLER -> add("little killers?( sums?)?");
      case NONCONSECUTIVE -> add("non ?consecutive");
      case DISJOINT_GROUPS -> add("disjoint( groups?| sets?)?");
      case QUADRUPLE -> add("quad(ruple)?s?");
      case BETWEEN, REGION_SUM, ENTROPIC, MODULAR, ZIPPER, RENBAN, NABNER, PALINDROME ->
          add(kind.key().replace('-', ' ') + "s?( lines?)?");
      case SANDWICH, X_SUM, SKYSCRAPER, CLONE, DOUBLE_ARROW, SLOW_THERMOMETER, MINIMUM, MAXIMUM ->
          add(kind.key().replace('-', ' ') + "s?");
      default -> {}
    }
  }

  private void add(String name, String... descriptions) {
    names.add(name);
    sentences.addAll(List.of(descriptions));
  }
}
