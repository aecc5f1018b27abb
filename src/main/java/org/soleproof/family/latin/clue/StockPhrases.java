package org.soleproof.family.latin.clue;

import java.util.LinkedHashSet;
import java.util.Set;

/**
 * Collects the usual ways in which setters name and describe rules, as regular expressions. They
 * are matched in lower case, without articles and punctuation, and with "and" for a comma. In a
 * sentence, a space follows every word.
 */
public record StockPhrases(Set<String> names, Set<String> sentences) {
  public static final String DIGITS = "(digits?|numbers?|cells) ";
  public static final String NO_REPEAT = "(cannot|can not|may not|must not|do not|don t) repeat ";
  public static final String SUM_TO = "(must )?(sum|add)( up)? to ";
  public static final String JOINED = DIGITS + "(separated|joined|connected) by ";
  public static final String NOT_SAME =
      "(cannot|may not|must not) (contain|be|have) same (digit|number) ";
  public static final String GIVEN = "(are )?(necessarily )?(given|shown) ";

  public StockPhrases() {
    this(new LinkedHashSet<>(), new LinkedHashSet<>());
  }

  public void name(String pattern) {
    names.add(pattern);
  }

  public void sentence(String pattern) {
    sentences.add(pattern);
  }
}
