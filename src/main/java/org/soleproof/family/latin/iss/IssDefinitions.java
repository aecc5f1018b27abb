package org.soleproof.family.latin.iss;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.soleproof.family.latin.clue.ClueDetail;
import org.soleproof.family.latin.clue.general.PairTable;
import org.soleproof.family.latin.clue.general.StateMachine;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.format.Links;
import org.soleproof.model.Ints;

/**
 * Decodes the tables, machines and patterns of ISS's tokens, and gives each a name for the clues.
 */
final class IssDefinitions {
  private static final int LONGEST_PIECE = 30;

  private final Symbols symbols;
  private final Map<String, ClueDetail> byName = new HashMap<>();
  private final Map<List<String>, String> names = new HashMap<>();

  IssDefinitions(Symbols symbols) {
    this.symbols = symbols;
  }

  Map<String, ClueDetail> byName() {
    return byName;
  }

  String table(IssToken token) {
    String key = token.argument(0);
    // The old names of these tokens have the last two digits of Base64 the other way round.
    String bits =
        token.type().startsWith("Binary")
            ? key.replace('-', '~').replace('_', '-').replace('~', '_')
            : key;
    int count = symbols.count();
    return define(
        token,
        "table",
        bits,
        name ->
            new PairTable(
                name,
                IssCodes.bits(bits, token).get(0, count * count).stream()
                    .mapToObj(bit -> Ints.of(bit / count, bit % count))
                    .collect(Collectors.toCollection(LinkedHashSet::new))));
  }

  String machine(IssToken token) {
    return define(
        token,
        "machine",
        token.argument(0),
        name -> IssCodes.machine(name, token, symbols.count()));
  }

  /** A machine for a line of pieces that each add up to the token's number. */
  String pieces(IssToken token) {
    int total = token.number(0);
    if (total < 1 || total > LONGEST_PIECE) {
      throw token.error("needs a sum from 1 to " + LONGEST_PIECE);
    }
    return define(
        token,
        "pieces",
        token.argument(0),
        name ->
            new StateMachine(
                name,
                IntStream.range(0, total).mapToObj(sum -> "s" + sum).toList(),
                Ints.of(0),
                Ints.of(0),
                IntStream.range(0, total)
                    .mapToObj(
                        sum ->
                            symbols.all().stream()
                                .filter(symbol -> sum + symbols.number(symbol) <= total)
                                .mapToObj(
                                    symbol ->
                                        new StateMachine.Transition(
                                            symbol, (sum + symbols.number(symbol)) % total))
                                .toList())
                    .toList()));
  }

  String pattern(IssToken token) {
    String code = token.argument(0);
    String text =
        code.contains("%")
            ? Links.unescaped(code)
            : new String(IssCodes.bytes(code, token), StandardCharsets.UTF_8);
    return text.replaceAll("\\s", "");
  }

  /** The name is made from the first label of the token, if it has one. */
  private String define(
      IssToken token, String sort, String code, Function<String, ClueDetail> decoder) {
    return names.computeIfAbsent(
        List.of(sort, code),
        unused -> {
          String label =
              token.from(1).stream().filter(item -> item.startsWith("_")).findFirst().orElse("");
          String words =
              Links.unescaped(label)
                  .toLowerCase(Locale.ROOT)
                  .replaceAll("[^a-z0-9]+", "-")
                  .replaceAll("^-|-$", "");
          String stem =
              words.matches("[a-z].{2,29}")
                  ? words
                  : words.matches(".{1,20}") ? sort + "-" + words : sort;
          String name = stem;
          for (int copy = 2; byName.containsKey(name); copy++) {
            name = stem + "-" + copy;
          }
          byName.put(name, decoder.apply(name));
          return name;
        });
  }
}
