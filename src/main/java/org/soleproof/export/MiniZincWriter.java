package org.soleproof.export;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.cnf.Lowering;
import org.soleproof.family.Encoding;
import org.soleproof.model.Constraint;
import org.soleproof.model.Constraint.Overlaps;
import org.soleproof.model.Ints;
import org.soleproof.model.Model;
import org.soleproof.model.Rewrites;
import org.soleproof.model.Variable;
import org.soleproof.picture.Printable;

/**
 * A model with its constraints as they stand, and connectivity as clauses. Each solution is printed
 * in the legend's words.
 */
final class MiniZincWriter {
  private final Model model;

  private MiniZincWriter(Model model) {
    this.model = model;
  }

  static String write(List<String> notes, Encoding encoding) {
    Model model = Lowering.to(encoding.model(), Overlaps.class::isInstance);
    var writer = new MiniZincWriter(model);
    var text = new StringBuilder();
    notes.forEach(note -> text.append(ModelFormat.comment("%", note)));
    text.append("include \"all_different.mzn\";\ninclude \"table.mzn\";\n\n");
    for (Variable variable : model.variables()) {
      text.append(
          "var "
              + variable.min()
              + ".."
              + variable.max()
              + ": "
              + name(variable)
              + ";"
              + (variable.answer() ? "\n" : " % helper\n"));
    }
    text.append('\n');
    for (int i = 0; i < model.constraints().size(); i++) {
      text.append("constraint " + writer.condition(model.constraints().get(i)) + ";")
          .append(model.clueName(i).map(clue -> ModelFormat.comment(" %", clue)).orElse("\n"));
    }
    text.append("\nsolve satisfy;\n\n% Legend\noutput [\n");
    ModelFormat.answerAtoms(model)
        .forEach(
            atom ->
                text.append(
                    "  if fix"
                        + writer.holds(atom)
                        + " then "
                        + quoted(encoding.legend().apply(atom))
                        + " else \"\" endif,\n"));
    return text.append("  \"\"\n];\n").toString();
  }

  private String condition(Constraint constraint) {
    if (constraint instanceof Constraint.Clause clause) {
      return clause.literals().isEmpty()
          ? "false"
          : each(clause.literals().stream(), this::holds, " \\/ ");
    }
    if (constraint instanceof Constraint.Cardinality bounds) {
      return between(trueOnes(bounds.literals()), bounds.min(), bounds.max());
    }
    if (constraint instanceof Constraint.Conflicts conflicts) {
      return holds(conflicts.atom()) + " -> " + trueOnes(conflicts.others()) + " = 0";
    }
    if (constraint instanceof Constraint.Overlaps overlaps) {
      return sum(overlaps.groups().stream().map(group -> "bool2int(" + trueOnes(group) + " > 1)"))
          + " = "
          + overlaps.count();
    }
    if (constraint instanceof Constraint.AllDifferent different) {
      return different.multiplicities().isEmpty() && different.variables().size() > 1
          ? "all_different(" + names(different.variables()) + ")"
          : Stream.concat(
                  Stream.of("true"), Rewrites.byValue(different).stream().map(this::condition))
              .collect(joining(" /\\ "));
    }
    if (constraint instanceof Constraint.Linear linear) {
      return between(
          sum(
              IntStream.range(0, linear.variables().size())
                  .mapToObj(
                      i -> linear.coefficients().get(i) + " * " + name(linear.variables().get(i)))),
          linear.min(),
          linear.max());
    }
    var table = (Constraint.Table) constraint;
    if (table.rows().isEmpty() || table.variables().isEmpty()) {
      return String.valueOf(!table.rows().isEmpty());
    }
    return "table("
        + names(table.variables())
        + ", [| "
        + table.rows().stream()
            .map(row -> each(row.stream(), String::valueOf, ", "))
            .collect(joining(" | "))
        + " |])";
  }

  private static String between(String term, int min, int max) {
    return min == max ? term + " = " + min : term + " in " + min + ".." + max;
  }

  private String trueOnes(Ints literals) {
    return sum(
        literals.stream()
            .mapToObj(
                literal ->
                    literal > 0 && model.variableOf(literal).isBoolean()
                        ? name(model.variableOf(literal))
                        : "bool2int" + holds(literal)));
  }

  private String holds(int literal) {
    Variable variable = model.variableOf(literal);
    return "("
        + name(variable)
        + (literal > 0 ? " = " : " != ")
        + variable.valueOf(Math.abs(literal))
        + ")";
  }

  private static String sum(Stream<String> terms) {
    String listed = terms.collect(joining(", "));
    return listed.isEmpty() ? "0" : "sum([" + listed + "])";
  }

  private static String each(IntStream numbers, IntFunction<String> word, String separator) {
    return numbers.mapToObj(word).collect(joining(separator));
  }

  private static String names(List<Variable> variables) {
    return variables.stream().map(MiniZincWriter::name).collect(joining(", ", "[", "]"));
  }

  private static String name(Variable variable) {
    return "x" + (variable.index() + 1);
  }

  private static String quoted(String line) {
    return '"' + Printable.of(line).replace("\\", "\\\\").replace("\"", "\\\"") + "\\n\"";
  }
}
