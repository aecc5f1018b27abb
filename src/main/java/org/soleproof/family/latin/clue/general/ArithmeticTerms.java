package org.soleproof.family.latin.clue.general;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.general.Operation.Sort;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.model.Ints;

/**
 * Encodes a condition. A linear one becomes a sum. Any other becomes a scan of its cells, whose
 * state is what is left of the expression once the cells so far are put in.
 */
final class ArithmeticTerms {
  /** Up to this many cells, one scan tells more than a choice between cases. */
  private static final int FEW_CELLS = 3;

  /** Within this, a sum and its bounds suit every solver. */
  private static final long FARTHEST_SUM = 1 << 19;

  private static final int NO_CELL = -1;

  private ArithmeticTerms() {}

  static void encode(Arithmetic condition, Ints cells, ClueTerms terms) {
    Symbols symbols = terms.grid().symbols();
    if (!symbols.isNumber(symbols.count() - 1)) {
      cells.stream().forEach(cell -> terms.allow(cell, number -> true));
    }
    encode(folded(condition.root(), NO_CELL, 0), cells, terms);
  }

  private static void encode(Operation node, Ints cells, ClueTerms terms) {
    Ints read = Ints.of(cellsIn(node).distinct().toArray());
    if (node.sort() == Sort.AND && read.size() > 2) {
      node.parts().forEach(part -> encode(part, cells, terms));
    } else if (node.sort() == Sort.OR && read.size() > FEW_CELLS) {
      terms.either(
          node.parts().stream()
              .<Consumer<ClueTerms>>map(part -> own -> encode(part, cells, own))
              .toList());
    } else if (read.size() == 2) {
      terms.relate(
          cells.get(read.get(0)),
          cells.get(read.get(1)),
          (a, b) -> folded(folded(node, read.get(0), a), read.get(1), b).number() != 0);
    } else if (read.size() < 2 || !encodeSum(node, cells, terms)) {
      terms.scan(
          read.map(cells::get),
          node,
          (left, position, number) ->
              Optional.of(folded(left, read.get(position), number))
                  .filter(rest -> rest.sort() != Sort.NUMBER || rest.number() != 0),
          left -> left.number() != 0);
    }
  }

  private static IntStream cellsIn(Operation node) {
    return node.sort() == Sort.CELL
        ? IntStream.of((int) node.number())
        : node.parts().stream().flatMapToInt(ArithmeticTerms::cellsIn);
  }

  /** Says whether it was a comparison of sums with small coefficients. */
  private static boolean encodeSum(Operation node, Ints cells, ClueTerms terms) {
    if ((node.sort() != Sort.ZERO && node.sort() != Sort.POSITIVE)
        || node.parts().get(0).sort() != Sort.SUM) {
      return false;
    }
    Symbols symbols = terms.grid().symbols();
    long farthest = Math.max(1, Math.max(-symbols.number(0), symbols.highest()));
    var members = new Ints.Builder();
    var weights = new Ints.Builder();
    long constant = 0;
    long reach = 0;
    for (Operation term : node.parts().get(0).parts()) {
      boolean scaled = isScaled(term);
      long weight = scaled ? term.parts().get(0).number() : 1;
      Operation rest = scaled ? term.parts().get(1) : term;
      if (rest.sort() == Sort.NUMBER) {
        constant = rest.number();
      } else if (rest.sort() == Sort.CELL) {
        members.add(cells.get((int) rest.number()));
        weights.add((int) weight);
        reach += Math.abs(weight) * farthest;
      } else {
        return false;
      }
    }
    if (reach + Math.abs(constant) > FARTHEST_SUM) {
      return false;
    }
    long least = (node.sort() == Sort.ZERO ? 0 : 1) - constant;
    terms.sumWithin(
        members.build(),
        weights.build(),
        (int) least,
        (int) (node.sort() == Sort.ZERO ? least : Math.max(least, reach)));
    return true;
  }

  /** Whether it is a number times one other part. */
  private static boolean isScaled(Operation node) {
    return node.sort() == Sort.PRODUCT
        && node.parts().size() == 2
        && node.parts().get(0).sort() == Sort.NUMBER;
  }

  /** The expression with a number for one cell, in a form where equal states are mostly equal. */
  private static Operation folded(Operation node, int cell, int number) {
    if (node.parts().isEmpty()) {
      return node.sort() == Sort.CELL && node.number() == cell ? Operation.constant(number) : node;
    }
    List<Operation> parts = new ArrayList<>();
    for (Operation part : node.parts()) {
      parts.add(folded(part, cell, number));
    }
    return switch (node.sort()) {
      case SUM, PRODUCT, MINIMUM, MAXIMUM, AND, OR -> merged(node.sort(), parts);
      default ->
          parts.stream().allMatch(part -> part.sort() == Sort.NUMBER)
              ? Operation.constant(
                  applied(node.sort(), parts.get(0).number(), parts.get(parts.size() - 1).number()))
              : Operation.of(node.sort(), parts);
    };
  }

  /** Flattens an operation whose order means nothing, and puts its numbers first, as one. */
  private static Operation merged(Sort sort, List<Operation> parts) {
    List<Operation> open = new ArrayList<>();
    Long known = null;
    for (Operation outer : parts) {
      for (Operation part : outer.sort() == sort ? outer.parts() : List.of(outer)) {
        if (part.sort() != Sort.NUMBER) {
          open.add(part);
        } else {
          known = known == null ? part.number() : applied(sort, known, part.number());
        }
      }
    }
    if (known == null) {
      return open.size() == 1 ? open.get(0) : Operation.of(sort, open);
    }
    Operation constant = Operation.constant(known);
    boolean decides =
        sort == Sort.OR ? known != 0 : known == 0 && (sort == Sort.AND || sort == Sort.PRODUCT);
    if (open.isEmpty() || decides) {
      return constant;
    }
    if (sort == Sort.PRODUCT && open.size() == 1 && open.get(0).sort() == Sort.SUM) {
      return merged(
          Sort.SUM,
          open.get(0).parts().stream().map(term -> merged(sort, List.of(constant, term))).toList());
    }
    if (sort != Sort.AND && sort != Sort.OR) {
      open.add(0, constant);
    }
    return open.size() == 1 ? open.get(0) : Operation.of(sort, open);
  }

  private static long applied(Sort sort, long a, long b) {
    return switch (sort) {
      case SUM -> a + b;
      case PRODUCT -> a * b;
      case MINIMUM, AND -> Math.min(a, b);
      case MAXIMUM, OR -> Math.max(a, b);
      case NOT -> 1 - a;
      case ZERO -> 1L - Math.abs(Long.signum(a));
      case POSITIVE -> Math.max(0, Long.signum(a));
      case ABSOLUTE -> Math.abs(a);
      case REMAINDER -> b == 0 ? a : Math.floorMod(a, b);
      case NUMBER, CELL -> throw new IllegalArgumentException(sort + " has no parts");
    };
  }
}
