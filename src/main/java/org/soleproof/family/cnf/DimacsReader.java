package org.soleproof.family.cnf;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.StringTokenizer;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.soleproof.document.Place;
import org.soleproof.document.Scalar;
import org.soleproof.model.Ints;
import org.soleproof.result.BadInputException;
import org.soleproof.stop.Deadline;

/**
 * Reads DIMACS as people and programs write it. The strict tokeniser of certificates does not
 * serve: it drops comments, and here some of them say what a solution is.
 */
final class DimacsReader {
  static final int MAX_VARIABLES = 500_000;
  static final int MAX_CLAUSES = 1_000_000;

  /** An {@code ind} is taken for a word of a comment unless numbers follow it. */
  private static final Pattern SHOW =
      Pattern.compile("(?i)c\\s++(?:p\\s++show\\b|ind\\b(?=[\\s:]*+[-+]?\\d)):?(.*)");

  private static final Pattern HEADER = Pattern.compile("(?i)p\\s++cnf\\s++(\\d++)\\s++(\\d++)");

  private final Consumer<String> warnings;
  private final List<DimacsRules.Stated> clauses = new ArrayList<>();
  private final BitSet shown = new BitSet();
  private Place place;
  private @Nullable Place header;
  private int announcedVariables;
  private int announcedClauses;
  private int variables;

  /** Where the highest of the shown variables is named, if any line says which are. */
  private @Nullable Place highestShown;

  private Ints.Builder open = new Ints.Builder();
  private int openedOn;
  private boolean ended;
  private boolean hasEmptyClause;

  private DimacsReader(Place first, Consumer<String> warnings) {
    this.place = first;
    this.warnings = warnings;
  }

  static DimacsRules read(String text, Place first, Consumer<String> warnings) {
    var reader = new DimacsReader(first, warnings);
    Iterator<String> lines = Scalar.narrowed(text).lines().iterator();
    for (int below = 0; lines.hasNext(); below++) {
      Deadline.checkpoint();
      reader.place = first.below(below);
      reader.line(lines.next().strip());
    }
    return reader.finish(first);
  }

  /** Whether a stripped line is blank, a comment or a Markdown fence. */
  static boolean isRemark(String line) {
    return line.isEmpty() || "cC#".indexOf(line.charAt(0)) >= 0 || line.startsWith("```");
  }

  private void line(String line) {
    if (isRemark(line)) {
      remark(line);
    } else if (line.charAt(0) == 'p' || line.charAt(0) == 'P') {
      header(line);
    } else if (header == null) {
      throw place.error(
          Scalar.quote(line)
              + " stands before the line 'p cnf', where only comments may; start it with 'c'");
    } else if (line.equals("%") || (ended && line.equals("0"))) {
      // SATLIB's files end in these two lines.
      ended = true;
    } else if (ended) {
      throw place.error(
          "a line with '%' has ended the formula, but " + Scalar.quote(line) + " follows it");
    } else {
      literals(line);
    }
  }

  private void remark(String line) {
    Matcher show = SHOW.matcher(line);
    if (!show.matches()) {
      return;
    }
    Place highest = highestShown == null ? place : highestShown;
    for (var words = new StringTokenizer(show.group(1)); words.hasMoreTokens(); ) {
      int variable = literal(words.nextToken());
      if (variable < 0) {
        throw place.error("a variable to show has no sign, but this is " + variable);
      }
      if (variable > 0) {
        highest = variable >= shown.length() ? place : highest;
        shown.set(variable);
      }
    }
    highestShown = highest;
  }

  private void header(String line) {
    Matcher counts = HEADER.matcher(line);
    if (!counts.matches()) {
      throw place.error("the header must be 'p cnf VARIABLES CLAUSES', not " + Scalar.quote(line));
    }
    if (header != null) {
      throw place.error("this is a second header; give each formula a file of its own");
    }
    header = place;
    announcedVariables = count(counts.group(1), "the number of variables", MAX_VARIABLES);
    announcedClauses = count(counts.group(2), "the number of clauses", MAX_CLAUSES);
    variables = announcedVariables;
  }

  private int count(String digits, String what, int limit) {
    return new Scalar(place, digits, Scalar.Style.PLAIN).number(what, limit);
  }

  private void literals(String line) {
    for (var words = new StringTokenizer(line); words.hasMoreTokens(); ) {
      String word = words.nextToken();
      if (word.equals("c") || word.equals("#")) {
        remark(line.substring(line.indexOf(word)));
        return;
      }
      int literal = literal(word);
      if (open.size() == 0) {
        openedOn = place.line();
      }
      if (literal == 0) {
        close();
      } else {
        open.add(literal);
        variables = Math.max(variables, Math.abs(literal));
      }
    }
  }

  private int literal(String word) {
    boolean negative = word.charAt(0) == '-';
    String digits = negative || word.charAt(0) == '+' ? word.substring(1) : word;
    int zeros = 0;
    for (int i = 0; i < digits.length(); i++) {
      if (digits.charAt(i) < '0' || digits.charAt(i) > '9') {
        throw notALiteral(word);
      }
      zeros += digits.charAt(i) == '0' ? 1 : 0;
    }
    if (zeros == digits.length() && !word.equals(digits)) {
      throw notALiteral(word);
    }
    int variable = count(digits, "a variable", MAX_VARIABLES);
    return negative ? -variable : variable;
  }

  private BadInputException notALiteral(String word) {
    return place.error(
        Scalar.quote(word)
            + (word.startsWith("x")
                ? " starts an XOR clause, which is not read; write it as plain clauses"
                : " is not a literal, which is a whole number such as 7 or -7"));
  }

  private void close() {
    if (clauses.size() == MAX_CLAUSES) {
      throw place.error("there are more clauses than the limit of " + MAX_CLAUSES);
    }
    if (open.size() == 0 && !hasEmptyClause) {
      hasEmptyClause = true;
      warnings.accept(
          place.say("a 0 that ends no clause is the empty clause, which nothing satisfies"));
    }
    clauses.add(new DimacsRules.Stated(openedOn, open.toArray()));
    open = new Ints.Builder();
  }

  private DimacsRules finish(Place first) {
    Place announced = header;
    if (announced == null) {
      throw first.error("the formula has no line 'p cnf VARIABLES CLAUSES'");
    }
    if (open.size() > 0) {
      Place last = new Place(first.source(), openedOn);
      // Half a clause forbids more than the whole, which could make a formula seem unique.
      if (clauses.size() + 1 != announcedClauses) {
        throw last.error("the last clause does not end in 0; the file may have been cut short");
      }
      warnings.accept(last.say("the last clause does not end in 0, and is taken as it stands"));
      close();
    }
    if (clauses.size() != announcedClauses) {
      warnings.accept(
          announced.say(
              "the header's number of clauses is "
                  + announcedClauses
                  + ", but the file has "
                  + clauses.size()));
    }
    if (variables > announcedVariables) {
      warnings.accept(
          announced.say(
              "the header's number of variables is "
                  + announcedVariables
                  + ", but the clauses go up to "
                  + variables
                  + ", which is taken instead"));
    }
    if (highestShown == null) {
      shown.set(1, variables + 1);
    } else if (shown.length() - 1 > variables) {
      throw highestShown.error(
          "variable "
              + (shown.length() - 1)
              + " is to be shown, but the formula has only "
              + variables);
    } else if (shown.isEmpty() && variables > 0) {
      warnings.accept(highestShown.say("no variable is shown, so all solutions count as one"));
    }
    return new DimacsRules(variables, clauses, shown);
  }
}
