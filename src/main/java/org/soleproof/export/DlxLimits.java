package org.soleproof.export;

import java.util.ArrayList;
import java.util.List;
import org.soleproof.picture.Numbers;

/** The sizes of the arrays in one of Knuth's programs, as dlx1.w and dlx3.w define them. */
record DlxLimits(String program, long maxLevel, long maxCols, long maxNodes) {
  static final DlxLimits DLX1 = new DlxLimits("DLX1", 10_000, 100_000, 25_000_000);
  static final DlxLimits DLX3 = new DlxLimits("DLX3", 500, 10_000, 100_000_000);

  /**
   * What a file asks of them.
   *
   * @param line the characters in the line of items, with its line end
   * @param nodes a head for each item, an entry for each item of each option, and the spacers
   * @param levels a bound on the depth of the search
   */
  record Demand(long items, long line, long nodes, long levels) {}

  List<String> passedBy(Demand demand) {
    List<String> passed = new ArrayList<>();
    // The programs also use max_cols to mean that no item is secondary, so it is not safe to reach.
    if (demand.items() >= maxCols) {
      passed.add(warning("has " + Numbers.grouped(demand.items()) + " items", "max_cols", maxCols));
    } else if (demand.line() >= 9 * maxCols + 3) {
      passed.add(
          warning(
              "names its items in " + Numbers.grouped(demand.line()) + " characters",
              "bufsize",
              9 * maxCols + 3));
    }
    if (demand.nodes() >= maxNodes) {
      passed.add(
          warning("needs " + Numbers.grouped(demand.nodes()) + " nodes", "max_nodes", maxNodes));
    }
    // A solution takes one level more than its choices.
    if (demand.levels() + 1 >= maxLevel) {
      passed.add(
          warning(
              "may need " + Numbers.grouped(demand.levels() + 1) + " levels",
              "max_level",
              maxLevel));
    }
    return passed;
  }

  private String warning(String need, String constant, long limit) {
    return "this file "
        + need
        + ", and Knuth's "
        + program
        + " needs fewer than "
        + Numbers.grouped(limit)
        + "; compile it with a larger "
        + constant;
  }
}
