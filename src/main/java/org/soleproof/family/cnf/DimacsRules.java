package org.soleproof.family.cnf;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** A formula as its file has it, and the check of an assignment against that. */
final class DimacsRules {
  /** A clause, with the line where it starts. Its literals may repeat or contradict each other. */
  static final class Stated {
    final int line;
    final int[] literals;

    Stated(int line, int[] literals) {
      this.line = line;
      this.literals = literals;
    }
  }

  private final int variables;
  private final List<Stated> clauses;
  private final BitSet shown;

  DimacsRules(int variables, List<Stated> clauses, BitSet shown) {
    this.variables = variables;
    this.clauses = clauses;
    this.shown = shown;
  }

  int variables() {
    return variables;
  }

  List<Stated> clauses() {
    return clauses;
  }

  /** The variables that tell solutions apart, ascending. The others are hidden. */
  int[] shown() {
    return shown.stream().toArray();
  }

  boolean shows(int variable) {
    return shown.get(variable);
  }

  boolean hidesAny() {
    return shown.cardinality() < variables;
  }

  /** The first clause that is false, where just these variables are true. */
  Optional<String> violation(BitSet trueOnes) {
    for (Stated clause : clauses) {
      boolean holds = false;
      for (int i = 0; i < clause.literals.length && !holds; i++) {
        int literal = clause.literals[i];
        holds = literal > 0 ? trueOnes.get(literal) : !trueOnes.get(-literal);
      }
      if (!holds) {
        return Optional.of("the clause on line " + clause.line + " is false");
      }
    }
    return Optional.empty();
  }
}
