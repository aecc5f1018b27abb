package org.soleproof.sweep.command;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.soleproof.cli.output.Columns;
import org.soleproof.cli.output.JsonLine;
import org.soleproof.page.Csv;
import org.soleproof.picture.Numbers;
import org.soleproof.sweep.finds.Find;
import org.soleproof.sweep.finds.Finds;

/** Words finds as a table, as CSV and as JSON. */
final class FindsPrinter {
  static final String CSV_HEADING =
      Csv.row(
          List.of(
              "set",
              "board",
              "verdict",
              "solutions",
              "boards",
              "empty cells",
              "near-solutions",
              "pieces"));

  private FindsPrinter() {}

  static String table(Finds finds, List<Find> listed) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        List.of(
            "set",
            "board",
            "solutions",
            listed.stream().anyMatch(find -> find.boards().value() > 1) ? "boards" : "",
            "empty cells",
            listed.stream().anyMatch(find -> find.near().isPresent()) ? "near-solutions" : "",
            "pieces"));
    for (Find find : listed) {
      rows.add(
          List.of(
              String.valueOf(find.set()),
              finds.boardName(find),
              grouped(finds.solutions(find), find.verdict().word()),
              find.boards().inWords(),
              String.valueOf(find.emptyCells()),
              grouped(find.near(), ""),
              String.join(", ", finds.pieceNames(find))));
    }
    return Columns.of(rows, Set.of(1, 6));
  }

  private static String grouped(OptionalLong number, String otherwise) {
    return number.isPresent() ? Numbers.grouped(number.getAsLong()) : otherwise;
  }

  static String csv(Finds finds, Find find) {
    return Csv.row(
        List.of(
            find.set(),
            finds.boardName(find),
            find.verdict().word(),
            cell(finds.solutions(find)),
            find.boards().isFinal() ? find.boards().value() : "",
            find.emptyCells(),
            cell(find.near()),
            String.join(", ", finds.pieceNames(find))));
  }

  private static Object cell(OptionalLong number) {
    return number.isPresent() ? number.getAsLong() : "";
  }

  static String json(Finds finds, Find find, boolean withDesign) {
    return JsonLine.of(
        json -> {
          json.writeNumberField("set", find.set());
          json.writeStringField("board", finds.boardName(find));
          json.writeStringField("verdict", find.verdict().word());
          if (finds.solutions(find).isPresent()) {
            json.writeNumberField("count", find.count());
          }
          json.writeNumberField("boards", find.boards().value());
          if (!find.boards().isFinal()) {
            JsonLine.writeStrings(json, "atLeast", List.of("boards"));
          }
          json.writeNumberField("emptyCells", find.emptyCells());
          if (find.near().isPresent()) {
            json.writeNumberField("nearSolutions", find.near().getAsLong());
          }
          JsonLine.writeStrings(json, "pieces", finds.pieceNames(find));
          if (withDesign) {
            json.writeStringField("text", finds.designFile(find));
          }
        });
  }
}
