package org.soleproof.family.latin.puzzle;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.soleproof.document.YamlText;
import org.soleproof.family.latin.clue.ClueDetail;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.clue.general.PairTable;
import org.soleproof.family.latin.clue.general.StateMachine;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.family.latin.rules.Latin;

/** Writes the tables and the state machines that a puzzle's clues name. */
final class DefinitionsWriter {
  private DefinitionsWriter() {}

  static String keys(Latin latin) {
    Map<String, String> tables = new LinkedHashMap<>();
    Map<String, String> machines = new LinkedHashMap<>();
    Symbols symbols = latin.grid().symbols();
    for (LatinClue clue : latin.clues().stream().flatMap(LatinClue::andInner).toList()) {
      ClueDetail detail = clue.detail().orElse(null);
      if (detail instanceof PairTable table) {
        tables.computeIfAbsent(
            table.name(), name -> " " + list(table.pairs().stream().map(symbols::text)));
      } else if (detail instanceof StateMachine machine) {
        machines.computeIfAbsent(machine.name(), name -> machine(machine, symbols));
      }
    }
    return key("tables", tables) + key("machines", machines);
  }

  private static String key(String key, Map<String, String> named) {
    var text = new StringBuilder(named.isEmpty() ? "" : key + ":\n");
    named.forEach(
        (name, body) -> text.append("  ").append(YamlText.scalar(name)).append(':').append(body));
    return text.toString();
  }

  private static String list(Stream<String> items) {
    return items.map(YamlText::scalar).collect(Collectors.joining(", ", "[", "]\n"));
  }

  private static String machine(StateMachine machine, Symbols symbols) {
    List<String> states = machine.states();
    var lines = new StringBuilder();
    Set<Integer> named =
        machine.starts().stream().boxed().collect(Collectors.toCollection(HashSet::new));
    for (int from = 0; from < states.size(); from++) {
      Map<Integer, String> byTarget = new LinkedHashMap<>();
      for (StateMachine.Transition move : machine.moves().get(from)) {
        String symbol =
            move.symbol() == symbols.count()
                ? StateMachine.BREAK
                : symbols.names().get(move.symbol());
        byTarget.merge(move.to(), symbol, (earlier, next) -> earlier + " " + next);
      }
      String state = states.get(from);
      named.addAll(byTarget.keySet());
      byTarget.forEach(
          (to, read) ->
              lines
                  .append("\n      - ")
                  .append(YamlText.scalar(state + " " + read + " " + states.get(to))));
    }
    // A state that nothing leads to would be taken for a slip.
    return "\n    start: "
        + list(machine.starts().stream().mapToObj(states::get))
        + "    accept: "
        + list(machine.accepting().stream().filter(named::contains).mapToObj(states::get))
        + "    moves:"
        + (lines.isEmpty() ? " []" : lines)
        + "\n";
  }
}
