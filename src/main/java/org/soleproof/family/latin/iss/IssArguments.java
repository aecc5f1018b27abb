package org.soleproof.family.latin.iss;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.soleproof.model.Ints;

/**
 * The cells among a token's arguments, and their names in a design file.
 *
 * @param shift moves each cell, for a token that is replicated
 */
record IssArguments(IssToken token, IssBoard board, IntUnaryOperator shift) {
  int cell(String name) {
    return shift.applyAsInt(board.cell(name, token));
  }

  String name(String cell) {
    return board.cells.name(cell(cell));
  }

  Ints cells(int from) {
    return cells(token.from(from));
  }

  Ints cells(List<String> names) {
    return Ints.of(names.stream().mapToInt(this::cell).toArray());
  }

  List<Ints> segments(List<String> items) {
    return IssToken.cut(items, "-"::equals).stream().map(this::cells).toList();
  }

  /** The lists of cells after a code, between which stand names or empty arguments. */
  List<List<String>> named() {
    return IssToken.cut(token.from(1), item -> item.isEmpty() || item.startsWith("_")).stream()
        .filter(group -> !group.isEmpty())
        .toList();
  }

  List<String> values(int argument) {
    return Stream.of(token.argument(argument).split("_", -1))
        .map(value -> Integer.toString(token.number(value)))
        .toList();
  }

  static Ints distinct(Ints cells) {
    return Ints.of(cells.stream().distinct().toArray());
  }

  String at(Ints cells) {
    if (cells.isEmpty()) {
      throw token.error("lacks cells");
    }
    return " at " + board.cells.names(cells);
  }

  String at(List<Ints> groups) {
    return " at " + groups.stream().map(board.cells::names).collect(Collectors.joining(" and "));
  }
}
