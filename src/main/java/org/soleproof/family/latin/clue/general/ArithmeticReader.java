package org.soleproof.family.latin.clue.general;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.soleproof.family.latin.clue.ClueList;
import org.soleproof.family.latin.clue.ClueReader;
import org.soleproof.family.latin.clue.general.Operation.Sort;
import org.soleproof.family.latin.grid.Phrases;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.model.Ints;
import org.soleproof.result.BadInputException;

/** Reads a condition such as {@code abs(a - b) >= 3 or a = 1}, by recursive descent. */
final class ArithmeticReader {
  private static final int MOST_TOKENS = 2000;
  private static final int DEEPEST = 50;

  /** Within this, no result leaves a long. */
  private static final double FARTHEST = 1e15;

  private static final Pattern TOKEN = Pattern.compile("[A-Za-z][A-Za-z0-9.]*|\\d+|[<>!=]=|<>|\\S");
  private static final Map<String, String> SPELLINGS =
      Map.of(
          "==", "=", "<>", "!=", "≠", "!=", "≤", "<=", "≥", ">=", "×", "*", "−", "-", "–", "-", "%",
          "mod");
  private static final Map<String, Sort> FUNCTIONS =
      Map.of("abs", Sort.ABSOLUTE, "min", Sort.MINIMUM, "max", Sort.MAXIMUM);

  private final String text;
  private final ClueReader reader;
  private final ToIntFunction<String> cellIndex;
  private final List<MatchResult> tokens;
  private final List<String> pieces = new ArrayList<>();
  private final Ints.Builder mentions = new Ints.Builder();
  private int next;
  private int cut;
  private int depth;

  private ArithmeticReader(String text, ClueReader reader, ToIntFunction<String> cellIndex) {
    this.text = text;
    this.reader = reader;
    this.cellIndex = cellIndex;
    tokens = TOKEN.matcher(text).results().limit(MOST_TOKENS + 1).toList();
  }

  /** {@code cellIndex} numbers the names from 0, and refuses those that are none. */
  static Arithmetic read(String text, ClueReader reader, ToIntFunction<String> cellIndex) {
    return new ArithmeticReader(text, reader, cellIndex).read();
  }

  private Arithmetic read() {
    if (tokens.size() > MOST_TOKENS) {
      throw reader.error("a condition has more words and signs than the limit of " + MOST_TOKENS);
    }
    Operation root = either();
    if (next < tokens.size()) {
      throw unexpected("+, -, *, mod, a comparison, 'and' or 'or'");
    }
    requireCondition(root);
    Symbols symbols = reader.grid().symbols();
    if (symbols.isNumber(0)
        && root.reach(Math.max(-symbols.number(0), symbols.highest())) > FARTHEST) {
      throw reader.error(
          "the numbers in " + Phrases.quoted(text) + " could pass the limit of 10^15");
    }
    pieces.add(text.substring(cut));
    Ints named = mentions.build();
    return new Arithmetic(root, List.copyOf(pieces), named, named.stream().max().orElse(-1) + 1);
  }

  private Operation either() {
    return joined("or", Sort.OR, () -> joined("and", Sort.AND, this::negation));
  }

  private Operation joined(String word, Sort sort, Supplier<Operation> part) {
    List<Operation> parts = new ArrayList<>(List.of(part.get()));
    while (take(word)) {
      parts.add(part.get());
    }
    if (parts.size() == 1) {
      return parts.get(0);
    }
    parts.forEach(this::requireCondition);
    return Operation.of(sort, parts);
  }

  /** A bare number is refused, since {@code a = 1 or 2} is not meant as it would be read. */
  private Operation requireCondition(Operation part) {
    if (!part.isCondition()) {
      throw reader.error(
          Phrases.quoted(text)
              + " has a number where a comparison belongs; write such as 'R1C1 = 1 or R1C1 = 2'");
    }
    return part;
  }

  private Operation negation() {
    return take("not")
        ? Operation.of(Sort.NOT, requireCondition(deeper(this::negation)))
        : comparisons();
  }

  /** {@code a < b < c} is two comparisons. */
  private Operation comparisons() {
    Operation left = sum();
    List<Operation> links = new ArrayList<>();
    for (String sign = peek();
        List.of("=", "!=", "<", "<=", ">", ">=").contains(sign);
        sign = peek()) {
      next++;
      Operation right = sum();
      Operation above = Operation.of(Sort.SUM, left, negative(right));
      Operation below = Operation.of(Sort.SUM, negative(left), right);
      links.add(
          switch (sign) {
            case "=" -> Operation.of(Sort.ZERO, above);
            case "!=" -> Operation.of(Sort.NOT, Operation.of(Sort.ZERO, above));
            case ">" -> Operation.of(Sort.POSITIVE, above);
            case "<" -> Operation.of(Sort.POSITIVE, below);
            default ->
                Operation.of(
                    Sort.POSITIVE,
                    Operation.of(
                        Sort.SUM, Operation.constant(1), sign.equals(">=") ? above : below));
          });
      left = right;
    }
    return links.isEmpty()
        ? left
        : links.size() == 1 ? links.get(0) : Operation.of(Sort.AND, links);
  }

  private Operation sum() {
    List<Operation> terms = new ArrayList<>(List.of(product()));
    while (peek().equals("+") || peek().equals("-")) {
      boolean minus = peek().equals("-");
      next++;
      terms.add(minus ? negative(product()) : product());
    }
    return terms.size() == 1 ? terms.get(0) : Operation.of(Sort.SUM, terms);
  }

  private Operation product() {
    List<Operation> factors = new ArrayList<>(List.of(factor()));
    for (int remainders = 0; peek().equals("*") || peek().equals("mod"); ) {
      if (take("*")) {
        factors.add(factor());
      } else {
        next++;
        requireShallow(depth + ++remainders);
        Operation dividend = Operation.of(Sort.PRODUCT, factors);
        factors = new ArrayList<>(List.of(Operation.of(Sort.REMAINDER, dividend, factor())));
      }
    }
    return factors.size() == 1 ? factors.get(0) : Operation.of(Sort.PRODUCT, factors);
  }

  private Operation factor() {
    String word = peek();
    if (take("-")) {
      return negative(deeper(this::factor));
    }
    if (take("(")) {
      Operation inner = deeper(this::either);
      expect(")");
      return inner;
    }
    Sort function = FUNCTIONS.get(word);
    if (function != null) {
      next++;
      expect("(");
      List<Operation> arguments = new ArrayList<>();
      do {
        arguments.add(deeper(this::either));
      } while (function != Sort.ABSOLUTE && take(","));
      expect(")");
      return Operation.of(function, arguments);
    }
    if (word.matches("\\d+")) {
      next++;
      return Operation.constant(
          reader.scalar(word).number("a number in a condition", ClueList.MAX_VALUE));
    }
    if (!word.matches("[a-z].*") || List.of("and", "or", "not", "mod").contains(word)) {
      throw unexpected("a cell, a number or a bracket");
    }
    MatchResult name = tokens.get(next++);
    int index = cellIndex.applyAsInt(name.group());
    pieces.add(text.substring(cut, name.start()));
    mentions.add(index);
    cut = name.end();
    return new Operation(Sort.CELL, index, List.of());
  }

  private static Operation negative(Operation part) {
    return Operation.of(Sort.PRODUCT, Operation.constant(-1), part);
  }

  private Operation deeper(Supplier<Operation> part) {
    requireShallow(++depth);
    Operation read = part.get();
    depth--;
    return read;
  }

  private void requireShallow(int levels) {
    if (levels > DEEPEST) {
      throw reader.error("a condition is nested deeper than the limit of " + DEEPEST);
    }
  }

  private String peek() {
    String word = next < tokens.size() ? tokens.get(next).group().toLowerCase(Locale.ROOT) : "";
    return SPELLINGS.getOrDefault(word, word);
  }

  private boolean take(String word) {
    boolean found = peek().equals(word);
    next += found ? 1 : 0;
    return found;
  }

  private void expect(String word) {
    if (!take(word)) {
      throw unexpected("'" + word + "'");
    }
  }

  private BadInputException unexpected(String wanted) {
    return reader.error(
        "the condition "
            + Phrases.quoted(text)
            + (next < tokens.size() ? " has " + Phrases.quoted(tokens.get(next).group()) : " ends")
            + " where it needs "
            + wanted);
  }
}
